"""Positions in mid-turn with one clearly best move, by the exact solver."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game.core.bots import Work
from game.core.match import Match
from game.gutbuster import habits, rules
from game.gutbuster.coach import Appraisal, appraise
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.reasons import Why
from game.gutbuster.review import THRESHOLDS, Review
from game.gutbuster.solver.between_turns import Unit, is_exact
from game.gutbuster.state import State

DUEL = rules.start({"big_bite": True}, 2)  # its value files serve every puzzle that is made here
ALONE = rules.start({"big_bite": True, "ambassador": True}, 1)
UNEXPLAINED = (Why.ON_BALANCE, Why.NO_DIFFERENCE)
CERTAIN = 0.995  # a chance that a player would call certain


class Level(NamedTuple):
    """A puzzle's difficulty. A margin is what the best move gains, where 1 is the least mistake."""

    least_margin: float
    most_margin: float
    deceptive: bool  # the normal bot's rules of thumb get it wrong


LEVELS = (
    Level(3, float("inf"), False),
    Level(1.8, 3, False),
    Level(1, 1.8, False),
    Level(1, float("inf"), True),
)


class Puzzle(NamedTuple):
    state: State
    appraisal: Appraisal

    @property
    def margin(self) -> float:
        first, second = self.appraisal.values.values()
        return abs(first - second) / THRESHOLDS[self.appraisal.unit][1]


def puzzle_at(state: State) -> Work[Puzzle | None]:
    if not _is_either_or(state):
        return None
    puzzle = Puzzle(state, (yield from appraise(state)))
    obvious = _is_obvious(state, puzzle.appraisal.unit, puzzle.appraisal.values.values())
    return puzzle if puzzle.margin >= 1 and not obvious else None


def make(number: int, level: int) -> Work[Puzzle]:
    """The puzzle with this number and level, which is the same every time.

    The answer is drawn before the position, so that no answer is a safe guess.
    """
    rng, (least, most, deceptive) = Random(f"puzzle/{number}/{level}"), LEVELS[level]
    answer = rng.choice((Roll, Bank, Will, Bust))
    deceptive &= answer is not Bank  # such a position takes too long to find
    positions = _positions(rng)
    while True:
        state = next(positions)
        yield
        offered = any(isinstance(move, answer) for move in rules.legal_moves(state))
        if offered and isinstance(habits.normal(state, rng), answer) != deceptive:
            puzzle = yield from puzzle_at(state)
            if puzzle and least <= puzzle.margin < most:
                found = puzzle.appraisal
                if isinstance(found.best, answer) and found.reason.why not in UNEXPLAINED:
                    return puzzle


def own_mistakes(match: Match[State, Move], review: Review) -> list[tuple[int, int]]:
    """People's costliest mistake for each right answer: its step, and its margin in per cent."""
    least = THRESHOLDS[review.unit][1]
    costliest = {
        type(it.better): (it.step, round(100 * it.cost / least))
        for it in sorted(review.decisions, key=lambda it: it.cost)
        if it.bot is None and it.cost >= least
        if _is_either_or(state := match.steps[it.step - 1].state)
        if not _is_obvious(state, review.unit, (it.value, it.best_value))
    }
    return list(costliest.values())


def _is_either_or(state: State) -> bool:
    return is_exact(state) and len(rules.legal_moves(state)) == 2


def _is_obvious(state: State, unit: Unit, values: Iterable[float]) -> bool:
    """Whether one answer is a certain win or a certain loss, or banks the target of a lone game."""
    if unit == "chance":
        return any(max(value, 1 - value) >= CERTAIN for value in values)
    target = state.options.target
    can_bank = Bank() in rules.legal_moves(state)
    return can_bank and target is not None and habits.total_if_banked(state) >= target


def _positions(rng: Random) -> Iterator[State]:
    """Endless positions from sensible games, each turn played by someone who never banks."""
    while True:
        state = rng.choice((DUEL, DUEL, ALONE))
        while not state.outcome:
            if state.turn.dice is None:
                yield from _reckless_turn(state, rng)
            state, _ = rules.apply(state, rules.chance(state, rng) or habits.normal(state, rng))


def _reckless_turn(opening: State, rng: Random) -> Iterator[State]:
    state, _ = rules.apply(opening, Roll(rng.randint(2, 4)))
    while state.turn.dice and not state.outcome:
        yield state
        state, _ = rules.apply(state, rules.chance(state, rng) or rules.legal_moves(state)[0])
