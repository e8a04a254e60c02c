"""Who plays each seat of a match, and the two moves that change it in any game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from game.core import limits
from game.core.errors import require
from game.core.record import LEVELS, Notation, Player, Record
from game.core.text import distinct_names
from game.core.tuples import with_item
from game.core.values import expect, expect_one_of, expect_text

NAME_ID = "name:"  # starts the id of a person in a record that gives none

Events = TypeVar("Events", bound=Iterable[object])


@dataclass(frozen=True)
class HandOver:
    """A person leaves a seat to a bot."""

    seat: int
    level: str


@dataclass(frozen=True)
class TakeOver:
    """A person takes a seat that a bot is playing."""

    seat: int
    name: str
    person: str


SeatMove = HandOver | TakeOver


@dataclass(frozen=True)
class SeatChanged:
    """The event of either move, with the seat's name before and after it."""

    seat: int
    before: str
    after: str
    others_to_move: bool = False  # and this seat is not: in a turn of all at once, it has played


class Seating(NamedTuple):
    # Each seat's last person, or its bot if it has had none. Names are distinct, and ids are set.
    holders: tuple[Player, ...]
    bots: tuple[str | None, ...]  # the level of the bot that plays each seat now, or None
    changed: tuple[int, ...] = ()  # the seats that have changed hands
    replaced: tuple[tuple[int, Player], ...] = ()  # each seat that was taken over from a person

    @classmethod
    def opening(cls, record: Record) -> Self:
        holders: list[Player] = []
        for player, name in zip(record.players, record.names, strict=True):
            person = "" if player.bot else player.person or id_from_name(name)
            if person and any(it.person == person for it in holders):
                person = f"{len(holders)}-{person}"[: limits.ID_LENGTH]  # two seats are two people
            holders.append(Player(name, player.bot, person))
        return cls(tuple(holders), tuple(player.bot for player in record.players))

    @property
    def everyone(self) -> list[tuple[int, Player]]:
        """Each person who has played in the match, and the seat."""
        return [it for it in (*self.replaced, *enumerate(self.holders)) if it[1].person]

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """The seats that a bot is playing in a person's place."""
        return tuple(n for n, it in enumerate(self.holders) if self.bots[n] and not it.bot)

    @property
    def names(self) -> tuple[str, ...]:
        """The name of whoever plays each seat now."""
        return tuple(
            f"{holder.name}’s bot" if bot and not holder.bot else holder.name
            for holder, bot in zip(self.holders, self.bots, strict=True)
        )

    @property
    def people(self) -> tuple[str, ...]:
        """The id of the person who plays each seat now, or "" for a bot."""
        return tuple("" if self.bots[n] else it.person for n, it in enumerate(self.holders))

    def seat_of(self, person: str) -> int | None:
        """The seat that this person plays, or has left to a bot."""
        return next((n for n, it in enumerate(self.holders) if it.person == person), None)

    def after(self, move: SeatMove) -> "Seating":
        """The seating after a change of seat. Raises IllegalMoveError if it is not allowed."""
        seat = move.seat
        require(0 <= seat < len(self.bots), "only a seat at the table can change hands")
        changed = tuple(sorted({*self.changed, seat}))
        if isinstance(move, HandOver):
            require(self.bots[seat] is None, "only a human can hand a seat to a bot")
            return self._replace(bots=with_item(self.bots, seat, move.level), changed=changed)
        require(self.bots[seat], "only a bot’s seat can be taken over")
        require(move.person, "a seat is taken over by a person with an id")
        require(self.seat_of(move.person) in (None, seat), "a person holds only one seat")
        others = (holder.name for n, holder in enumerate(self.holders) if n != seat)
        holder = Player(distinct_names([*others, move.name])[-1], person=move.person)
        holders, bots = with_item(self.holders, seat, holder), with_item(self.bots, seat, None)
        last = self.holders[seat]
        replaced = () if last.person in ("", move.person) else ((seat, last),)
        return Seating(holders, bots, changed, self.replaced + replaced)


def id_from_name(name: str) -> str:
    """The id of a person in a record that gives none."""
    return NAME_ID + name.casefold()


def read_seat_move(notation: object) -> SeatMove | None:
    """The change of seat that a notation stands for, or None for any other move."""
    match notation:
        case ["bot", seat, level]:
            return HandOver(expect(seat, int, "a seat"), expect_one_of(level, LEVELS, "bot level"))
        case ["person", seat, name, person]:
            return TakeOver(
                expect(seat, int, "a seat"),
                expect_text(name, limits.NAME_LENGTH, "a name"),
                expect_text(person, limits.ID_LENGTH, "a person’s id"),
            )
    return None


def write_seat_move(move: SeatMove) -> Notation:
    if isinstance(move, HandOver):
        return ["bot", move.seat, move.level]
    return ["person", move.seat, move.name, move.person]


def with_names(
    moves: Sequence[Events], names_now: Sequence[str]
) -> Iterator[tuple[Events, tuple[str, ...]]]:
    """Pair each move's events with the names that the seats had just after that move."""
    names, history = tuple(names_now), []
    for events in reversed(moves):
        history.append((events, names))
        for event in events:
            if isinstance(event, SeatChanged):
                names = with_item(names, event.seat, event.before)
    return reversed(history)
