"""The review's graph and findings: accuracy, the costliest decisions, and luck against skill."""

from collections.abc import Sequence
from math import ceil, floor

from htpy import Node, button, dd, div, dl, dt, h2, h3, li, ol, p, section, small, span, strong, ul

from game.core.match import Match
from game.gutbuster.moves import Move
from game.gutbuster.review import Account, Decision, Grade, Review
from game.gutbuster.state import State
from game.ui.gutbuster import figures, words
from game.ui.gutbuster.review.chart import Chart, Series
from game.ui.gutbuster.review.moments import grade_tag, verdict
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import picture, player_name

Game = Match[State, Move]

ERRORS = (Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER)
COSTLIEST = 5


def costliest(review: Review) -> list[Decision]:
    """People's errors, worst first; the bots' only if no person played."""
    by_people = [decision for decision in review.decisions if decision.bot is None]
    errors = [decision for decision in by_people or review.decisions if decision.grade in ERRORS]
    return sorted(errors, key=lambda decision: -decision.cost)[:COSTLIEST]


def graph(review: Review, match: Game, positions: Sequence[int]) -> Chart:
    """The chart of each side's value, with a point for each step in `positions`."""
    names = in_sentences(match.names)
    lines = [
        Series(
            words.side_name(side, names),
            match.record.avatars[side[0]],
            [review.values[step][n] for step in positions],
        )
        for n, side in enumerate(match.state.sides)
    ]
    if review.unit == "chance":
        levels = [(share, f"{share:.0%}") for share in (0, 0.5, 1)]
    else:
        ends = (floor(min(lines[0].values)), ceil(max(lines[0].values)))
        levels = [(end, str(end)) for end in ends]

    def mark(decision: Decision) -> tuple[int, float]:
        side = match.state.sides.index(match.state.side_of(decision.seat))
        return decision.step, lines[side].values[decision.step]

    title = f"{figures.MEASURES[review.unit]}, move by move"
    return Chart(title, lines, levels, list(map(mark, costliest(review))))


def findings(review: Review, match: Game) -> Node:
    return [_accuracy(review, match), _costliest(review, match), _luck_and_skill(review, match)]


def _accuracy(review: Review, match: Game) -> Node:
    def row(seat: int, accuracy: float | None) -> Node:
        grades = [it.grade for it in review.decisions if it.seat == seat and not it.stand_in]
        errors = [counted(grades.count(grade), grade.value) for grade in ERRORS if grade in grades]
        left = ", in their own moves" * (seat in match.seating.changed)
        portrait, name = f"eater-{match.record.avatars[seat]}", match.seating.holders[seat].name
        return li[
            picture(portrait),
            span[player_name(name), small[(", ".join(errors) or "No errors") + left]],
            strong["–" if accuracy is None else f"{accuracy:.0f}%"],
        ]

    rows = (row(*item) for item in enumerate(review.accuracy))
    key = "Perfect play scores 100%. A slip on every move scores about 75%, a mistake on each 37%."
    return section(".panel")[h2["Accuracy"], ul(".accuracy")[rows], p(".aside")[key]]


def _costliest(review: Review, match: Game) -> Node:
    def row(decision: Decision) -> Node:
        turn = match.steps[decision.step - 1].state.turn
        where = f"Round {turn.round}, with {turn.bites} on the plate"
        return li[
            button(".game", tap("show_step", decision.step))[
                picture(f"eater-{match.record.avatars[decision.seat]}"),
                span[
                    span[grade_tag(decision), verdict(decision, review.unit, match)], small[where]
                ],
            ]
        ]

    errors = costliest(review)
    return section(".panel")[
        h2["Costliest decisions"],
        ol(".games.turnings")[map(row, errors)] if errors else p["Not a single slip. Well eaten!"],
    ]


def _luck_and_skill(review: Review, match: Game) -> Node:
    unit, holders = review.unit, in_sentences([it.name for it in match.seating.holders])
    others = "Others" if any(it.stand_in and not it.bot for it in review.decisions) else "The bot"

    def statement(account: Account) -> Node:
        terms = account.start, account.skill, account.stand_in_mistakes, account.result
        start, skill, stand_in, result = (figures.scaled(value, unit) for value in terms)
        luck = result - start - skill - stand_in  # rounded so that the figures shown add up
        taken_over = any(seat in match.seating.changed for seat in account.seats)
        return [
            h3[words.side_name(account.seats, holders)],
            dl(".account")[
                div[dt["At the start"], dd[figures.number(start, unit)]],
                div[dt[picture("clover"), "Luck"], dd[figures.number(luck, unit, change=True)]],
                div[dt[picture("brain"), "Skill"], dd[figures.number(skill, unit, change=True)]],
                taken_over and div[dt[others], dd[figures.number(stand_in, unit, change=True)]],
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
