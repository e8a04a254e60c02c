"""What the weights at the end of this turn are worth to the bot.

The bot's chance of winning is taken to be a factor for its own weight, times one factor for each
rival that depends on both their weights. At the end of the game that is exact but for ties.
Earlier, the factors are fitted, and some exceed 1: a rival just ahead of the bot attracts the
attacks.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from game.bulimia.bots.beliefs import Belief
from game.bulimia.bots.styles import OUTCOMES, UNIT
from game.bulimia.pile import IDEAL
from game.core.bots import Work

TIE = 0.35  # the chance of going on to win from a shared first place


class Value(NamedTuple):
    """The factors of the bot's chance, indexed by place in `OUTCOMES`, where death comes first."""

    own_factor: Sequence[float]
    rival_factor: Sequence[Sequence[float]]  # by the bot's outcome, then the rival's


def at_end() -> Work[Value]:
    """The factors if this turn were the last: the bot must be nearer the ideal than each rival."""
    distances = [abs(weight - IDEAL) for weight in OUTCOMES[1:]]
    rival_factor = [
        [TIE if theirs == mine else theirs > mine for theirs in distances] for mine in distances
    ]
    yield
    return _with_the_dead([1.0] * len(distances), rival_factor)


def ahead(style_shares: Belief, turns_to_go: int) -> Work[Value]:
    """Each style's fitted values, blended in proportion to its share of the rivals."""
    own_logs: list[Sequence[float]] = []
    own_terms: list[Sequence[float]] = []
    rival_terms: list[Sequence[float]] = []
    fitted = {style: share for style, share in style_shares.items() if style.values}
    for style, part in fitted.items():
        share = part / sum(fitted.values())
        own_factor, own, rival = style.values[:turns_to_go][-1]
        own_logs.append([share * log / UNIT for log in own_factor])
        own_terms += ([share * term / UNIT**2 for term in row] for row in own)
        rival_terms += rival
    rivals = list(zip(*rival_terms, strict=True))
    rival_factor = []
    for mine in zip(*own_terms, strict=True):
        rival_factor.append([exp(sum(map(mul, mine, theirs))) for theirs in rivals])
        yield
    return _with_the_dead([exp(sum(logs)) for logs in zip(*own_logs, strict=True)], rival_factor)


def _with_the_dead(own_factor: list[float], rival_factor: list[list[float]]) -> Value:
    """Add the factors for death: a dead bot cannot win, and a dead rival is no hindrance."""
    return Value(
        [0.0, *own_factor], [[0.0] * len(OUTCOMES), *([1.0, *row] for row in rival_factor)]
    )
