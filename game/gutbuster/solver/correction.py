"""The fitted part of an estimate: a curve from the first guess to the chance that play bears out.

The curve is a rising line in log-odds, with a few bends, and a bonus for being near the target. A
network of one hidden layer reads the situation, and gives the height, the bonus and the slopes. So
a better guess is never worth less, what is certain stays certain, and one pass through the network
serves every total that a turn could bank.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, tanh
from operator import mul
from typing import NamedTuple

from game.core import data
from game.gutbuster.solver.situation import Situation

FITTED_FILE = "gutbuster/solver/correction.json"  # written by `make estimates`
NETWORKS: dict[str, Sequence[Sequence[Sequence[int]]]] = data.read_json(FITTED_FILE)
BENDS = (-3.0, -1.5, 0.0, 1.5, 3.0)  # in the first guess's log-odds
USUAL_BONUS = 0.3  # in log-odds, for a sure finish
OUTPUTS = len(BENDS) + 3
UNIT = 1000  # weights are stored as whole thousandths

Layer = Sequence[Sequence[int]]  # for each output: a bias, then a weight for each input


class Curve(NamedTuple):
    lines: list[tuple[float, float]]  # from left to right: the height at zero, and the slope
    bonus: float


def corrected(guesses: list[float], nearness: list[float], situation: Situation) -> list[float]:
    (lines, bonus), chances = curve(situation), []
    for guess, near in zip(guesses, nearness, strict=True):
        if 0 < guess < 1:
            log_odds = log(guess / (1 - guess))
            height, slope = lines[bisect(BENDS, log_odds)]
            guess = logistic(height + slope * log_odds + bonus * near)
        chances.append(guess)
    return chances


def logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * tanh(0.5 * log_odds)


@lru_cache(maxsize=32)
def curve(situation: Situation) -> Curve:
    hidden, output = NETWORKS[situation.stage]
    middle, *logs = _through(output, list(map(tanh, _through(hidden, situation.features))))
    (*slopes, bonus), heights = map(exp, logs), [0.0]
    for bend, before, after in zip(BENDS, slopes, slopes[1:], strict=False):
        heights.append(heights[-1] + (before - after) * bend)
    lift = middle - heights[bisect(BENDS, 0)]
    lines = [(height + lift, slope) for height, slope in zip(heights, slopes, strict=True)]
    return Curve(lines, bonus * USUAL_BONUS)


def _through(layer: Layer, inputs: Sequence[float]) -> list[float]:
    with_bias = (1, *inputs)
    return [sum(map(mul, row, with_bias)) / UNIT for row in layer]
