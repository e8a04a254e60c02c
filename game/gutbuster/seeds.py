"""The dice that a seed gives, which must be the same in every release."""

from random import Random

from game.gutbuster.moves import Dice
from game.gutbuster.state import Turn

DAILY_PREFIX = "daily-"
DAILY_OPTIONS = {"big_bite": True, "ambassador": True}


def faces(seed: str, round_number: int, throw: int, count: int) -> tuple[int, ...]:
    """The faces of one throw on this seed.

    It uses only `random()`, the one method whose sequence Python promises to keep.
    """
    rng = Random(f"{seed}/{round_number}/{throw}")
    return tuple(1 + int(6 * rng.random()) for _ in range(count))


def landing(seed: str, turn: Turn) -> Dice:
    """How the dice that are in the air land on this seed."""
    return Dice(faces(seed, turn.round, turn.throws + 1, turn.dice or 0))
