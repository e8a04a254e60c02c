"""A simple computer player: two dice, and bank at 20."""

from random import Random

from game.core.bots import Bots, Work
from game.core.record import LEVELS
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.rules import legal_moves
from game.gutbuster.state import Phase, State


def choose(state: State) -> Move:
    turn = state.turn
    if turn.phase is Phase.WAVERING:
        return Will() if turn.bites >= 10 else Bust()
    behind = state.side_score(turn.seat) + turn.bites <= state.score_to_beat(turn.seat)
    content = not behind if state.finale else turn.bites >= 20
    return Bank() if content and Bank() in legal_moves(state) else Roll(turn.dice or 2)


def think(state: State, _strategy: str, _rng: Random) -> Work[Move]:
    yield
    return choose(state)


BOTS = Bots(LEVELS, think, advise=lambda state: (choose(state), {}))
