"""Where a side's score is heading, over the turns it has left."""

from typing import NamedTuple

from game.gutbuster import value_files
from game.gutbuster.state import AMBASSADOR_ROUNDS, State

# A race has no set length. With under two rounds, a player with the sweats would have no turn in
# which to spend any tokens.
RACE_ROUNDS = 2
TURN_VARIANCE = 2.5  # roughly, as a multiple of the squared bites in an average turn


class Forecast(NamedTuple):
    score: float
    banked: int
    variance: float
    turns: int
    tokens: int  # of those who have a turn to spend them in


Forecasts = dict[tuple[int, ...], Forecast]  # by side


def forecast(state: State, side: tuple[int, ...]) -> Forecast:
    expected_bites = value_files.solo(state.options).expected_bites
    banked = sum(state.eaters[seat].score for seat in side)
    score, variance, all_turns, tokens = float(banked), 0.0, 0, 0
    for seat in side:
        if turns := turns_to_come(state, seat):
            held = state.eaters[seat].tokens
            for_a_token = expected_bites[1][turns] - expected_bites[0][turns]
            score += expected_bites[held][turns]
            variance += turns * turn_variance(state) + held * for_a_token**2
            all_turns += turns
            tokens += held
    return Forecast(score, banked, variance, all_turns, tokens)


def finishing(state: State, seat: int, extras: range = range(1)) -> list[float]:
    """The seat's chance of reaching the target in one turn, with each of `extras` banked first."""
    catch_up = value_files.solo(state.options).catch_up[state.eaters[seat].tokens]
    to_go = (state.options.target or 0) - state.side_score(seat)
    return [catch_up[to_go - extra - 1] for extra in extras]


def pace(state: State) -> float:
    """The bites in an average turn without tokens."""
    return value_files.solo(state.options).expected_bites[0][AMBASSADOR_ROUNDS] / AMBASSADOR_ROUNDS


def turn_variance(state: State) -> float:
    return TURN_VARIANCE * pace(state) ** 2


def turns_to_come(state: State, seat: int) -> int:
    turn = state.turn
    if state.outcome:
        return 0
    if state.options.ambassador:
        turns = AMBASSADOR_ROUNDS - turn.round + (seat >= turn.seat)
    elif state.finale:
        turns = int(wait(state, seat) <= state.finale.turns_left)
    else:
        turns = RACE_ROUNDS + (0 < turn.seat <= seat and not state.options.last_call)
    return max(turns - state.eaters[seat].sweating, 0)


def repliers(state: State, seat: int) -> list[int]:
    """The rivals who would get another turn if this seat banked the target in its next."""
    side, own_wait = state.side_of(seat), wait(state, seat)
    return [
        rival
        for rival, eater in enumerate(state.eaters)
        if rival not in side
        and (state.options.last_call or rival > seat)
        and not (eater.sweating and wait(state, rival) > own_wait)
    ]


def wait(state: State, seat: int) -> int:
    """The number of seats that play before this one."""
    return (seat - state.turn.seat) % len(state.eaters)
