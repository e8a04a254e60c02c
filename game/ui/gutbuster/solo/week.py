"""A week of dailies at a glance. Each day is a button that chooses it."""

from typing import NamedTuple

from htpy import Node, button, div, h2, p, section, small, strong

from game.gutbuster import days
from game.gutbuster.race import Medal
from game.ui.gutbuster.table.track import medal_picture
from game.ui.gutbuster.words import MEDALS
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.phrases import day
from game.ui.toolkit.widgets import flag, unseen


class Day(NamedTuple):
    date: str
    score: int | None = None  # of a finished first attempt that counts
    medal: Medal | None = None


@memoised_view
def week_view(week: tuple[Day, ...], chosen: str, today: str, run: int) -> Node:
    return section(".week")[
        div(".week-head")[h2["Your medals"], p[run > 1 and f"{run} days in a row"]],
        div(".days")[(_day(it, it.date == chosen, it.date == today) for it in week)],
    ]


def _day(it: Day, chosen: bool, today: bool) -> Node:
    classes = {"day": True, "played": it.score is not None}
    return button(tap("choose_day", it.date), class_=classes, aria_pressed=flag(chosen))[
        small["Today" if today else days.weekday(it.date)],
        unseen(f", {day(it.date)}: {'' if it.medal is None else MEDALS[it.medal]} "),
        medal_picture(it.medal),
        strong["·" if it.score is None else it.score],
    ]
