"""Everybody, nearest 120 first."""

from collections.abc import Sequence

from htpy import Node, button, div, li, ol, small, span, strong

from game.bulimia.state import Reveal, leaders
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import picture, player_name, unseen


def standings(
    edition: Edition,
    reveal: Reveal,
    names: Sequence[str],
    tappable: bool = False,
) -> Node:
    """The standings after a reveal. If `tappable`, a row shows its change and opens its pile."""
    ladies = reveal.after
    ahead = leaders(ladies)

    def row(seat: int) -> Node:
        lady, before = ladies[seat], reveal.before[seat]
        opener = tap("show_pile", seat) if tappable and before.alive else None
        remark = words.change(before, lady) if opener and lady.alive else words.gap(edition, lady)
        return li(class_=[edition.colour(seat), {"leader": seat in ahead, "out": not lady.alive}])[
            (button(opener) if opener else div)[
                picture(edition.portrait(seat, lady)),
                span(".who")[player_name(names[seat]), figure_with_remark(lady.weight, remark)],
                seat in ahead and [picture("crown", "crown"), unseen(", nearest")],
            ]
        ]

    ranked = sorted(range(len(ladies)), key=lambda s: (not ladies[s].alive, ladies[s].distance))
    return ol(".standings", aria_label="Standings")[map(row, ranked)]


def figure_with_remark(figure: int, remark: str, mark: Node = None) -> Node:
    """A figure and a remark, in brackets so that "125 5 away" does not read as one number."""
    return span(".remarked")[strong[figure], " ", mark, small[f"({remark})"]]
