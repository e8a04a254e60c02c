"""All that a screen has of a match: the latest update, a way to send, and her own draft."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.rules import HandOver
from game.saves.drafts import StoredDraft

Public = TypeVar("Public")
Private = TypeVar("Private")
Event = TypeVar("Event")

TAKE_BACK_MS = 4000  # a bot waits this long while a move can still be taken back


class Request(StrEnum):
    """What can be sent besides a move."""

    TAKE_BACK = auto()  # a Bank, or a line of press
    COACHED = auto()  # she has had advice
    # The rest come from the shared screen.
    HURRY = auto()  # the bot need not pause
    WATCHED = auto()  # everyone has seen what the last play did
    GO_ON = auto()  # from a rest between turns
    PLAY_OUT = auto()  # only bots are left


class Players(NamedTuple):
    names: tuple[str, ...]
    avatars: tuple[int, ...]
    bots: tuple[str | None, ...]  # a level, or None for a person
    stand_ins: tuple[int, ...] = ()  # the seats whose players have left them to bots


@dataclass(frozen=True)
class Update(Generic[Public, Private, Event]):
    """The whole match, as one seat may know it."""

    version: int  # counts only this seat's updates, or it would tell of other people's secrets
    seat: int | None  # None for a spectator
    players: Players
    events: tuple[tuple[Event | HandOver, ...], ...]  # of each move that had any
    public: Public
    private: Private | None  # her secrets, and her legal moves
    requests: tuple[Request | HandOver, ...]  # those that she may send now
    over: bool
    unwatched: bool
    playing_out: bool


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
        return request in self.update.requests


AnySeat = Seat[Any, Any, Any]
SomeSeat = TypeVar("SomeSeat", bound=AnySeat)


class Company(Protocol):
    """The other phones at a table. The host paces what they all show."""

    beat: int  # how far the host's screen has got with a reveal

    @property
    def hosting(self) -> bool: ...

    @property
    def shared_screen(self) -> bool:
        """Whether this device is a laptop or a television that everyone watches."""

    @property
    def missing(self) -> tuple[int, ...]:
        """The seats that the game is waiting for, whose phones are away."""


class Seats(NamedTuple, Generic[SomeSeat]):
    """The places at a match that one device has."""

    shared: SomeSeat  # a spectator's
    own: dict[int, SomeSeat]  # by number
    company: Company | None = None  # None on one phone
