"""All that a table has of a match: each seat's latest update, a way to send, and a draft."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.seating import HandOver, SeatChanged
from game.saves.drafts import StoredDraft

Public = TypeVar("Public")
Private = TypeVar("Private")
Event = TypeVar("Event")

TAKE_BACK_MS = 4000  # a bot waits this long while a move can still be taken back


class Request(StrEnum):
    """What can be sent besides a move."""

    TAKE_BACK = auto()  # a Bank, or a letter
    COACHED = auto()  # the seat has had advice
    READY = auto()  # for the next turn; on several phones, it begins when all are
    TURN_OVER = auto()  # the card that a reveal is holding; a spectator's seat may send it too
    # The rest come from the spectator's seat of a device that has the controls.
    HURRY = auto()  # the bot need not pause
    WATCHED = auto()  # everyone has seen what the last play did
    GO_ON = auto()  # from a rest between turns
    PLAY_OUT = auto()  # only bots are left


class Players(NamedTuple):
    names: tuple[str, ...]
    avatars: tuple[int, ...]
    bots: tuple[str | None, ...]  # a level, or None for a person
    people: tuple[str, ...] = ()  # the id of each seat's last person, or "" if it has had none


@dataclass(frozen=True)
class Update(Generic[Public, Private, Event]):
    """The whole match, as one seat may know it."""

    seat: int | None  # None for a spectator
    players: Players
    events: tuple[tuple[Event | SeatChanged, ...], ...]  # for each move that had any
    public: Public
    private: Private | None  # the seat's secrets and legal moves
    requests: tuple[Request | HandOver, ...]  # those that the seat may send now
    over: bool
    unwatched: bool
    playing_out: bool
    not_ready: tuple[int, ...] = ()  # the seats that the next turn waits for a READY from
    turned_over: bool = False  # the reveal of the unwatched play is past its held card

    @property
    def finished(self) -> bool:
        """Whether the game is over, and its players have seen it end."""
        return self.over and not self.unwatched


AnyUpdate = Update[Any, Any, Any]
Send = Callable[[object], None]
Connect = Callable[[Callable[[AnyUpdate], None]], Send]  # given a listener, it calls it at once


class Seat(Generic[Public, Private, Event]):
    update: Update[Public, Private, Event]

    def __init__(self, connect: Connect, draft: StoredDraft) -> None:
        self.draft = draft
        self.send = connect(self._hear)

    def _hear(self, update: Update[Public, Private, Event]) -> None:
        self.update = update

    def may(self, request: Request | HandOver) -> bool:
        """Whether the seat may send this request now."""
        return request in self.update.requests


AnySeat = Seat[Any, Any, Any]
SomeSeat = TypeVar("SomeSeat", bound=AnySeat)


class Presence(NamedTuple):
    """Where the players are."""

    several_devices: bool = False
    shared_screen: bool = False  # this device is a laptop or a television that everyone watches
    away: tuple[int, ...] = ()  # the seats that the match is waiting for, whose phones are silent


class RevealProgress(Protocol):
    """How far the showing of an unwatched play has got."""

    @property
    def beat(self) -> int | None:
        """The beat on show, counted from 0. None until the reveal has begun."""

    def begin(self) -> None:
        """Start a reveal that has been waiting for everyone to gather round one phone."""


class Seats(NamedTuple, Generic[SomeSeat]):
    """One device's part in a match."""

    shared: SomeSeat  # a spectator's
    own: dict[int, SomeSeat]  # by number
    reveal: RevealProgress
    presence: Callable[[], Presence] = Presence
