"""The choice with the best chance of winning, given a forecast and what its outcomes are worth."""

from collections.abc import Callable, Mapping, Sequence
from math import prod
from operator import getitem, mul

from game.bulimia.bots.choices import Choice
from game.bulimia.bots.evaluation import Value
from game.bulimia.bots.forecast import Forecast, Spread
from game.bulimia.bots.styles import OUTCOMES, place_of
from game.bulimia.cards import Card
from game.core.bots import Work

CHOICES_A_SLICE = 120

# For each living seat and each card that may go there: a factor for each of the player's outcomes.
Factors = Sequence[Mapping[Card, Sequence[float]]]


def best(choices: Sequence[Choice], me: int, spreads: Forecast, value: Value) -> Work[Choice]:
    """The choice that gives the bot its best chance of winning."""
    factors = yield from factorise(me, spreads, value)
    return (yield from rank(choices, lambda choice: score(choice, factors)))[0]


def factorise(me: int, spreads: Forecast, value: Value) -> Work[Factors]:
    """What `score` needs to know of a forecast."""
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
    return factors


def score(choice: Choice, factors: Factors) -> float:
    """A choice's worth, summed over every way to take each lady's pile from one of the deals.

    Piles are taken as independent, so this is a sum of products. The sum is over the player's own
    outcomes, and each product has a factor for every lady's card.
    """
    return sum(map(prod, zip(*map(getitem, factors, choice), strict=True)))


def rank(choices: Sequence[Choice], merit: Callable[[Choice], float]) -> Work[list[Choice]]:
    """The choices, best first. Equals keep their order."""
    scores: dict[Choice, float] = {}
    for start in range(0, len(choices), CHOICES_A_SLICE):
        scores.update((it, merit(it)) for it in choices[start : start + CHOICES_A_SLICE])
        yield
    return sorted(choices, key=scores.__getitem__, reverse=True)


def _counts(spread: Spread) -> list[int]:
    counts = [0] * len(OUTCOMES)
    for outcome, count in spread.items():
        counts[place_of(outcome)] += count
    return counts
