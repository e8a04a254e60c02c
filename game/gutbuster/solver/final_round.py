"""A race's final round between single players, worked back from its last turn.

Only the leading score matters to those still to play. Each of these chasers throws until past it,
by the margin that best holds off the later chasers. A chaser with a token left goes on until it is
spent. The `solo` file gives the chance of getting so far.
"""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.gutbuster import value_files
from game.gutbuster.solver.forecast import turns_to_come, wait
from game.gutbuster.state import Eater, Options, State

SCORES = range(500)  # any higher is as safe as the last of these
USUAL_EXCESS = 2  # bites by which the last throw of a turn passes its goal


class Chase(NamedTuple):
    """The turns of some chasers. The list is by the leading score before them."""

    goal: int  # the least that the first of them will bank, whoever leads
    holding: list[float]  # the chance that none of them passes it


def is_final_round(state: State) -> bool:
    return state.finale is not None and value_files.is_race(state)


def chances(state: State, seat: int, extras: range) -> list[float]:
    options, eaters = state.options, state.eaters
    order = sorted(range(len(eaters)), key=lambda other: wait(state, other))
    to_play = [other for other in order if turns_to_come(state, other)]
    chasers, own = tuple(eaters[other] for other in to_play), eaters[seat]
    rivals = [eaters[other].score for other in order if other != seat]
    lead, scores = max(rivals), (own.score + extra for extra in extras)
    if seat in to_play:
        place = to_play.index(seat)
        before, after = chasers[:place], chasers[place + 1 :]
        return [_winning(options, lead, before, (Eater(s, own.tokens), *after)) for s in scores]
    holding, top, tied = _chase(options, chasers).holding, SCORES[-1], rivals.count(lead) + 1
    return [
        0 if score < lead else holding[min(score, top)] / (tied if score == lead else 1)
        for score in scores
    ]


@lru_cache(maxsize=8)
def _chase(options: Options, chasers: tuple[Eater, ...]) -> Chase:
    if not chasers:
        return Chase(0, [1.0] * len(SCORES))
    first, later = chasers[0], _chase(options, chasers[1:]).holding
    # A margin is only a risk once the chaser's tokens are gone.
    unaided = _reaching(options, first.score, tokens=0)
    worths = list(map(mul, unaided, later[USUAL_EXCESS:]))
    goal, reaching = worths.index(max(worths)), _reaching(options, first.score, first.tokens)
    passing = [reaching[goal]] * goal + reaching[goal:]
    return Chase(goal, [(1 - passes) * holds for passes, holds in zip(passing, later, strict=True)])


def _winning(
    options: Options, lead: int, before: tuple[Eater, ...], chasers: tuple[Eater, ...]
) -> float:
    """The winning chance of the first of `chasers`, who plays after those in `before`."""
    leads, everyone = [0.0] * len(SCORES), before + chasers
    leads[min(lead, SCORES[-1])] = 1
    for place in range(len(before) + 1):
        kept, taken = _turn(options, everyone[place:], leads)
        leads = [a + b for a, b in zip(kept, taken, strict=True)]
    return float(sum(map(mul, taken, _chase(options, chasers[1:]).holding)))


def _turn(
    options: Options, chasers: tuple[Eater, ...], leads: list[float]
) -> tuple[list[float], list[float]]:
    """The chance of each leading score after the first chaser's turn, as two lists.

    The first is for a lead that survives the turn, and the second for one that the chaser banks.
    """
    first, least = chasers[0], _chase(options, chasers).goal
    reaching = _reaching(options, first.score, first.tokens)
    with_a_token = [*_reaching(options, first.score, first.tokens - 1), 0]
    goals = [0.0] * least + [sum(leads[: least + 1]), *leads[least + 1 :]]
    taken, lower_goals = [0.0] * len(SCORES), 0.0
    for score, chance in enumerate(goals):
        lower_goals += chance
        stops = chance * (reaching[score] - with_a_token[score])
        runs_out = lower_goals * (with_a_token[score] - with_a_token[score + 1])
        taken[min(score + USUAL_EXCESS, SCORES[-1])] += stops + runs_out
    return [chance * (1 - reaching[max(s, least)]) for s, chance in enumerate(leads)], taken


def _reaching(options: Options, score: int, tokens: int) -> list[float]:
    """For each leading score, the chance of passing it in one turn from `score`."""
    if tokens < 0:
        return [0.0] * len(SCORES)
    return ([1.0] * score + value_files.solo(options).catch_up[tokens])[: len(SCORES)]
