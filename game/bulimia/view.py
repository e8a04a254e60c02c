"""What one seat may know. Bots and private screens get this, never the state."""

from dataclasses import dataclass

from game.bulimia.moves import Hand
from game.bulimia.state import Lady, Reveal, State, living


@dataclass(frozen=True)
class View:
    seat: int
    turns: int  # before any tie-break
    ladies: tuple[Lady, ...]
    hand: Hand
    reveals: tuple[Reveal, ...]

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1

    @property
    def living(self) -> tuple[int, ...]:
        return living(self.ladies)


def view_of(state: State, seat: int) -> View:
    hand = state.hands[seat] if state.hands else ()
    return View(seat, state.turns, state.ladies, hand, state.reveals)
