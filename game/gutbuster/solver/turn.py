"""The turn under way, rebuilt on demand from the worth of the positions it can end in."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.core.bots import Work
from game.core.tuples import with_item
from game.gutbuster import odds, rules, tables
from game.gutbuster.moves import Bank
from game.gutbuster.solver.prospects import is_exact, prospects, unit_of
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


class Stomach(NamedTuple):
    """What can change in a turn, besides the bites."""

    tokens: int
    sweating: bool

    def after(self, ones: int, spicy: bool) -> "Stomach":
        return Stomach(self.tokens - ones, self.sweating or spicy)


def worth_of_roll(state: State, dice: int) -> Work[float]:
    """To the player whose turn it is, if she plays the rest of it perfectly."""
    turn, stomach = state.turn, Stomach(state.eater.tokens, state.eater.sweating)
    opening = replace(state, turn=Turn(turn.seat, turn.round))
    solution = _solution(opening, turn.bites - turn.bites % WINDOW)
    if turn.throws + 1 >= rules.throws_before_banking(state.options):
        return (yield from solution.throwing(dice, stomach, turn.bites))
    total = 0.0  # a Speed Eater's first throw, which she must follow with a second
    for landing, chance in odds.landings(dice, state.options.big_bite, state.options.spicy).items():
        choices = [solution.bust(stomach.after(0, landing.spicy))] if landing.ones else []
        if landing.ones <= stomach.tokens:
            fed = stomach.after(landing.ones, landing.spicy)
            choices.append((yield from solution.throwing(dice, fed, landing.bites)))
        total += chance * max(choices)
    return total


def ended(state: State, stomach: Stomach, bites: int) -> State:
    """The position after the turn ends with so many bites banked: none, for a bust."""
    eaters = with_item(state.eaters, state.turn.seat, Eater(state.eater.score, *stomach))
    throws = rules.throws_before_banking(state.options)
    turn = Turn(state.turn.seat, state.turn.round, throws=throws, bites=bites)
    return rules.apply(replace(state, eaters=eaters, turn=turn), Bank())[0]


class Solution:
    """One turn from `lowest` unbanked bites upwards. Each part is solved when first asked for."""

    def __init__(self, opening: State, lowest: int) -> None:
        self._opening = opening
        self._totals = range(lowest, lowest + WINDOW + _horizon(opening, lowest) + OVERSHOOT)
        self._busts: dict[Stomach, float] = {}
        self._banking: dict[Stomach, list[int]] = {}
        self._throwing: dict[tuple[int, Stomach], list[int]] = {}
        self._better: dict[tuple[int, Stomach], list[int]] = {}
        self._zero = self.bust(Stomach(0, opening.options.spicy)) - 1  # below every worth

    def bust(self, stomach: Stomach) -> float:
        if stomach not in self._busts:
            (self._busts[stomach],) = worth_of_banking(self._opening, stomach, range(1))
        return self._busts[stomach]

    def throwing(self, dice: int, stomach: Stomach, bites: int) -> Work[float]:
        yield from self._solve(dice, stomach)
        return self._zero + self._throwing[dice, stomach][self._totals[-1] - bites] / PRECISION

    def _solve(self, dice: int, stomach: Stomach) -> Work[None]:
        if (dice, stomach) in self._throwing:
            return
        options, staying, leaving = self._opening.options, 0, []
        for (ones, spicy), packed in weights(dice, options.big_bite, options.spicy).items():
            if stomach.after(ones, spicy) == stomach:
                staying += packed
            else:
                leaving.append((packed, (yield from self._landed(dice, stomach, ones, spicy))))
        if stomach not in self._banking:
            worths = worth_of_banking(self._opening, stomach, self._totals)
            self._banking[stomach] = self._whole(worths[::-1])
        banking = self._banking[stomach]
        throwing = worth_of_throwing(dice, banking, staying, leaving)
        pairs = zip(throwing, banking, strict=True)
        self._better[dice, stomach] = [throw if throw > bank else bank for throw, bank in pairs]
        self._throwing[dice, stomach] = throwing
        yield

    def _landed(self, dice: int, stomach: Stomach, ones: int, spicy: bool) -> Work[list[int]]:
        """The worth of a throw that shows 1s or brings on the sweats, by the total it offers."""
        (bust,) = self._whole([self.bust(stomach.after(0, spicy))])
        if ones > stomach.tokens:
            return [bust] * len(self._totals)
        fed = stomach.after(ones, spicy)
        yield from self._solve(dice, fed)
        onward = self._better[dice, fed]
        return [worth if worth > bust else bust for worth in onward] if ones else onward

    def _whole(self, worths: list[float]) -> list[int]:
        zero = self._zero
        return [int((worth - zero) * PRECISION) for worth in worths]


_solution = lru_cache(maxsize=4)(Solution)


def worth_of_banking(opening: State, stomach: Stomach, totals: range) -> list[float]:
    """Banking more changes only the score, except where it first reaches the target."""
    seat, target = opening.turn.seat, opening.options.target
    to_go = (target or 0) - opening.side_score(seat)
    short = len(range(totals.start, to_go, totals.step))
    worths = []
    for part in filter(None, (totals[:short], totals[short:])):
        more = range(0, part.stop - part.start, part.step)
        worths += prospects(ended(opening, stomach, part.start), seat, more)
    return worths


def _horizon(opening: State, lowest: int) -> int:
    """How far beyond the window to look: until the chance of getting there, times the most that
    could be gained by going on, is too small to matter."""
    tokens, chase = opening.eater.tokens, tables.solo(opening.options).chase
    distances = range(STRIDE, len(chase[0]), STRIDE)
    match unit_of(opening):
        case "rounds":
            to_go = (opening.options.target or 0) - opening.side_score(opening.turn.seat)
            return max(to_go - lowest - WINDOW, STRIDE)
        case "bites":  # only a token is ever worth throwing for, that far up
            reach = chase[max(tokens - 1, 0)]
            losses = [reach[distance] * MOST_BITES_FOR_A_TOKEN for distance in distances]
            tolerance = BITES_TOLERANCE
        case "chance":
            top = lowest + WINDOW
            totals = range(top + distances.start, top + distances.stop, STRIDE)
            banked = worth_of_banking(opening, Stomach(0, opening.options.spicy), totals)
            losses = [chase[tokens][d] * (1 - b) for d, b in zip(distances, banked, strict=True)]
            tolerance = EXACT_TOLERANCE if is_exact(opening) else ROUGH_TOLERANCE
    enough = (far for far, loss in zip(distances, losses, strict=True) if loss < tolerance)
    return next(enough, distances[-1])
