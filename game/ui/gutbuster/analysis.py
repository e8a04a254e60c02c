"""The review's graph and findings: accuracy, the costliest decisions, and luck against skill."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from htpy import Node, button, dd, div, dl, dt, h2, h3, li, ol, p, section, small, span, strong, ul

from game.core.match import Match
from game.gutbuster.moves import Move
from game.gutbuster.review import Account, Decision, Grade, Review
from game.gutbuster.state import State
from game.ui.chart import Chart, Line, Turning
from game.ui.gutbuster import figures, words
from game.ui.messages import tap
from game.ui.phrases import counted
from game.ui.widgets import picture, player_name

if TYPE_CHECKING:
    from game.ui.gutbuster.review import DiceReview

ERRORS = (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER)
COSTLIEST = 5


def costliest(review: Review) -> list[Decision]:
    """People's errors, worst first; the bots' only if no person played."""
    by_people = [decision for decision in review.decisions if decision.bot is None]
    errors = [decision for decision in by_people or review.decisions if decision.grade in ERRORS]
    return sorted(errors, key=lambda decision: -decision.cost)[:COSTLIEST]


def graph(
    review: Review, match: Match[State, Move], stops: Sequence[int], names: words.Names
) -> Chart:
    lines = [
        Line(
            words.side_name(side, names),
            match.record.looks[side[0]],
            [review.values[step][n] for step in stops],
        )
        for n, side in enumerate(match.state.sides)
    ]
    if review.unit == "chance":
        levels = [(share, f"{share:.0%}") for share in (0, 0.5, 1)]
    else:
        ends = (floor(min(lines[0].values)), ceil(max(lines[0].values)))
        levels = [(end, str(end)) for end in ends]

    def mark(decision: Decision) -> Turning:
        stop = bisect_left(stops, decision.step)
        side = match.state.sides.index(match.state.side_of(decision.seat))
        return Turning(stop, lines[side].values[stop], decision.grade.value)

    title = f"{figures.MEASURES[review.unit]}, move by move"
    return Chart(title, lines, levels, ("Start", "End"), list(map(mark, costliest(review))))


class Verdict(NamedTuple):
    grade: str
    rest: str  # the move, and any better one

    def view(self) -> Node:
        return [strong(class_=["tag", self.grade])[self.grade], " ", self.rest]


def verdict(decision: Decision, review: Review, match: Match[State, Move]) -> Verdict:
    opening = match.steps[decision.step - 1].state.turn.dice is None
    rest = figures.sentence(decision.move, opening)
    if decision.better:
        cost = figures.amount(decision.cost, review.unit)
        rest += f" Better by {cost}: {figures.move_name(decision.better, opening)}."
    return Verdict(decision.grade.value, rest)


def findings(review: Review, screen: DiceReview) -> Node:
    return [_accuracy(review, screen), _costliest(review, screen), _luck_and_skill(review, screen)]


def _accuracy(review: Review, screen: DiceReview) -> Node:
    def row(seat: int, accuracy: float | None) -> Node:
        grades = [decision.grade for decision in review.decisions if decision.seat == seat]
        errors = [counted(grades.count(grade), grade.value) for grade in ERRORS if grade in grades]
        return li[
            picture(f"eater-{screen.record.looks[seat]}"),
            span[player_name(screen.record.names[seat]), small[", ".join(errors) or "No errors"]],
            strong["–" if accuracy is None else f"{accuracy:.0f}%"],
        ]

    rows = (row(*item) for item in enumerate(review.accuracy))
    key = "Perfect play scores 100%. A slip on every move scores about 75%, and a mistake 37%."
    return section(".panel")[h2["Accuracy"], ul(".accuracy")[rows], p(".aside")[key]]


def _costliest(review: Review, screen: DiceReview) -> Node:
    def row(decision: Decision) -> Node:
        turn = screen.match.steps[decision.step - 1].state.turn
        where = f"{screen.names[decision.seat]}, round {turn.round}, {turn.bites} on the plate"
        return li[
            button(".game", tap(screen.show_step, decision.step))[
                picture(f"eater-{screen.record.looks[decision.seat]}"),
                span[span[verdict(decision, review, screen.match).view()], small[where]],
            ]
        ]

    errors = costliest(review)
    return section(".panel")[
        h2["Costliest decisions"],
        ol(".games.turnings")[map(row, errors)] if errors else p["Not a single slip. Well eaten!"],
    ]


def _luck_and_skill(review: Review, screen: DiceReview) -> Node:
    unit = review.unit

    def statement(account: Account) -> Node:
        start, skill, result = (
            figures.scaled(value, unit) for value in (account.start, account.skill, account.result)
        )
        luck = result - start - skill  # the same luck, rounded so that the figures shown add up
        return [
            h3[words.side_name(account.seats, screen.names)],
            dl(".account")[
                div[dt["At the start"], dd[figures.number(start, unit)]],
                div[dt[picture("clover"), "Luck"], dd[figures.number(luck, unit, change=True)]],
                div[dt[picture("brain"), "Skill"], dd[figures.number(skill, unit, change=True)]],
                div[dt["Result"], dd[figures.number(result, unit)]],
            ],
        ]

    skill = "rivals’ errors less your own" if unit == "chance" else "what your errors cost"
    return section(".panel")[
        h2["Luck or skill?"],
        map(statement, review.accounts),
        p(".aside")[
            f"{figures.MEASURES[unit]}. Luck is what the dice did; skill is {skill}. ",
            "These figures are exact." if review.exact else "At this table they are estimates.",
        ],
    ]
