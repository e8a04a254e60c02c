"""A side's chance of winning, between two turns: against each rival alone, then against all.

Where that is not exact, it is a first guess, which `correction` puts right.
"""

from math import prod, sqrt

from game.gutbuster import value_files
from game.gutbuster.solver import correction, final_round
from game.gutbuster.solver.forecast import (
    Forecast,
    Forecasts,
    finishing,
    forecast,
    pace,
    repliers,
    turn_variance,
    wait,
)
from game.gutbuster.solver.situation import nearness, situation
from game.gutbuster.state import TARGET, TEAM_TARGET, State

SHARPNESS = 1.8  # log-odds for a lead of one standard deviation, as in a logistic curve
MOST_DEPENDENCE = 6.0  # more could overflow
LEAST_CHANCE = 1e-9  # keeps a lost duel from dividing by zero


def chances(state: State, seat: int, extras: range) -> list[float]:
    forecasts = {side: forecast(state, side) for side in state.sides}
    guesses = first_guesses(state, seat, forecasts, extras)
    if needs_no_correction(state, forecasts):
        return guesses
    near, seen = nearness(state, seat, extras), situation(state, seat, forecasts)
    return _bounded(correction.corrected(guesses, near, seen), state, seat, extras)


def is_solved_duel(state: State) -> bool:
    options = state.options
    plain = not (options.spicy or options.speed_eater)
    return plain and len(state.eaters) == 2 and value_files.is_race(state)


def needs_no_correction(state: State, forecasts: Forecasts) -> bool:
    """Whether the first guess can stand without the fitted correction.

    The value files hold the game for two and any game's last turn. A race's final round is worked
    out from them.
    """
    if is_solved_duel(state) or final_round.is_final_round(state):
        return True
    return _turns_left(forecasts) <= 1


def _turns_left(forecasts: Forecasts) -> int:
    return sum(side.turns for side in forecasts.values())


def first_guesses(state: State, seat: int, forecasts: Forecasts, extras: range) -> list[float]:
    own = forecasts[state.side_of(seat)]
    rivals = {side: other for side, other in forecasts.items() if seat not in side}
    if value_files.is_race(state) and not state.finale:
        duels = [_in_race(state, seat, rival, extras) for (rival,) in rivals]
        return _against_all(duels, own, list(rivals.values()))
    if final_round.is_final_round(state) and _turns_left(forecasts) > 1:
        return final_round.chances(state, seat, extras)
    others = [other for other in rivals.values() if other.turns]
    finished = sorted(other for other in rivals.values() if not other.turns)
    others += finished[-1:] if own.turns else finished  # to pass the best of them is to pass all
    duel = _in_team_race if state.options.target and not state.finale else _in_turns_left
    return _against_all([duel(state, own, other, extras) for other in others], own, others)


def _bounded(estimates: list[float], state: State, seat: int, extras: range) -> list[float]:
    """The estimates, held to a bound that applies when no rival could reply.

    The next player then wins at least as often as that player reaches the target.
    """
    mover = state.turn.seat
    if state.finale or state.options.ambassador or repliers(state, mover):
        return estimates
    if mover in state.side_of(seat):
        return list(map(max, estimates, finishing(state, mover, extras)))
    (finish,) = finishing(state, mover)
    return [min(estimate, 1 - finish) for estimate in estimates]


def _against_all(duels: list[list[float]], own: Forecast, others: list[Forecast]) -> list[float]:
    """The chance of beating every rival, from the chance of beating each (a Clayton copula).

    The duels share the side's own luck, so they tend to go the same way. With a dependence of 0 its
    score is final and the chances multiply. With 1, equals share.
    """
    if len(duels) == 1:
        return duels[0]
    if not own.turns:
        return list(map(prod, zip(*duels, strict=True)))
    theirs = sum(other.variance for other in others) / len(others)
    dependence = min(sqrt(own.variance / theirs), MOST_DEPENDENCE)
    terms = [[(chance + LEAST_CHANCE) ** -dependence for chance in duel] for duel in duels]
    spare, power = len(duels) - 1, -1 / dependence
    return [(total - spare) ** power for total in map(sum, zip(*terms, strict=True))]


