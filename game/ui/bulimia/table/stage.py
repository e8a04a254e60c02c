"""The reveal's stage, where one pile's cards are turned over one by one."""

from htpy import Node, blockquote, div, h2, li, ol, p, section, span, strong

from game.bulimia.pile import Effect
from game.bulimia.reveal_progress import RevealProgress
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.table.script import Beat
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.phrases import isolated, signed
from game.ui.toolkit.widgets import picture, player_name


def stage(edition: Edition, names: tuple[str, ...], progress: RevealProgress, beat: Beat) -> Node:
    pile, shown, lady = progress.pile, progress.cards_shown, progress.lady
    ending = progress.is_fatal and lady.fate and edition.endings[lady.fate]
    cards = (
        _landed(
            edition,
            pile.effects[n],
            pile.senders[n],
            progress.keeps_pacts(n),
            n / (len(pile.effects) - 1),
        )
        for n in range(shown)
    )
    reaction = beat.reaction
    return section(
        class_=["landing", edition.colour(pile.seat), {"big": beat.big}],
        id=f"pile-{pile.seat}",
    )[
        div(".victim")[
            picture(edition.portrait(pile.seat, lady)),
            h2[player_name(names[pile.seat])],
            span(".from-to")[
                bool(shown) and f"{pile.before} → ", strong(id=f"now-{lady.weight}")[lady.weight]
            ],
        ],
        div(".fan")[
            ol(aria_hidden="true")[_face_down(shown, len(pile.effects)), cards],
            ending
            and div(class_=["cry", {"right": shown * 2 <= len(pile.effects)}])[
                picture(ending.picture), strong[ending.cry]
            ],
        ],
        p(".told")[_caption(edition, names, progress)],
        div(".reaction")[
            reaction and [picture(edition.portrait(reaction.seat)), blockquote[reaction.words]]
        ],
    ]


@memoised_view
def _landed(edition: Edition, effect: Effect, sender: int, kept: bool | None, along: float) -> Node:
    return li(
        class_=["card", card_view.family(effect.card), {"dud": not effect.change}],
        style=f"--along:{along:.2f}",
    )[
        card_view.face(edition, effect.card),
        span(class_=["sender", edition.colour(sender)])[picture(edition.portrait(sender))],
        span(".change")[signed(effect.change) if effect.change else "0"],
        kept is not None
        and span(class_=["pact-stamp", "kept" if kept else "broken"])[words.PACT_VERDICTS[kept]],
    ]


@memoised_view
def _face_down(shown: int, cards: int) -> Node:
    """The cards not yet turned, drawn from the right so that the next one lies on top."""
    return li[
        (
            span(".face-down", style=f"--along:{n / (cards - 1):.2f}")
            for n in reversed(range(shown, cards))
        )
    ]


def _caption(edition: Edition, names: tuple[str, ...], progress: RevealProgress) -> Node:
    pile, effect = progress.pile, progress.effect
    if effect is None:
        return f"{len(pile.effects)} cards for {isolated(names[pile.seat])}…"
    sender = pile.senders[progress.cards_shown - 1]
    source = "Kept" if sender == pile.seat else f"From {isolated(names[sender])}"
    return [strong[source], f": {edition.faces[effect.card].name} {words.explain(edition, effect)}"]
