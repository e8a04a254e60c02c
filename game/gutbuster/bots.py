"""The computer players. Only the expert reads value files: see `value_files.value_files_for`."""

from random import Random
from typing import Any

from game.core.bots import Bots, Work, finish
from game.core.record import LEVELS
from game.gutbuster import habits, rules
from game.gutbuster.moves import Move
from game.gutbuster.solver.between_turns import is_exact, unit_of
from game.gutbuster.solver.worth import best_move, in_units, worth_of_moves
from game.gutbuster.state import State

HABITS = {"easy": habits.easy, "normal": habits.normal, "baseline": habits.baseline}


def think(state: State, strategy: str, rng: Random) -> Work[Move]:
    if strategy in HABITS:
        return HABITS[strategy](state, rng)
    first, *others = rules.legal_moves(state)
    return best_move(state, (yield from worth_of_moves(state))) if others else first


def advise(state: State) -> tuple[Move, dict[str, Any]]:
    worths = finish(worth_of_moves(state))
    best = best_move(state, worths)
    value, unit = in_units(state, worths[best]), unit_of(state)
    if unit == "rounds":  # the command line gives the rounds left, this one included
        value -= state.turn.round - 1
    return best, {"exact": is_exact(state), "value": value, "unit": unit}


BOTS = Bots((*LEVELS, "baseline"), think, advise)
