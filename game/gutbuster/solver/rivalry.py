"""A side's chance of winning, between two turns: against each rival alone, then against all."""

from math import exp, prod, sqrt, tanh

from game.gutbuster import tables
from game.gutbuster.solver.forecast import Forecast, forecast, pace, turn_variance
from game.gutbuster.state import TARGET, TEAM_TARGET, State

SHARPNESS = 1.8  # log-odds for a lead of one standard deviation, as in a logistic curve

# Fitted so that an estimate agrees with a look one turn further on: see tools/calibration.py.
LAST_WORD = 0.16  # log-odds for moving last, and so knowing what is needed
LAST_WORD_LATE = 1.2  # more of the same, divided by the turns left
BOLDNESS = 1.25  # variance that a trailing side adds, per bite behind and bite of pace
TEAM_LAST_WORD = 0.2
TEAM_HEAD_START = 0.53  # in turns, for moving next under Last Call
TEAM_DOUBT = 2.3  # turns' worth of variance for each turn still needed to reach the target
TEAM_SPREAD = 2.0  # a team race is this much less certain than the turns it is sure to have
LATE_SEAT = 0.5  # the log of how much kinship grows from the first seat to the last
MOVING_SOON = 0.17  # and from the longest wait to none
MOST_KINSHIP = 6.0

LEAST_CHANCE = 1e-9  # keeps a lost duel from dividing by zero


def chances(state: State, seat: int, extras: range) -> list[float]:
    side = state.side_of(seat)
    rivals = [rival for rival in state.sides if rival != side]
    own, others = forecast(state, side), [forecast(state, rival) for rival in rivals]
    theirs = sum(other.variance for other in others) / len(others)
    kinship = min(sqrt(own.variance / (theirs or 1)), MOST_KINSHIP)
    if tables.is_race(state) and not state.finale:
        duels = [_in_race(state, seat, rival, extras) for (rival,) in rivals]
        return _against_all(duels, kinship * _initiative(state, seat))
    duels = [
        _in_last_turn(state, side, rival, own, other, extras)
        if own.turns + other.turns <= 1 and (state.finale or state.options.ambassador)
        else _by_forecast(state, own, other, extras)
        for rival, other in zip(rivals, others, strict=True)
    ]
    return _against_all(duels, kinship)


def _initiative(state: State, seat: int) -> float:
    """A late seat, and one that moves soon, can settle all her duels with one good turn."""
    if state.options.last_call:
        return 1
    rivals, wait = len(state.eaters) - 1, (seat - state.turn.seat) % len(state.eaters)
    return exp(LATE_SEAT * (seat / rivals - 0.5) + MOVING_SOON * (0.5 - wait / rivals))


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
    """From the solved game for two. A skip passes the move, and shifts the odds as that does."""
    own, other = state.eaters[seat], state.eaters[rival]
    scores = slice(own.score + extras.start, own.score + extras.stop, extras.step)

    def moving() -> list[float]:
        plane = tables.duel(state.options, seat > rival, own.tokens, other.tokens)
        return [units / tables.DUEL_UNITS for units in plane[other.score :: TARGET][scores]]

    def waiting() -> list[float]:
        plane = tables.duel(state.options, rival > seat, other.tokens, own.tokens)
        row = plane[other.score * TARGET : (other.score + 1) * TARGET]
        return [1 - units / tables.DUEL_UNITS for units in row[scores]]

    waits = [(place - state.turn.seat) % len(state.eaters) for place in (seat, rival)]
    match (waits[0] < waits[1]) + other.sweating - own.sweating:
        case 0:
            return waiting()
        case 1:
            return moving()
        case 2:  # she moves twice running
            return [1 - _again(1 - w, 1 - m) for w, m in zip(waiting(), moving(), strict=True)]
        case _:  # her rival does
            return list(map(_again, moving(), waiting()))


def _again(before: float, after: float) -> float:
    """A chance that a rival's turn cut from `before` to `after`, cut as much once more."""
    return after * after / before if after < before else after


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
    """A logistic curve in the lead to expect, flatter the more is left to chance."""
    lead, variance, bites = own.score - other.score, own.variance + other.variance, pace(state)
    last = 1 if own.last_word > other.last_word else -1
    if state.finale or state.options.ambassador:
        edge = last * (LAST_WORD + LAST_WORD_LATE / (own.turns + other.turns))
        variances = [variance] * len(extras)
    else:  # teams, who play on until one reaches the target
        edge = 0 if state.options.last_call else last * TEAM_LAST_WORD
        lead -= last * TEAM_HEAD_START * bites if state.options.last_call else 0
        doubt = TEAM_DOUBT * turn_variance(state) / bites
        to_go = [max(TEAM_TARGET - max(own.score + extra, other.score), 0) for extra in extras]
        variances = [TEAM_SPREAD * variance + doubt * distance for distance in to_go]
    return [
        _logistic(edge + SHARPNESS * ahead / sqrt(spread + BOLDNESS * bites * abs(ahead)))
        for ahead, spread in zip([lead + extra for extra in extras], variances, strict=True)
    ]


def _logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _clamped(line: list[float], start: int, extras: range) -> list[float]:
    """`line[start + extra]` for each extra, where the line's two ends go on for ever."""
    last = len(line) - 1
    places = range(start + extras.start, start + extras.stop, extras.step)
    return [line[0 if place < 0 else last if place > last else place] for place in places]
