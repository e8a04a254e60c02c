"""What a game's computer players must provide."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

View = TypeVar("View")
Move = TypeVar("Move")
Result = TypeVar("Result")

# Long work yields every few milliseconds, so that a page can answer taps in between.
Work = Generator[None, None, Result]


@dataclass(frozen=True)
class Bots(Generic[View, Move]):
    """A game's bots. They get one seat's view, and a random generator that chance never uses."""

    strategies: tuple[str, ...]  # the three levels, then any baselines for the arena
    think: Callable[[View, str, Random], Work[Move]]
    advise: Callable[[View], tuple[Move, dict[str, Any]]]  # the expert's move, and its figures


def finish(work: Work[Result]) -> Result:
    """Run the work to its end without pausing, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