def _in_race(state: State, seat: int, rival: int, extras: range) -> list[float]:
    """The chance against one rival, from the solved game for two. A skip passes the move."""
    own, other = state.eaters[seat], state.eaters[rival]
    scores = slice(own.score + extras.start, own.score + extras.stop, extras.step)

    def moving(tokens: int = own.tokens) -> list[float]:
        plane = value_files.duel(state.options, seat > rival, tokens, other.tokens)
        return [units / value_files.DUEL_UNITS for units in plane[other.score :: TARGET][scores]]

    def waiting(tokens: int = other.tokens) -> list[float]:
        plane = value_files.duel(state.options, rival > seat, tokens, own.tokens)
        row = plane[other.score * TARGET : (other.score + 1) * TARGET]
        return [1 - units / value_files.DUEL_UNITS for units in row[scores]]

    # Whoever moves twice running may also stake every token on a finish, if it will stand.
    match (wait(state, seat) < wait(state, rival)) + other.sweating - own.sweating:
        case 0:
            return waiting()
        case 1:
            return moving()
        case 2 if _faces_other_tokens(state, seat, rival):
            return [1 - _again(1 - w, 1 - m) for w, m in zip(waiting(), moving(), strict=True)]
        case 2:
            ways = zip(waiting(), moving(), finishing(state, seat, extras), moving(0), strict=True)
            return [1 - min(_again(1 - w, 1 - m), (1 - f) * (1 - spent)) for w, m, f, spent in ways]
        case _ if _faces_other_tokens(state, rival, seat):
            return list(map(_again, moving(), waiting()))
        case _:
            (finish,) = finishing(state, rival)
            chances = zip(moving(), waiting(), waiting(0), strict=True)
            return [min(_again(m, w), (1 - finish) * spent) for m, w, spent in chances]


def _faces_other_tokens(state: State, finisher: int, rival: int) -> bool:
    """Whether anyone but this rival would have a token to reply to the finisher with."""
    return any(other != rival and state.eaters[other].tokens for other in repliers(state, finisher))


def _again(before: float, after: float) -> float:
    """A chance that a rival's turn cut from `before` to `after`, cut as much once more."""
    return after * after / before if after < before else after


def _in_team_race(state: State, own: Forecast, other: Forecast, extras: range) -> list[float]:
    """A logistic curve in the lead to expect, flatter the further off the target is."""
    lead, per_bite = own.score - other.score, turn_variance(state) / pace(state)
    variance, to_go = own.variance + other.variance, TEAM_TARGET - other.banked
    spreads = [variance + per_bite * min(TEAM_TARGET - own.banked - e, to_go) for e in extras]
    return [
        correction.logistic(SHARPNESS * (lead + extra) / sqrt(spread))
        for extra, spread in zip(extras, spreads, strict=True)
    ]


def _in_turns_left(state: State, own: Forecast, other: Forecast, extras: range) -> list[float]:
    """A logistic curve in the lead to expect, flatter the more is left to chance."""
    if own.turns + other.turns <= 1:
        return _in_last_turn(state, own, other, extras)
    lead, slope = own.score - other.score, SHARPNESS / sqrt(own.variance + other.variance)
    curve = [correction.logistic(slope * (lead + extra)) for extra in extras]
    if own.turns and other.turns:
        return curve
    level = other.banked - own.banked  # a side that has no turn left and trails has lost
    pairs = zip(extras, curve, strict=True)
    if own.turns:
        return [1 if extra > level else chance for extra, chance in pairs]
    return [0 if extra < level else chance for extra, chance in pairs]


def _in_last_turn(state: State, own: Forecast, other: Forecast, extras: range) -> list[float]:
    """The chance against one rival when at most one of the two has a turn left."""
    lead, catch_up = own.banked - other.banked, value_files.solo(state.options).catch_up
    if own.turns:
        return _clamped([0, *catch_up[own.tokens][::-1], 1], lead + len(catch_up[0]), extras)
    caught = catch_up[other.tokens] if other.turns else [0.5]
    return [1 - chance for chance in _clamped([1, *caught, 0], lead + 1, extras)]


def _clamped(line: list[float], start: int, extras: range) -> list[float]:
    """`line[start + extra]` for each extra, where the line's two ends go on for ever."""
    last = len(line) - 1
    places = range(start + extras.start, start + extras.stop, extras.step)
    return [line[0 if place < 0 else last if place > last else place] for place in places]
