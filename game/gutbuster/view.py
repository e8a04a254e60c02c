"""What a seat is told of a live contest. Dice have no secrets."""

from dataclasses import dataclass

from game.gutbuster.moves import Move
from game.gutbuster.race import Runner
from game.gutbuster.state import Stakes, State


@dataclass(frozen=True)
class SpectatorView:
    state: State
    before: State  # the state before the latest move
    stakes: Stakes | None  # while a 1 is showing
    bankable: bool  # whether the latest throw, if it lands well, allows a Bank
    unaided: bool  # the coach is not allowed
    day: str  # of a daily, whose bots run beside the player
    friend: Runner | None  # in a challenge
    practice: bool


@dataclass(frozen=True)
class OwnView:
    moves: tuple[Move, ...]
