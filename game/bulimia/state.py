"""A position in the card game, secrets and all. Players and bots get a `View` instead."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.bulimia.moves import Gifts, Hand
from game.bulimia.pile import IDEAL, Effect, Fate
from game.bulimia.talk.letters import Letter
from game.bulimia.talk.moves import SendLetter
from game.bulimia.talk.promises import MadeOffer, Promise
from game.core.rules import Outcome

SEAT_COUNTS = (5, 6)
FULL_GAME = 6
SHORT_GAME = 3
STARTING_WEIGHTS = tuple(100 + 5 * die for die in range(1, 7))
HAND_SIZES = {6: 6, 5: 5, 4: 5, 3: 4, 2: 3}  # by the number alive


class Lady(NamedTuple):
    weight: int
    fate: Fate | None = None

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def distance(self) -> int:
        return abs(self.weight - IDEAL)


class Pile(NamedTuple):
    """One lady's cards, turned over and resolved."""

    seat: int
    before: int
    senders: tuple[int, ...]  # who sent the card of each effect
    effects: tuple[Effect, ...]

    @property
    def after(self) -> Lady:
        return Lady(self.effects[-1].weight, self.effects[-1].fate)


@dataclass(frozen=True)
class Reveal:
    """All that a finished turn made public. It is also the event of the turn's last play."""

    turn: int
    before: tuple[Lady, ...]
    plays: tuple[Gifts | None, ...]  # by sender; None for those already dead
    piles: tuple[Pile, ...]
    after: tuple[Lady, ...]
    promises: tuple[Promise, ...] = ()
    letters: tuple[Letter, ...] = ()
    heckles: tuple[Letter, ...] = ()  # added in the pause that follows


@dataclass(frozen=True)
class State:
    turns: int  # before any tie-break
    seats: int
    ladies: tuple[Lady, ...] = ()  # empty until the weigh-in
    hands: tuple[Hand, ...] = ()  # empty between turns
    plays: tuple[Gifts | None, ...] = ()  # made so far this turn
    reveals: tuple[Reveal, ...] = ()
    outcome: Outcome | None = None
    offers: tuple[MadeOffer, ...] = ()  # this turn's
    past_offers: tuple[MadeOffer, ...] = ()
    unpublished: tuple[SendLetter, ...] = ()  # the letters written this turn

    @property
    def turn(self) -> int:
        """The number of the turn under way, counted from 1."""
        return len(self.reveals) + 1

    @property
    def living(self) -> tuple[int, ...]:
        return living(self.ladies)

    @property
    def actors(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if self.hands and self.plays[seat] is None)

    @property
    def all_have_written(self) -> bool:
        """Whether there is a letter this turn for each player who is still in."""
        return sum(it.seat in (None, *self.living) for it in self.unpublished) >= len(self.living)

    def letter_of(self, seat: int) -> SendLetter | None:
        """The seat's unpublished letter, if it has written this turn.

        A letter whose writer was removed counts for anyone still in, once all have written.
        """
        letters = {letter.seat: letter for letter in self.unpublished}
        stand_in = letters.get(None) if seat in self.living and self.all_have_written else None
        return letters.get(seat, stand_in)


def living(ladies: tuple[Lady, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, lady in enumerate(ladies) if lady.alive)


def published(reveals: Iterable[Reveal]) -> Iterator[Letter]:
    return (letter for reveal in reveals for letter in (*reveal.letters, *reveal.heckles))


def leaders(ladies: tuple[Lady, ...]) -> tuple[int, ...]:
    """The living who are nearest the ideal."""
    nearest = min((lady.distance for lady in ladies if lady.alive), default=0)
    return tuple(seat for seat in living(ladies) if ladies[seat].distance == nearest)
