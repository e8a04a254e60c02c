"""Where everybody stands: a lane each, as a face on a wall chart or a balloon in a sky."""

from typing import NamedTuple

from htpy import Node, div, span, strong

from game.bulimia.pile import EXPLOSIVE, FATAL, IDEAL, OPERABLE
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture

MARKS = (FATAL, IDEAL, OPERABLE, EXPLOSIVE)
LOWEST, HIGHEST = 40, 215  # a marker beyond these is drawn at the edge


class Marker(NamedTuple):
    weight: int
    picture: str
    colour: str
    lit: bool


def gauge(scenery: tuple[str, ...], markers: tuple[Marker, ...]) -> Node:
    """The gauge. It is hidden from screen readers, as screens also give its figures as text."""
    return div(".gauge", aria_hidden="true")[_backdrop(scenery), div(".lanes")[map(_lane, markers)]]


def _height(weight: int) -> str:
    return f"--up:{(min(max(weight, LOWEST), HIGHEST) - LOWEST) / (HIGHEST - LOWEST):.3f}"


@memoised_view
def _backdrop(scenery: tuple[str, ...]) -> Node:
    levels = (
        span(class_=["level", {"goal": mark == IDEAL}], style=_height(mark))[mark] for mark in MARKS
    )
    return [(picture(name, "scenery") for name in scenery), div(".levels")[levels]]


@memoised_view
def _lane(marker: Marker) -> Node:
    return span(
        class_=["marker", marker.colour, {"dim": not marker.lit}], style=_height(marker.weight)
    )[picture(marker.picture), strong[marker.weight]]
