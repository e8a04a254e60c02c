"""Which choice gives the best chance of winning the game, given a forecast of this turn."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import exp, prod
from operator import getitem, mul
from typing import NamedTuple

from game.bulimia.bots.beliefs import Beliefs
from game.bulimia.bots.choices import Choice
from game.bulimia.bots.forecast import Forecast, Spread
from game.bulimia.bots.styles import UNIT, WEIGHTS
from game.bulimia.pile import FATAL, IDEAL
from game.bulimia.view import View
from game.core.bots import Work

DISTANCES = range(0, 155, 5)  # from the ideal; any greater counts as the last
TIE = 0.35  # the chance of going on to win from a shared first place
CHOICES_A_SLICE = 180

ByWeight = dict[int, float]  # a figure for each of WEIGHTS


class Verdict(NamedTuple):
    choice: Choice
    chance: float  # of winning the game


def judge(
    view: View, beliefs: Beliefs, spreads: Forecast, choices: Sequence[Choice]
) -> Work[Verdict]:
    """Before the last turn each weight has a fitted strength, and her chance is her share."""
    if view.turn >= view.turns:
        return (yield from judge_as_last_turn(view, spreads, choices))
    own, rival = _strengths(beliefs, view.turns - view.turn)
    threats = [
        {card: 0 if seat == view.seat else _mean(rival, spread) for card, spread in by_card.items()}
        for seat, by_card in spreads.items()
    ]
    yield

    def threat(choice: Choice) -> float:
        return float(sum(map(getitem, threats, choice)))

    # Whichever card she keeps, the rest are best spent on leaving her rivals weakest.
    place = view.living.index(view.seat)
    by_kept = {choice[place]: choice for choice in sorted(choices, key=threat, reverse=True)}
    yield

    def chance(choice: Choice) -> float:
        against = threat(choice)
        shares = {weight: strength / (strength + against) for weight, strength in own.items()}
        return _mean(shares, spreads[view.seat][choice[place]])

    return (yield from _best(list(by_kept.values()), chance))


def judge_as_last_turn(view: View, spreads: Forecast, choices: Sequence[Choice]) -> Work[Verdict]:
    """She wins from a distance if every rival ends farther off. Piles count as independent."""
    factors = []
    for seat, by_card in spreads.items():
        factor = _ends_at if seat == view.seat else _is_beaten_from
        factors.append({card: factor(spread) for card, spread in by_card.items()})
        yield

    def chance(choice: Choice) -> float:
        return float(sum(map(prod, zip(*map(getitem, factors, choice), strict=True))))

    return (yield from _best(choices, chance))


def _ends_at(spread: Spread) -> list[float]:
    """The chance that she ends alive at each of the distances."""
    shares, deals = [0.0] * len(DISTANCES), spread.total()
    for weight, count in spread.items():
        if weight > FATAL:
            shares[DISTANCES.index(min(abs(weight - IDEAL), DISTANCES[-1]))] += count / deals
    return shares


def _is_beaten_from(spread: Spread) -> list[float]:
    """The chance that she loses to a lady at each of the distances."""
    level = _ends_at(spread)
    return [1 - near + TIE * tied for near, tied in zip(accumulate(level), level, strict=True)]


def _strengths(beliefs: Beliefs, turns_to_go: int) -> tuple[ByWeight, ByWeight]:
    """Her own and a rival's, blended to suit the company she believes she is in."""
    company = {
        style: sum(belief[style] for belief in beliefs.values()) / len(beliefs)
        for style in next(iter(beliefs.values()))
    }

    def blend(side: int) -> ByWeight:
        rows = [style.prospects[turns_to_go - 1][side] for style in company]
        return {
            weight: exp(sum(map(mul, company.values(), logs)) / UNIT)
            for weight, *logs in zip(WEIGHTS, *rows, strict=True)
        }

    return blend(0), blend(1)


def _mean(figures: ByWeight, spread: Spread) -> float:
    """The dead count for nothing."""
    beyond = figures[WEIGHTS[-1]]
    alive = [
        figures.get(weight, beyond) * count for weight, count in spread.items() if weight > FATAL
    ]
    return sum(alive) / spread.total()


def _best(choices: Sequence[Choice], chance: Callable[[Choice], float]) -> Work[Verdict]:
    chances: list[float] = []
    for start in range(0, len(choices), CHOICES_A_SLICE):
        chances += map(chance, choices[start : start + CHOICES_A_SLICE])
        yield
    best = max(chances)
    return Verdict(choices[chances.index(best)], best)
