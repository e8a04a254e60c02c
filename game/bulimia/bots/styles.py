"""The kinds of player that a bot can imagine her rivals to be.

All of them serve themselves first and then the others, nearest the ideal first, each time drawing
from the cards left with odds set by their appeal. They differ in what appeals to them.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import exp

from game.bulimia.bots import fitted
from game.bulimia.bots.baselines import distance_after
from game.bulimia.bots.packed import CODES
from game.bulimia.cards import Card
from game.bulimia.pile import FATAL

WEIGHTS = range(FATAL + 5, 255, 5)  # the fitted tables have an entry for each
UNIT = 20  # and hold natural logarithms, in twentieths

Table = Sequence[Sequence[int]]
Appeal = dict[int, float]  # by the card's code
# From a lady's weight, whether she is the sender, and whether this may be the last turn,
# to the logarithm of each card's appeal.
Taste = Callable[[int, bool, bool], Sequence[float]]


@dataclass(frozen=True, eq=False)
class Style:
    taste: Taste
    prospects: Sequence[Table]  # in such company, by turns to go: her own row, and a rival's

    def appeal(self, weight: int, own: bool, last: bool) -> Appeal:
        return dict(zip(CODES.values(), map(exp, self.taste(weight, own, last)), strict=True))


def place_of(weight: int) -> int:
    """In the fitted tables."""
    return WEIGHTS.index(min(weight, WEIGHTS[-1]))


def no_taste(_weight: int, _own: bool, _last: bool) -> Sequence[float]:
    return [0.0] * len(CODES)


def plain_taste(keenness: float, weight: int, own: bool, _last: bool) -> Sequence[float]:
    """Judge each card as if it were the whole pile, as the greedy baseline does."""
    return [(-keenness if own else keenness) * harm for harm in _harms(weight)]


def learned_taste(
    tables: Mapping[tuple[bool, bool], Table], weight: int, own: bool, last: bool
) -> Sequence[float]:
    return [liking / UNIT for liking in tables[own, last][place_of(weight)]]


@lru_cache(maxsize=128)
def _harms(weight: int) -> tuple[int, ...]:
    distances = [distance_after(weight, card) for card in Card]
    return tuple(distance - min(distances) for distance in distances)


STYLES = {
    "random": Style(no_taste, fitted.PROSPECTS["random"]),
    "casual": Style(partial(plain_taste, 0.12), fitted.PROSPECTS["casual"]),
    "greedy": Style(partial(plain_taste, 1.0), fitted.PROSPECTS["greedy"]),
    "shrewd": Style(partial(learned_taste, fitted.TASTES), fitted.PROSPECTS["shrewd"]),
}
