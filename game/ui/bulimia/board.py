"""The board: a lane for each player, with her name, face and number. It knows no rules."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, button, div, li, ol, small, span, strong

from game.bulimia.cards import Card
from game.bulimia.pile import EXPLOSIVE, FATAL, IDEAL, OPERABLE
from game.bulimia.state import Lady, leaders
from game.play.seat import Players
from game.ui.bulimia import card_view
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.messages import Attributes, entry, key, memoised_view, tap
from game.ui.toolkit.widgets import picture, player_name, unseen

LEVELS = (FATAL, IDEAL, OPERABLE, EXPLOSIVE)
LOWEST, HIGHEST = 40, 210  # a player beyond these is drawn at the edge
SEAT_KEYS = "abcdef"

# Each mark's picture, and what a screen reader says for it.
MARKS = {
    "crown": "nearest",
    "done": "is done",
    "handshake": "with a promise",
    "envelope": "with an offer",
    "dagger": "which breaks your promise",
    "heart": "trusts you",
    "anger": "resents you",
}


class Lane(NamedTuple):
    name: str
    lady: Lady
    is_person: bool
    was: int  # where a trail to her present place begins
    card: Card | None = None
    note: str = ""
    marks: tuple[str, ...] = ()
    lit: bool = False
    on_tap: str = ""  # the screen's method, which is given the seat
    takes_cards: bool = False  # that are dragged there


def lanes_of(players: Players, ladies: Sequence[Lady], before: Sequence[Lady] = ()) -> list[Lane]:
    """A plain lane for each seat, with a trail from where she stood `before`."""
    seats = zip(players.names, ladies, players.bots, before or ladies, strict=True)
    return [Lane(name, lady, not bot, earlier.weight) for name, lady, bot, earlier in seats]


def crowned(lanes: Sequence[Lane]) -> list[Lane]:
    """The lanes, with a crown on whoever is nearest the target."""
    front = leaders(tuple(lane.lady for lane in lanes))
    return [it._replace(marks=("crown",)) if n in front else it for n, it in enumerate(lanes)]


def board_view(edition: Edition, lanes: Sequence[Lane]) -> Node:
    return div(".board")[
        _backdrop(edition.scenery),
        ol(aria_label="The board")[(_lane(edition, *it) for it in enumerate(lanes))],
    ]


def _height(weight: int) -> str:
    """How far up the board a number is, from 0 to 1."""
    return f"{(min(max(weight, LOWEST), HIGHEST) - LOWEST) / (HIGHEST - LOWEST):.3f}"


@memoised_view
def _backdrop(scenery: tuple[str, ...]) -> Node:
    levels = (span(class_={"goal": it == IDEAL}, style=f"--up:{_height(it)}")[it] for it in LEVELS)
    return div(".backdrop-art", aria_hidden="true")[
        (picture(name, "scenery") for name in scenery), div(".levels")[levels]
    ]


@memoised_view
def _lane(edition: Edition, seat: int, lane: Lane) -> Node:
    lady = lane.lady
    controls: Attributes = {**entry("drop", seat), "data-drop": True} if lane.takes_cards else {}
    if lane.on_tap:
        controls |= tap(lane.on_tap, seat) | key(SEAT_KEYS[seat])
    return li(
        class_=[edition.colour(seat), {"lit": lane.lit, "person": lane.is_person}],
        style=f"--up:{_height(lady.weight)};--was:{_height(lane.was)}",
        aria_current=lane.lit and "true",
    )[
        (button if lane.on_tap else div)(controls, class_="board-lane")[
            span(".who")[not lane.is_person and unseen("Bot "), player_name(lane.name)],
            span(".air")[
                lane.was != lady.weight and picture(edition.portrait(seat), "ghost"),
                span(".marker")[
                    picture(edition.portrait(seat, lady)),
                    strong[lady.weight if lady.alive else "out"],
                    (picture(it, f"mark mark-{it}") for it in lane.marks),
                ],
            ],
            span(".foot")[
                lane.card and card_view.chip(edition, lane.card), lane.note and small[lane.note]
            ],
            (unseen(f", {MARKS[it]}") for it in lane.marks),
        ]
    ]
