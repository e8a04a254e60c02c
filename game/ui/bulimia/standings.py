"""Everybody, nearest 120 first."""

from collections.abc import Sequence

from htpy import Node, li, ol, small, span, strong

from game.bulimia.state import Lady, leaders
from game.ui.bulimia import words
from game.ui.bulimia.edition import Edition
from game.ui.widgets import picture, player_name, unseen


def standings(edition: Edition, ladies: tuple[Lady, ...], names: Sequence[str]) -> Node:
    ahead = leaders(ladies)

    def row(seat: int) -> Node:
        lady = ladies[seat]
        return li(class_=[f"seat-{seat}", {"leader": seat in ahead, "out": not lady.alive}])[
            picture(edition.avatar(seat, lady)),
            span(".who")[
                player_name(names[seat]),
                span[
                    strong[edition.figure(lady.weight)],
                    " ",
                    small[f"({words.gap(edition, lady).lower()})"],
                ],
            ],
            seat in ahead and [picture("crown", "crown"), unseen(", in the lead")],
        ]

    ranked = sorted(range(len(ladies)), key=lambda s: (not ladies[s].alive, ladies[s].distance))
    return ol(".standings", aria_label="Standings")[map(row, ranked)]
