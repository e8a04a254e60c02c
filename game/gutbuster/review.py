"""A finished game, gone over move by move: what each decision cost, and what the dice did."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from math import exp

from game.core.bots import Work
from game.core.match import Match
from game.core.seating import SeatMove
from game.gutbuster.moves import Dice, Move
from game.gutbuster.solver.between_turns import Unit, is_exact, unit_of
from game.gutbuster.solver.sides import worth_to_sides
from game.gutbuster.solver.worth import ALIKE, best_move, in_units, worth_of_moves
from game.gutbuster.state import State


class Grade(Enum):
    BEST = "best"
    FINE = "fine"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least cost of a slip, a mistake and a blunder. Early in a game for two, a bite is worth
# about 0.7% of a win; alone, it is worth about a tenth of a round.
THRESHOLDS: dict[Unit, tuple[float, float, float]] = {
    "chance": (0.005, 0.02, 0.05),
    "bites": (0.75, 3.0, 7.5),
    "rounds": (0.075, 0.3, 0.75),
}


@dataclass(frozen=True)
class Decision:
    step: int  # match.steps[step] holds the move, and the step before it the position
    seat: int
    bot: str | None  # the level that made it, or None for a human
    stand_in: bool  # made by a bot or a person other than the seat's last holder
    move: Move
    better: Move | None  # None if the move was the best
    value: float  # of the move made, in the review's unit
    best_value: float
    cost: float  # never negative
    grade: Grade


@dataclass(frozen=True)
class Account:
    """How a side came by its result: start + luck + skill + stand_in_mistakes = result.

    In rounds, less is better.
    """

    seats: tuple[int, ...]
    start: float
    dice: float  # what the throws brought, beyond what was expected of them
    drift: float  # what the values changed by on a closer look: next to nothing, where exact
    own_mistakes: float
    rivals_mistakes: float
    stand_in_mistakes: float  # of others who played these seats for a while
    result: float

    @property
    def luck(self) -> float:
        return self.dice + self.drift

    @property
    def skill(self) -> float:
        return self.own_mistakes + self.rivals_mistakes


@dataclass(frozen=True)
class Review:
    exact: bool
    unit: Unit  # a side's share of the win, its final score, or the round in which it finishes
    values: tuple[tuple[float, ...], ...]  # [step][side], as in match.steps and state.sides
    decisions: tuple[Decision, ...]  # every move that had an alternative
    accuracy: tuple[float | None, ...]  # by seat, 0 to 100; None for one that never had a choice
    accounts: tuple[Account, ...]  # by side


def review(
    match: Match[State, Move], report: Callable[[float], None] = lambda _: None
) -> Work[Review]:
    """The review of a finished match. It reports its progress, from 0 to 1."""
    state, worths, decisions = match.state, [], []
    for index, step in enumerate(match.steps):
        if index and (decision := (yield from _judge(match, index))):
            decisions.append(decision)
        worths.append((yield from worth_to_sides(step.state)))
        report((index + 1) / len(match.steps))
        yield

    unit = unit_of(state)
    sign = -1 if unit == "rounds" else 1
    values = tuple(tuple(sign * worth for worth in row) for row in worths)
    accounts = []
    for side in range(len(state.sides)):
        accounts.append(_account(match, values, decisions, side, sign))
        yield
    own = [decision for decision in decisions if not decision.stand_in]
    costs = [[d.cost for d in own if d.seat == seat] for seat in range(len(state.eaters))]
    accuracies = tuple(accuracy(of_seat, unit) if of_seat else None for of_seat in costs)
    return Review(is_exact(state), unit, values, tuple(decisions), accuracies, tuple(accounts))


def grade(cost: float, unit: Unit) -> Grade:
    """The grade of a move that was not the best, from what it cost."""
    passed = sum(cost >= threshold for threshold in THRESHOLDS[unit])
    return (Grade.FINE, Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER)[passed]


def accuracy(costs: list[float], unit: Unit) -> float:
    """100 for perfect play, and 37 for a player whose average decision is a mistake."""
    _, mistake, _ = THRESHOLDS[unit]
    return 100 * exp(-sum(costs) / len(costs) / mistake)


def _judge(match: Match[State, Move], index: int) -> Work[Decision | None]:
    before, move = match.steps[index - 1], match.steps[index].move
    if move is None or isinstance(move, Dice | SeatMove):
        return None
    worths = yield from worth_of_moves(before.state)
    if len(worths) == 1:
        return None
    seat, best = before.state.turn.seat, best_move(before.state, worths)
    unit, cost = unit_of(before.state), worths[best] - worths[move]
    bot, holder = before.bots[seat], match.seating.holders[seat]
    stand_in = bot != holder.bot or before.seating.holders[seat].person != holder.person
    value, best_value = (in_units(before.state, worths[it]) for it in (move, best))
    if cost < ALIKE:
        return Decision(
            index, seat, bot, stand_in, move, None, best_value, best_value, 0, Grade.BEST
        )
    return Decision(
        index, seat, bot, stand_in, move, best, value, best_value, cost, grade(cost, unit)
    )


def _account(
    match: Match[State, Move],
    values: tuple[tuple[float, ...], ...],
    decisions: list[Decision],
    side: int,
    sign: int,
) -> Account:
    sides = match.state.sides
    costly = {decision.step: decision for decision in decisions if decision.cost}
    dice = drift = own = rivals = stand_in = 0.0
    for index, (before, after) in enumerate(pairwise(values), start=1):
        change = after[side] - before[side]
        if isinstance(match.steps[index].move, Dice):
            dice += change
            continue
        drift += change
        if decision := costly.get(index):
            erring = sides.index(match.state.side_of(decision.seat))
            if erring == side and decision.stand_in:
                stand_in -= sign * decision.cost
            elif erring == side:
                own -= sign * decision.cost
            else:
                rivals += decision.cost * _share(after, side, erring)
    start, result = values[0][side], values[-1][side]
    drift -= own + rivals + stand_in
    return Account(sides[side], start, dice, drift, own, rivals, stand_in, result)


def _share(chances: tuple[float, ...], side: int, erring: int) -> float:
    """This side's share of what a rival's mistake gives away, in proportion to its chance."""
    others = chances[:erring] + chances[erring + 1 :]
    return chances[side] / sum(others) if any(others) else 1 / len(others)
