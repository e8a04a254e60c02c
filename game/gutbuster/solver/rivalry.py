"""A side's chance of winning, between two turns: against each rival alone, then against all."""

from math import prod, sqrt, tanh

from game.gutbuster import tables
from game.gutbuster.solver.forecast import Forecast, forecast, pace, turn_variance
from game.gutbuster.state import TARGET, TEAM_TARGET, State

SHARPNESS = 1.8  # log-odds for a lead of one standard deviation
LAST_WORD = 0.3  # log-odds for moving last, and so knowing what is needed
RACE_KINSHIP = 1.0
MOST_KINSHIP = 3.0
LEAST_CHANCE = 1e-9


def chances(state: State, seat: int, extras: range) -> list[float]:
    side = state.side_of(seat)
    rivals = [rival for rival in state.sides if rival != side]
    if tables.is_race(state) and not state.finale:
        duels = [_in_race(state, seat, rival, extras) for (rival,) in rivals]
        return _against_all(duels, RACE_KINSHIP)
    own, others = forecast(state, side), [forecast(state, rival) for rival in rivals]
    duels = [
        _in_last_turn(state, side, rival, own, other, extras)
        if own.turns + other.turns <= 1 and (state.finale or state.options.ambassador)
        else _by_forecast(state, own, other, extras)
        for rival, other in zip(rivals, others, strict=True)
    ]
    theirs = sum(other.variance for other in others) / len(others)
    return _against_all(duels, min(own.variance / (theirs or 1), MOST_KINSHIP))


def _against_all(duels: list[list[float]], kinship: float) -> list[float]:
    """The duels share her own luck, so they tend to go the same way (a Clayton copula).

    With a kinship of 0 her score is final and the chances multiply. With 1, equals share equally.
    """
    if len(duels) == 1:
        return duels[0]
    if not kinship:
        return list(map(prod, zip(*duels, strict=True)))
    terms = [[(chance + LEAST_CHANCE) ** -kinship for chance in duel] for duel in duels]
    spare, power = len(duels) - 1, -1 / kinship
    return [(total - spare) ** power for total in map(sum, zip(*terms, strict=True))]


def _in_race(state: State, seat: int, rival: int, extras: range) -> list[float]:
    """From the solved game for two. A pending skip counts as one turn's bites."""
    own, other = state.eaters[seat], state.eaters[rival]
    boosted = other.score + round(pace(state)) * (own.sweating - other.sweating)
    rival_score = min(max(boosted, 0), TARGET - 1)
    waits = [(place - state.turn.seat) % len(state.eaters) for place in (seat, rival)]
    if waits[0] < waits[1]:
        plane = tables.duel(state.options, seat > rival, own.tokens, other.tokens)
        line = [units / tables.DUEL_UNITS for units in plane[rival_score::TARGET]]
    else:
        plane = tables.duel(state.options, rival > seat, other.tokens, own.tokens)
        row = plane[rival_score * TARGET :][:TARGET]
        line = [1 - units / tables.DUEL_UNITS for units in row]
    return _clamped(line, own.score + rival_score - boosted, extras)


def _in_last_turn(
    state: State,
    side: tuple[int, ...],
    rival: tuple[int, ...],
    own: Forecast,
    other: Forecast,
    extras: range,
) -> list[float]:
    """At most one of the two has a turn left."""
    lead = state.side_score(side[0]) - state.side_score(rival[0])
    chase = tables.solo(state.options).chase
    if own.turns:
        return _clamped([0, *chase[own.tokens][::-1], 1], lead + len(chase[0]), extras)
    caught = chase[other.tokens] if other.turns else [0.5]
    return [1 - chance for chance in _clamped([1, *caught, 0], lead + 1, extras)]


def _by_forecast(state: State, own: Forecast, other: Forecast, extras: range) -> list[float]:
    lead, variance = own.score - other.score, own.variance + other.variance
    edge = LAST_WORD if own.last_word > other.last_word else -LAST_WORD
    if state.finale or state.options.ambassador:
        slope = SHARPNESS / sqrt(variance)
        return [_logistic(edge + slope * (lead + extra)) for extra in extras]
    # Teams play on until one nears the target, and each bite to go adds to the uncertainty.
    doubt, edge = 2 * turn_variance(state) / pace(state), 0 if state.options.last_call else edge
    to_go = [max(TEAM_TARGET - max(own.score + extra, other.score), 0) for extra in extras]
    return [
        _logistic(edge + SHARPNESS * (lead + extra) / sqrt(variance + doubt * bites))
        for extra, bites in zip(extras, to_go, strict=True)
    ]


def _logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _clamped(line: list[float], start: int, extras: range) -> list[float]:
    """`line[start + extra]` for each extra, where the line's two ends go on for ever."""
    last = len(line) - 1
    places = range(start + extras.start, start + extras.stop, extras.step)
    return [line[0 if place < 0 else last if place > last else place] for place in places]
