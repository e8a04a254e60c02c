"""The reveal's stage, where one pile's cards are turned over one by one."""

from collections.abc import Sequence

from htpy import Node, blockquote, div, h2, li, ol, p, section, span, strong

from game.bulimia.pile import Effect
from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.reveal_timing import Beat
from game.bulimia.state import Pile
from game.play.seat import Players
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.table.script import Reaction
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import signed
from game.ui.toolkit.widgets import picture, player_name


def stage(edition: Edition, players: Players, beat: Beat, reaction: Reaction | None) -> Node:
    moment = beat.moment
    pile, shown, lady = moment.pile, moment.cards_shown, moment.lady
    ending = beat.is_fatal and lady.fate and edition.endings[lady.fate]
    at_once = bool(players.bots[pile.seat])
    return section(
        class_=["landing", edition.colour(pile.seat), {"big": beat.big, "at-once": at_once}],
        id=f"pile-{pile.seat}",
    )[
        div(".victim")[
            picture(edition.portrait(pile.seat, lady)),
            h2[player_name(players.names[pile.seat])],
            span(".from-to")[
                bool(shown) and f"{pile.before} → ", strong(id=f"now-{lady.weight}")[lady.weight]
            ],
        ],
        div(".fan")[
            ol(aria_hidden="true")[
                _face_down(shown, len(pile.effects)),
                (landed_card(edition, moment, n) for n in range(shown)),
            ],
            ending
            and div(class_=["cry", {"right": shown * 2 <= len(pile.effects)}])[
                picture(ending.picture), strong[ending.cry]
            ],
        ],
        p(".told")[_caption(edition, players, beat)],
        div(".reaction")[
            reaction and [picture(edition.portrait(reaction.seat)), blockquote[reaction.words]]
        ],
    ]


def landed_card(edition: Edition, moment: RevealProgress, card: int) -> Node:
    """That card of the moment's pile, with its sender, its effect and any pact's verdict."""
    pile = moment.pile
    along = card / (len(pile.effects) - 1)
    return _landed(edition, pile.effects[card], pile.senders[card], moment.keeps_pacts(card), along)


def source_and_effect(edition: Edition, names: Sequence[str], pile: Pile, card: int) -> Node:
    """Who sent that card of the pile, its name, and why it did what it did."""
    effect, sender = pile.effects[card], pile.senders[card]
    source = "Kept" if sender == pile.seat else f"From {names[sender]}"
    return [strong[source], f": {edition.faces[effect.card].name} {words.explain(edition, effect)}"]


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


def _caption(edition: Edition, players: Players, beat: Beat) -> Node:
    """The words for one new card: the fatal one, a broken pact's, a person's, or else the last."""
    moment, pile, names = beat.moment, beat.moment.pile, in_sentences(players.names)
    if not beat.new_cards:
        return f"{len(pile.effects)} cards for {names[pile.seat]}…"
    fatal = next((n for n, effect in enumerate(pile.effects) if effect.fate), None)

    def interest(card: int) -> tuple[bool, bool, bool, int]:
        broken = moment.keeps_pacts(card) is False
        return card == fatal, broken, not players.bots[pile.senders[card]], card

    return source_and_effect(edition, names, pile, max(beat.landing, key=interest))
