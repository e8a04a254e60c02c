"""The choice with the best chance of winning, given a forecast and what its outcomes are worth."""

from collections.abc import Sequence
from math import prod
from operator import getitem, mul

from game.bulimia.bots.choices import Choice
from game.bulimia.bots.evaluation import Value
from game.bulimia.bots.forecast import Forecast, Spread
from game.bulimia.bots.styles import OUTCOMES, place_of
from game.bulimia.cards import Card
from game.core.bots import Work

CHOICES_A_SLICE = 120


def best(choices: Sequence[Choice], me: int, spreads: Forecast, value: Value) -> Work[Choice]:
    """The choice that gives the bot its best chance of winning.

    Piles are taken as independent, so a choice's chance is a sum of products. The sum is over the
    bot's own outcomes, and each product has a factor for every lady's card.
    """
    kept = {card: _counts(spread) for card, spread in spreads[me].items()}
    mine = [place for place in range(len(OUTCOMES)) if any(c[place] for c in kept.values())]

    def own_factors(counts: list[int]) -> list[float]:
        return [counts[place] * value.own_factor[place] for place in mine]

    def rival_factors(counts: list[int]) -> list[float]:
        return [sum(map(mul, counts, value.rival_factor[place])) for place in mine]

    factors: list[dict[Card, list[float]]] = []
    for seat, by_card in spreads.items():
        factors_of = own_factors if seat == me else rival_factors
        factors.append({card: factors_of(_counts(spread)) for card, spread in by_card.items()})
        yield

    scores: list[float] = []
    for start in range(0, len(choices), CHOICES_A_SLICE):
        scores += (
            sum(map(prod, zip(*map(getitem, factors, choice), strict=True)))
            for choice in choices[start : start + CHOICES_A_SLICE]
        )
        yield
    return choices[scores.index(max(scores))]


def _counts(spread: Spread) -> list[int]:
    counts = [0] * len(OUTCOMES)
    for outcome, count in spread.items():
        counts[place_of(outcome)] += count
    return counts
