"""What a game must provide to be played, saved and replayed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from game.core.record import Moves, Notation, Record


class Mark(NamedTuple):
    """A result worth beating next time: the most bites, or the fewest rounds."""

    value: int
    unit: Literal["bites", "rounds"]


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: str
    mark: Mark | None = None


Options = Mapping[str, bool | int]


class SetupRules(NamedTuple):
    """What a party must know of a game to set it up."""

    seat_counts: Sequence[int]
    seats_for_one: int  # that one person starts with; bots fill the others
    options: Options  # those of a first game
    sized_options: tuple[str, ...] = ()  # chosen apart for one seat, one person, and a group
    solo_options: Options = MappingProxyType({})  # how those start with one seat


class Position(Protocol):
    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may move now: none while chance is due, or once the game is over."""

    @property
    def outcome(self) -> Outcome | None: ...


class Anonymity(NamedTuple):
    """For a game with anonymous moves, whose record forgets who made them as the game ends."""

    forget: Callable[[Moves], Moves]  # the moves that it gives lead to the same position
    # Whether the first moves have all of the second, given that one of the two has forgotten.
    includes: Callable[[Moves, Moves], bool]


State = TypeVar("State", bound=Position)
Move = TypeVar("Move")


@dataclass(frozen=True)
class Rules(Generic[State, Move]):
    """Pure functions over frozen values."""

    start: Callable[[Mapping[str, Any], int], State]  # from options and a number of seats
    apply: Callable[[State, Move], tuple[State, tuple[object, ...]]]  # also gives the events
    chance: Callable[[State, Random], Move | None]  # draws the chance move, if one is due
    view: Callable[[State, int], Any]  # all that one seat may know
    read_move: Callable[[Notation], Move]
    write_move: Callable[[Move], Notation]
    standing: Callable[[State], dict[str, Any]]  # the public figures, as JSON
    scores: Callable[[State], list[int]]  # a figure for each seat, kept beside a saved game
    describe_seat: Callable[[State, int], str]  # one seat's figures, for a terminal
    # Checks a record's `game_fields`, and drops those that the game does not know.
    keep_own_fields: Callable[[Record], Record]
    setup: SetupRules
    has_opponents: Callable[[State], bool] = lambda _: True  # False alone, or as one team
    anonymity: Anonymity | None = None

    def anonymised(self, record: Record) -> Record:
        """A finished game's record, without the makers of its anonymous moves."""
        if self.anonymity is None:
            return record
        return replace(record, moves=self.anonymity.forget(record.moves))
