"""The moves, and how a record writes them."""

from dataclasses import dataclass

from game.core.errors import MalformedError
from game.core.record import Notation
from game.core.values import expect, quote


@dataclass(frozen=True)
class Roll:
    count: int


@dataclass(frozen=True)
class Dice:
    """Chance's answer to a roll."""

    faces: tuple[int, ...]


@dataclass(frozen=True)
class Will:
    """Spend an Iron Will token for each 1."""


@dataclass(frozen=True)
class Bust:
    """Keep the tokens, and lose the unbanked bites."""


@dataclass(frozen=True)
class Bank:
    pass


Move = Roll | Dice | Will | Bust | Bank


def read(notation: Notation) -> Move:
    match notation:
        case ["roll", count]:
            return Roll(expect(count, int, "the number of dice"))
        case ["dice", *faces]:
            return Dice(tuple(expect(face, int, "a face") for face in faces))
        case ["will"]:
            return Will()
        case ["bust"]:
            return Bust()
        case ["bank"]:
            return Bank()
    raise MalformedError(f"unknown move {quote(notation)}")


def write(move: Move) -> Notation:
    match move:
        case Roll(count):
            return ["roll", count]
        case Dice(faces):
            return ["dice", *faces]
        case Will():
            return ["will"]
        case Bust():
            return ["bust"]
        case Bank():
            return ["bank"]
