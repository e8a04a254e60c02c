"""What one seat may know. Bots and private screens get this, never the state."""

from dataclasses import dataclass
from typing import Protocol

from game.bulimia.cast import Cast, cast_of
from game.bulimia.moves import Hand
from game.bulimia.state import Lady, Reveal, State, living
from game.bulimia.talk.moves import SendLetter
from game.bulimia.talk.promises import MadeOffer
from game.core.record import Record
from game.core.rules import Outcome


class Public(Protocol):
    """What everybody knows. A state has it, and so has a `SpectatorView`."""

    @property
    def turns(self) -> int: ...
    @property
    def ladies(self) -> tuple[Lady, ...]: ...
    @property
    def reveals(self) -> tuple[Reveal, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...


@dataclass(frozen=True)
class SpectatorView:
    """What everyone at the table may know."""

    turns: int  # before any tie-break
    ladies: tuple[Lady, ...]
    reveals: tuple[Reveal, ...]
    actors: tuple[int, ...]  # who has yet to play
    outcome: Outcome | None
    several_people: bool  # whether more than one person has had a seat in the latest turn
    cast: Cast = ()

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1


@dataclass(frozen=True)
class View:
    seat: int
    turns: int  # before any tie-break
    ladies: tuple[Lady, ...]
    hand: Hand
    reveals: tuple[Reveal, ...]
    actors: tuple[int, ...] = ()  # who has yet to play
    offers: tuple[MadeOffer, ...] = ()  # this turn's, made by this seat or to it
    past_offers: tuple[MadeOffer, ...] = ()  # the same, from earlier turns
    letter: SendLetter | None = None  # this seat's own, not yet published
    cast: Cast = ()

    @property
    def turn(self) -> int:
        return len(self.reveals) + 1

    @property
    def living(self) -> tuple[int, ...]:
        return living(self.ladies)

    @property
    def from_own_seat(self) -> tuple[int, ...]:
        """The living: this seat first, and then round the table."""
        return tuple(sorted(self.living, key=lambda seat: (seat - self.seat) % len(self.ladies)))


def spectator_view(state: State, record: Record, several_people: bool = False) -> SpectatorView:
    known = state.turns, state.ladies, state.reveals, state.actors, state.outcome
    return SpectatorView(*known, several_people, cast_of(record))


def view_of(state: State, seat: int, cast: Cast = ()) -> View:
    hand = state.hands[seat] if state.hands else ()
    return View(
        seat,
        state.turns,
        state.ladies,
        hand,
        state.reveals,
        state.actors,
        offers=tuple(it for it in state.offers if seat in it.parties),
        past_offers=tuple(it for it in state.past_offers if seat in it.parties),
        letter=state.letter_of(seat) if seat in state.living else None,
        cast=cast,
    )
