"""The turn under way, rebuilt on demand from the worth of the positions it can end in."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.core.bots import Work
from game.core.tuples import with_item
from game.gutbuster import odds, rules, value_files
from game.gutbuster.moves import Bank
from game.gutbuster.solver.between_turns import is_exact, unit_of, worth_between_turns
from game.gutbuster.solver.throwing import OVERSHOOT, weights, worth_of_throwing
from game.gutbuster.state import Eater, State, Turn

WINDOW = 32  # one solution serves this many unbanked totals
PRECISION = 2**30  # the solving is done in whole numbers
STRIDE = 16  # between the horizons that are tried

# The most that may be lost by looking no further ahead.
EXACT_TOLERANCE = 0.0002
ROUGH_TOLERANCE = 0.002
BITES_TOLERANCE = 0.0005
MOST_BITES_FOR_A_TOKEN = 35


class EaterStatus(NamedTuple):
    """What can change in a turn, besides the bites."""

    tokens: int
    sweating: bool

    def after(self, ones: int, spicy: bool) -> "EaterStatus":
        return EaterStatus(self.tokens - ones, self.sweating or spicy)


def worth_of_roll(state: State, dice: int) -> Work[float]:
    """The worth of a roll to the player to act, with perfect play for the rest of the turn."""
    turn, status = state.turn, EaterStatus(state.eater.tokens, state.eater.sweating)
    opening = replace(state, turn=Turn(turn.seat, turn.round))
    solved = _solved_turn(opening, turn.bites - turn.bites % WINDOW)
    yield
    if turn.throws + 1 >= rules.throws_before_banking(state.options):
        return (yield from solved.throwing(dice, status, turn.bites))
    total = 0.0  # a Speed Eater's first throw, which must be followed by a second
    for landing, chance in odds.landings(dice, state.options.big_bite, state.options.spicy).items():
        choices = [solved.bust(status.after(0, landing.spicy))] if landing.ones else []
        if landing.ones <= status.tokens:
            after = status.after(landing.ones, landing.spicy)
            choices.append((yield from solved.throwing(dice, after, landing.bites)))
        total += chance * max(choices)
    return total


def ended(state: State, status: EaterStatus, bites: int) -> State:
    """The position after the turn ends with so many bites banked: none, for a bust."""
    eaters = with_item(state.eaters, state.turn.seat, Eater(state.eater.score, *status))
    throws = rules.throws_before_banking(state.options)
    turn = Turn(state.turn.seat, state.turn.round, throws=throws, bites=bites)
    return rules.apply(replace(state, eaters=eaters, turn=turn), Bank())[0]


class SolvedTurn:
    """One turn from `lowest` unbanked bites upwards. Each part is solved when first asked for."""

    def __init__(self, opening: State, lowest: int) -> None:
        self._opening = opening
        self._totals = range(lowest, lowest + WINDOW + _horizon(opening, lowest) + OVERSHOOT)
        self._busts: dict[EaterStatus, float] = {}
        self._banking: dict[EaterStatus, list[int]] = {}
        self._throwing: dict[tuple[int, EaterStatus], list[int]] = {}
        self._better: dict[tuple[int, EaterStatus], list[int]] = {}
        self._zero = self.bust(EaterStatus(0, opening.options.spicy)) - 1  # below every worth

    def bust(self, status: EaterStatus) -> float:
        if status not in self._busts:
            (self._busts[status],) = worth_of_banking(self._opening, status, range(1))
        return self._busts[status]

    def throwing(self, dice: int, status: EaterStatus, bites: int) -> Work[float]:
        yield from self._solve(dice, status)
        return self._zero + self._throwing[dice, status][self._totals[-1] - bites] / PRECISION

    def _solve(self, dice: int, status: EaterStatus) -> Work[None]:
        if (dice, status) in self._throwing:
            return
        options, staying, leaving = self._opening.options, 0, []
        landings = weights(dice, options.big_bite, options.spicy)
        yield  # counting them takes a while, the first time
        for (ones, spicy), packed in landings.items():
            if status.after(ones, spicy) == status:
                staying += packed
            else:
                leaving.append((packed, (yield from self._landed(dice, status, ones, spicy))))
        if status not in self._banking:
            worths = worth_of_banking(self._opening, status, self._totals)
            self._banking[status] = self._whole(worths[::-1])
            yield
        banking = self._banking[status]
        throwing = worth_of_throwing(dice, banking, staying, leaving)
        pairs = zip(throwing, banking, strict=True)
        self._better[dice, status] = [throw if throw > bank else bank for throw, bank in pairs]
        self._throwing[dice, status] = throwing
        yield

    def _landed(self, dice: int, status: EaterStatus, ones: int, spicy: bool) -> Work[list[int]]:
        """The worth of a throw that shows 1s or brings on the sweats, by the total it offers."""
        (bust,) = self._whole([self.bust(status.after(0, spicy))])
        if ones > status.tokens:
            return [bust] * len(self._totals)
        after = status.after(ones, spicy)
        yield from self._solve(dice, after)
        onward = self._better[dice, after]
        return [worth if worth > bust else bust for worth in onward] if ones else onward

    def _whole(self, worths: list[float]) -> list[int]:
        zero = self._zero
        return [int((worth - zero) * PRECISION) for worth in worths]


_solved_turn = lru_cache(maxsize=4)(SolvedTurn)


def worth_of_banking(opening: State, status: EaterStatus, totals: range) -> list[float]:
    """The worth of banking each of these totals.

    Banking more changes only the score, except where it first reaches the target.
    """
    seat, target = opening.turn.seat, opening.options.target
    to_go = (target or 0) - opening.side_score(seat)
    short = len(range(totals.start, to_go, totals.step))
    worths = []
    for part in filter(None, (totals[:short], totals[short:])):
        more = range(0, part.stop - part.start, part.step)
        worths += worth_between_turns(ended(opening, status, part.start), seat, more)
    return worths


def _horizon(opening: State, lowest: int) -> int:
    """How far beyond the window to look: until the chance of getting there, times the most that
    could be gained by going on, is too small to matter."""
    tokens, catch_up = opening.eater.tokens, value_files.solo(opening.options).catch_up
    distances = range(STRIDE, len(catch_up[0]), STRIDE)
    match unit_of(opening):
        case "rounds":
            to_go = (opening.options.target or 0) - opening.side_score(opening.turn.seat)
            return max(to_go - lowest - WINDOW, STRIDE)
        case "bites":  # only a token is ever worth throwing for, that far up
            reach = catch_up[max(tokens - 1, 0)]
            losses = [reach[distance] * MOST_BITES_FOR_A_TOKEN for distance in distances]
            tolerance = BITES_TOLERANCE
        case "chance":
            top = lowest + WINDOW
            totals = range(top + distances.start, top + distances.stop, STRIDE)
            banked = worth_of_banking(opening, EaterStatus(0, opening.options.spicy), totals)
            losses = [catch_up[tokens][d] * (1 - b) for d, b in zip(distances, banked, strict=True)]
            tolerance = EXACT_TOLERANCE if is_exact(opening) else ROUGH_TOLERANCE
    enough = (far for far, loss in zip(distances, losses, strict=True) if loss < tolerance)
    return next(enough, distances[-1])
