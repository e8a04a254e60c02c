"""The hand-choosing aid: where each lady is likely to end this turn, as far as one seat can tell.

Rivals choose without seeing her cards and piles resolve apart, so what she gives to one lady
changes nothing for another. One forecast a hand therefore answers for every arrangement of it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.bulimia.bots.beliefs import infer
from game.bulimia.bots.forecast import Spread, forecast
from game.bulimia.cards import Card
from game.bulimia.pile import FATAL
from game.bulimia.view import View
from game.core.bots import Work

DEALS = 400


class Range(NamedTuple):
    """Her weight after this turn, alive or not. Wasting away counts as ending at `FATAL`."""

    low: int  # the 10th percentile
    middle: int
    high: int  # the 90th
    death: float  # the chance, from 0 to 1


@dataclass(frozen=True)
class Outlook:
    ranges: Mapping[tuple[int, Card | None], Range]

    def range_for(self, seat: int, card: Card | None) -> Range:
        """For a living lady given that card from the hand, or, with None, any one of its cards."""
        return self.ranges[seat, card]


def outlook(view: View) -> Work[Outlook]:
    """The same view always gives the same figures. It must hold a hand."""
    beliefs = yield from infer(view)
    spreads = yield from forecast(view, beliefs, DEALS, Random(0))
    ranges: dict[tuple[int, Card | None], Range] = {}
    for seat, by_card in spreads.items():
        ranges |= {(seat, card): _range(spread) for card, spread in by_card.items()}
        ranges[seat, None] = _range(sum((by_card[card] for card in view.hand), Spread()))
        yield
    return Outlook(ranges)


def _range(spread: Spread) -> Range:
    weights = sorted(map(abs, spread.elements()))
    low, middle, high = (weights[len(weights) * tenths // 10] for tenths in (1, 5, 9))
    deaths = sum(count for outcome, count in spread.items() if outcome <= FATAL)
    return Range(low, middle, high, deaths / len(weights))
