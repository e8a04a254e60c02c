"""One pile, turned over as far as the reveal has got."""

from collections.abc import Sequence

from htpy import Node, div, h2, li, ol, section, small, span, strong

from game.bulimia.pile import Verdict
from game.bulimia.reveal_progress import RevealProgress
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.phrases import signed
from game.ui.toolkit.widgets import picture, player_name, unseen


def pile_view(edition: Edition, progress: RevealProgress, names: Sequence[str]) -> Node:
    pile, shown = progress.pile, progress.cards_shown
    lady = progress.lady

    def row(index: int) -> Node:
        if index >= shown:
            return li(".effect.face-down")[span(".mini.back"), unseen("A card, face down")]
        effect, sender = pile.effects[index], pile.senders[index]
        kept = progress.keeps_pacts(index)
        return li(class_=["effect", {"dud": effect.verdict is not Verdict.WORKED}])[
            card_view.miniature(edition, effect.card),
            span(".what")[
                span[strong[edition.faces[effect.card].name], " ", words.explain(edition, effect)],
                small["kept" if sender == pile.seat else ["from ", player_name(names[sender])]],
            ],
            kept is not None and _pledge(kept),
            picture(edition.portrait(sender)),
            strong(".change")[signed(effect.change) if effect.change else "–"],
        ]

    return section(class_=["panel", "pile", edition.colour(pile.seat)], id=f"pile-{pile.seat}")[
        div(".pile-head")[
            picture(edition.portrait(pile.seat, lady)),
            h2[player_name(names[pile.seat])],
            span(".from-to")[
                bool(shown) and f"{pile.before} → ", strong[edition.figure(lady.weight)]
            ],
        ],
        ol[map(row, range(len(pile.effects)))],
    ]


def _pledge(kept: bool) -> Node:
    label = words.PACT_VERDICTS[kept]
    return span(".word", role="img", aria_label=label, title=label)[
        picture("handshake" if kept else "dagger")
    ]
