"""A line chart in SVG."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from math import dist
from typing import NamedTuple

from htpy import Node, circle, div, g, li, line, polyline, strong, svg, text, ul

from game.ui.toolkit.widgets import player_name

WIDTH, HEIGHT = 320, 170
LEFT, RIGHT, TOP, BOTTOM = 34, 308, 12, 150
DASHES = ("none", "none", "7 3", "2 4", "9 3 2 3", "4 4")  # so that colour is not the only clue
MARK_RADIUS = 8

Point = tuple[float, float]


class Series(NamedTuple):
    name: str
    avatar: int  # gives the colour and the dashes
    values: Sequence[float]  # one for each step along the bottom


class Chart(NamedTuple):
    description: str
    lines: Sequence[Series]
    levels: Sequence[tuple[float, str]]  # labelled rules across the chart
    marks: Sequence[tuple[int, float]] = ()  # to number: each is a step and a value

    def drawing(self) -> Node:
        values = [value for line in self.lines for value in line.values]
        values += [level for level, _ in self.levels]
        low, spread = min(values), max(values) - min(values) or 1

        def y(value: float) -> str:
            return f"{BOTTOM - (value - low) / spread * (BOTTOM - TOP):.1f}"

        marks = apart((float(self.x(step)), float(y(value))) for step, value in self.marks)
        return svg(viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=self.description)[
            (
                g(".level")[
                    line(x1=LEFT, x2=RIGHT, y1=y(level), y2=y(level)),
                    text(x=LEFT - 5, y=y(level))[label],
                ]
                for level, label in self.levels
            ),
            text(x=LEFT, y=HEIGHT - 3)["Start"],
            text(".end", x=RIGHT, y=HEIGHT - 3)["End"],
            (
                polyline(
                    class_=f"seat-{avatar}",
                    points=" ".join(f"{self.x(step)},{y(v)}" for step, v in enumerate(values)),
                    stroke_dasharray=DASHES[avatar],
                )
                for _, avatar, values in self.lines
            ),
            (
                circle(
                    class_=f"dot seat-{avatar}", cx=self.x(len(values) - 1), cy=y(values[-1]), r=4
                )
                for _, avatar, values in self.lines
            ),
            (
                g(".turning", transform=f"translate({across:.1f} {down:.1f})")[
                    circle(r=MARK_RADIUS), text[number]
                ]
                for number, (across, down) in enumerate(marks, start=1)
            ),
        ]

    def readings(self, step: int, spell: Callable[[float], str]) -> Node:
        """A legend that gives each line's value at one step."""
        return ul(".legend")[(_key(line, spell(line.values[step])) for line in self.lines)]

    def x(self, step: int) -> str:
        steps = max(len(line.values) for line in self.lines) - 1
        return f"{LEFT + step / (steps or 1) * (RIGHT - LEFT):.1f}"

    def cursor(self, step: int) -> Node:
        """A marker to lay over the drawing, so that the drawing is not redone for each step."""
        return div(".cursor", style=f"left:{float(self.x(step)) / WIDTH:.2%}")


def apart(points: Iterable[Point]) -> list[Point]:
    """The marks' positions, each moved clear of earlier ones, towards the chart's middle."""
    placed: list[Point] = []
    for across, down in points:
        nudge = -1 if down > (TOP + BOTTOM) / 2 else 1
        places = ((across, it) for it in count(down, nudge))
        placed.append(next(it for it in places if _is_clear(it, placed)))
    return placed


def _is_clear(point: Point, others: Iterable[Point]) -> bool:
    return all(dist(point, other) >= 2 * MARK_RADIUS for other in others)


def _key(series: Series, reading: str) -> Node:
    stroke = line(
        class_=f"seat-{series.avatar}", x2=22, y1=3, y2=3, stroke_dasharray=DASHES[series.avatar]
    )
    return li[
        svg(viewBox="0 0 22 6", aria_hidden="true")[stroke],
        player_name(series.name),
        strong[reading],
    ]
