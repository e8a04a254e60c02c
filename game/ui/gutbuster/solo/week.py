"""A week of dailies at a glance. Each day is a button that chooses it."""

from typing import NamedTuple

from htpy import Node, button, div, h2, p, section, small, strong

from game.gutbuster import days
from game.ui.gutbuster.attempts import Standing
from game.ui.gutbuster.words import against_par
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.phrases import counted, day, signed
from game.ui.toolkit.widgets import flag, unseen


class Day(NamedTuple):
    date: str
    standing: Standing | None = None  # of the first attempt, if there is one
    score: int | None = None  # if that is finished, and counts
    par: int | None = None


@memoised_view
def week_view(week: tuple[Day, ...], chosen: str, today: str, run: int) -> Node:
    return section(".week")[
        div(".week-head")[h2["Against par"], p[run > 1 and f"{run} days in a row"]],
        div(".days")[(_day(it, it.date == chosen, it.date == today) for it in week)],
    ]


def _day(it: Day, chosen: bool, today: bool) -> Node:
    figure, note, spoken = _words(it)
    made_par = it.score is not None and it.par is not None and it.score >= it.par
    classes = {"day": True, "played": it.score is not None, "made-par": made_par}
    return button(tap("choose_day", it.date), class_=classes, aria_pressed=flag(chosen))[
        small["Today" if today else days.weekday(it.date)],
        strong(aria_hidden="true")[figure],
        small(aria_hidden="true")[note],
        unseen(f", {day(it.date)}: {spoken}"),
    ]


def _words(it: Day) -> tuple[str, str, str]:
    """A day's figure, the word under it, and both in full for a screen reader."""
    if it.standing is None:
        return "·", "", "no score"
    if not it.standing.counts:
        return "·", "bot", it.standing.value
    if it.score is None:
        return "·", "begun", "under way"
    later = it.standing is Standing.LATER
    par = "" if it.par is None else against_par(it.score, it.par)
    spoken = ", ".join(filter(None, [counted(it.score, "bite"), par, it.standing.value]))
    figure = "?" if it.par is None else "Par" if it.score == it.par else signed(it.score - it.par)
    return figure, "later" if later else "", spoken
