"""The pictures of a finished contest."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, h2, li, ol, p, section, span, strong, ul

from game.ui.gutbuster.table.eater import figure
from game.ui.toolkit.widgets import picture, player_name

SQUARE_KEY = {"🟩": "sound", "🟨": "slip", "🟧": "mistake", "🟥": "blunder"}
BITES_A_LAYER = 6
MOST_LAYERS = 12


class Side(NamedTuple):
    score: int
    members: Sequence[tuple[int, str]]  # each one's avatar and name
    prize: Node = None  # the picture that it holds up


def podium(sides: Sequence[Side]) -> Node:
    def step(side: Side) -> Node:
        place = 1 + sum(other.score > side.score for other in sides)
        look = "glad" if side.prize else "strain" if place > 1 else "ready"
        return li(class_=f"place-{place}")[
            div(".prize")[side.prize],
            div(".faces")[(figure(avatar, look, 1, False, "placed") for avatar, _ in side.members)],
            div(".block")[strong[side.score], (player_name(name) for _, name in side.members)],
        ]

    return ol(".podium")[map(step, sorted(sides, key=lambda side: -side.score))]


def biggest_plates(plates: Sequence[tuple[str, int]]) -> Node:
    """A tower for the most that each player banked in one turn, given as a name and its bites."""

    def pile(name: str, bites: int) -> Node:
        layers = range(min(-(-bites // BITES_A_LAYER), MOST_LAYERS))
        return li[
            player_name(name),
            picture("plate", "dish"),
            (picture(f"layer-{n % 6}", "helping") for n in layers),
            strong[bites],
        ]

    title = "Biggest plates" if len(plates) > 1 else "Biggest plate"
    return section(".panel")[h2[title], ul(".plates")[(pile(*it) for it in plates)]]


def squares_panel(squares: str) -> Node:
    """A daily's squares with their key. They are blank until the game has been reviewed."""
    label = ", ".join(SQUARE_KEY[it] for it in squares) or "Not worked out yet"
    return section(".panel")[
        h2["Your choices, round by round"],
        div(".squares", role="img", aria_label=label)[map(_square, squares or " " * 10)],
        p(".square-key")[(span[_square(it), word] for it, word in SQUARE_KEY.items())],
    ]


def _square(square: str) -> Node:
    """A square that is drawn, since not every device has these characters."""
    return span(class_=["square", SQUARE_KEY.get(square)])
