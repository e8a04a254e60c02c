"""The worth of a position to every side at once."""

from dataclasses import replace

from game.core.bots import Work
from game.core.tuples import with_item
from game.gutbuster.moves import Bank
from game.gutbuster.solver.between_turns import worth_between_turns
from game.gutbuster.solver.turn import EaterStatus, ended
from game.gutbuster.solver.worth import best_move, in_units, worth, worth_of_moves
from game.gutbuster.state import Eater, State, Turn


def worth_to_sides(state: State) -> Work[tuple[float, ...]]:
    """The position's worth to each side.

    Chances add up to one: the rivals share what the side in play leaves.
    """
    sides = state.sides
    if state.unopposed:
        return ((yield from worth(state)),)
    if state.outcome:
        won = [side[0] in state.outcome.winners for side in sides]
        return tuple(has_won / sum(won) for has_won in won)
    seat, chance = state.turn.seat, in_units(state, (yield from worth(state)))
    if len(sides) == 2:
        return tuple(chance if seat in side else 1 - chance for side in sides)
    later = yield from _between_turns(state)
    claims = {
        side: worth_between_turns(later, side[0])[0] + 1e-12 for side in sides if seat not in side
    }
    share = (1 - chance) / sum(claims.values())
    return tuple(claims[side] * share if side in claims else chance for side in sides)


def _between_turns(state: State) -> Work[State]:
    """The position between turns that is most like this one.

    That is the one after the Bank that the player will make, or else the start of a fresh turn with
    the unbanked bites added to the score.
    """
    turn, eater, target = state.turn, state.eater, state.options.target
    reaches = target and not state.finale and eater.score + turn.bites >= target
    if reaches or (state.actors and best_move(state, (yield from worth_of_moves(state))) == Bank()):
        return ended(state, EaterStatus(eater.tokens, eater.sweating), turn.bites)
    eaters = with_item(state.eaters, turn.seat, Eater(eater.score + turn.bites, eater.tokens))
    return replace(state, eaters=eaters, turn=Turn(turn.seat, turn.round))
