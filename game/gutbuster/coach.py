"""What each choice is worth, which is best, and why."""

from dataclasses import dataclass

from game.core.bots import Work
from game.gutbuster.moves import Move
from game.gutbuster.reasons import Reason, explain
from game.gutbuster.solver.between_turns import Unit, is_exact, unit_of
from game.gutbuster.solver.worth import best_move, in_units, worth_of_moves
from game.gutbuster.state import State


@dataclass(frozen=True)
class Appraisal:
    exact: bool
    unit: Unit  # the mover's side's chance, its final score, or the round in which it finishes
    values: dict[Move, float]  # for every legal move, with best play after it
    best: Move
    reason: Reason


def appraise(state: State) -> Work[Appraisal]:
    """The value of each legal move for the seat to act, the best move, and the reason for it."""
    worths = yield from worth_of_moves(state)
    best = best_move(state, worths)
    values = {move: in_units(state, worth) for move, worth in worths.items()}
    return Appraisal(is_exact(state), unit_of(state), values, best, explain(state, worths, best))
