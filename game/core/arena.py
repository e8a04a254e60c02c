"""Seeded matches between bots, with the seats rotated."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.core.bots import Bots, finish
from game.core.rules import Outcome, Rules, State

Z_95 = 1.96


class Estimate(NamedTuple):
    """A mean with its 95% interval."""

    mean: float
    low: float
    high: float


class Results(NamedTuple):
    win_rates: dict[str, Estimate]  # of one seat playing that strategy
    marks: dict[str, Estimate]  # bites or rounds, where the game ends with a mark


def play_games(
    rules: Rules[Any, Any],
    bots: Bots[Any, Any],
    options: Mapping[str, Any],
    line_up: Sequence[str],
    games: int,
    seed: int,
) -> Results:
    """Play the games. Winners who tie, or share a team, split the win between them."""
    shares: defaultdict[str, list[float]] = defaultdict(list)
    marks: defaultdict[str, list[float]] = defaultdict(list)
    for game in range(games):
        shift = game % len(line_up)
        seating = [*line_up[shift:], *line_up[:shift]]
        winners, _, mark = play_out(rules, bots, options, seating, f"{seed}/{game}")
        for strategy in dict.fromkeys(line_up):
            won = sum(seating[seat] == strategy for seat in winners) / max(len(winners), 1)
            shares[strategy].append(won / line_up.count(strategy))
        if mark:
            marks[mark.unit].append(mark.value)
    return Results(
        {strategy: _rate(values) for strategy, values in shares.items()},
        {unit: _estimate(values) for unit, values in marks.items()},
    )


def play_out(
    rules: Rules[State, Any],
    bots: Bots[Any, Any],
    options: Mapping[str, Any],
    seating: Sequence[str],
    seed: str,
) -> Outcome:
    """The outcome of one seeded game between these strategies."""
    chance_rng, bot_rng = Random(f"{seed}/luck"), Random(f"{seed}/whim")
    state = rules.start(options, len(seating))
    while (outcome := state.outcome) is None:
        if state.actors:
            seat = state.actors[0]
            move = finish(bots.think(rules.view(state, seat), seating[seat], bot_rng))
        else:
            move = rules.chance(state, chance_rng)
        state, _ = rules.apply(state, move)
    return outcome


def _estimate(values: Sequence[float]) -> Estimate:
    mean, margin = fmean(values), Z_95 * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def _rate(values: Sequence[float]) -> Estimate:
    mean, low, high = _estimate(values)
    return Estimate(mean, max(low, 0), min(high, 1))
