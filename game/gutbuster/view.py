"""What a seat is told of a live contest. Dice have no secrets."""

from dataclasses import dataclass

from game.gutbuster.moves import Move
from game.gutbuster.state import Eater, Stakes, State


@dataclass(frozen=True)
class Challenger:
    name: str
    avatar: int
    total: int
    rounds: tuple[Eater, ...]  # at the start of each round so far: no later luck is given away


@dataclass(frozen=True)
class Board:
    state: State
    before: State  # the state before the latest move
    stakes: Stakes | None  # while a 1 is showing
    bankable: bool  # whether the latest throw, if it lands well, allows a Bank
    unaided: bool  # the coach is not allowed
    challenger: Challenger | None
    practice: bool = False


@dataclass(frozen=True)
class Choices:
    moves: tuple[Move, ...]
