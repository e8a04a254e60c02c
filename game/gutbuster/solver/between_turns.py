"""The worth of a position between two turns."""

from typing import Literal

from game.gutbuster import value_files
from game.gutbuster.solver import win_chance
from game.gutbuster.solver.forecast import forecast
from game.gutbuster.state import State

Unit = Literal["chance", "bites", "rounds"]


def unit_of(state: State) -> Unit:
    if not state.unopposed:
        return "chance"
    return "bites" if state.options.ambassador else "rounds"


def is_exact(state: State) -> bool:
    """Whether this game is solved, rather than estimated."""
    if state.unopposed:  # in Ambassador, team-mates cannot affect each other
        return len(state.eaters) == 1 or state.options.ambassador
    return win_chance.is_solved_duel(state)


def worth_between_turns(state: State, seat: int, extras: range = range(1)) -> list[float]:
    """The position's worth to this seat's side, with each of `extras` added to its score.

    The extras must not be what takes the side to the target.
    """
    match unit_of(state):
        case "chance":
            return win_chance.chances(state, seat, extras)
        case "bites":
            expected = forecast(state, state.side_of(seat)).score
            return [expected + extra for extra in extras]
        case "rounds":
            return [-rounds for rounds in _final_rounds(state, extras)]


def _final_rounds(state: State, extras: range) -> list[float]:
    if state.finale:
        return [state.finale.round] * len(extras)
    to_go = (state.options.target or 0) - state.side_score(0)
    expected_turns = value_files.solo(state.options).expected_turns[
        sum(eater.tokens for eater in state.eaters)
    ]
    turns, rounds_done = [expected_turns[to_go - extra] for extra in extras], state.turn.round - 1
    if len(state.eaters) == 1:
        return [rounds_done + count for count in turns]
    skips = sum(eater.sweating for eater in state.eaters)
    return [rounds_done + _shared_rounds(count, state.turn.seat, skips) for count in turns]


def _shared_rounds(turns: float, seat: int, skips: int) -> float:
    """The rounds that a team of two needs for so many turns.

    The pair is treated as one eater with all their tokens. If it finishes in seat 0, the round's
    other half is wasted: `odd` is the chance of an odd count, were each turn alike.
    """
    odd = turns / (2 * turns - 1)
    return (seat + turns + skips * (1 - 1 / turns) + (1 - odd if seat else odd)) / 2
