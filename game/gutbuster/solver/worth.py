"""The worth of any position, and of each move in it, to the player whose turn it is."""

from game.core.bots import Work
from game.gutbuster import rules, value_files
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.solver.between_turns import unit_of, worth_between_turns
from game.gutbuster.solver.turn import worth_of_roll
from game.gutbuster.state import Phase, State

ALIKE = 1e-7  # worths closer than this differ only by rounding


def worth_of_moves(state: State) -> Work[dict[Move, float]]:
    yield from value_files.unpack(state)
    worths: dict[Move, float] = {}
    for move in rules.legal_moves(state):
        match move:
            case Roll(dice):
                worths[move] = yield from worth_of_roll(state, dice)
            case Will():
                worths[move] = yield from worth(rules.apply(state, move)[0])
            case Bank() | Bust():
                (worths[move],) = worth_between_turns(rules.apply(state, move)[0], state.turn.seat)
    yield
    return worths


def worth(state: State) -> Work[float]:
    yield from value_files.unpack(state)
    if state.outcome:
        return worth_between_turns(state, state.turn.seat)[0]
    if state.turn.phase is Phase.THROWING:
        return (yield from worth_of_roll(state, state.turn.dice or 0))
    return max((yield from worth_of_moves(state)).values())


def in_units(state: State, worth: float) -> float:
    """A worth in the unit that is shown: a chance, a final score, or the game's rounds."""
    match unit_of(state):
        case "chance":
            return min(max(worth, 0.0), 1.0)
        case "bites":
            return worth
        case "rounds":
            return -worth


def best_move(state: State, worths: dict[Move, float]) -> Move:
    """The move of the highest worth.

    Among equals it prefers Bank, or the most dice if the game is lost.
    """
    top = max(worths.values())
    equals = [move for move, value in worths.items() if value > top - ALIKE]
    if unit_of(state) == "chance" and top < ALIKE:
        return [move for move in equals if isinstance(move, Roll | Will)][-1]
    return Bank() if Bank() in equals else equals[0]
