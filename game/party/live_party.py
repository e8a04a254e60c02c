"""All that screens have of a party: an overview to draw, and a way to send commands."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.core.errors import RecordError
from game.core.match import Match
from game.party.apply import apply
from game.party.commands import Command
from game.party.party import HOST, Facts, Member, Party
from game.play.scheduler import Actor
from game.play.seat import AnySeat, Seats
from game.saves.games import SavedGame


class Overview(NamedTuple):
    """The party, as one phone knows it."""

    party: Party
    facts: Facts
    phone: str
    pending: tuple[Command, ...] = ()  # on their way to the host. The party already shows them

    def allows(self, command: Command) -> bool:
        with suppress(RecordError):
            apply(self.party, self.phone, command, self.facts)
            return True
        return False

    @property
    def own_members(self) -> tuple[Member, ...]:
        return self.party.members_on(self.phone)

    @property
    def is_guest(self) -> bool:
        """Whether another device runs the party. This one then has one member, and adds none."""
        return self.phone != HOST

    @property
    def away_seats(self) -> tuple[int, ...]:
        """The seats that the match is waiting for, whose phones are silent."""
        silent = {it.id for it in self.party.members if it.phone in self.facts.away}
        return tuple(sorted({it for it in self.facts.awaited if self.facts.holders[it] in silent}))

    @property
    def is_shared_screen(self) -> bool:
        """Whether this is a laptop or a television that everyone watches, and nobody plays on."""
        hosting = self.party.hosting
        return not self.is_guest and hosting is not None and hosting.shared_screen


class OwnPart(NamedTuple):
    """This device's part in a match. Its table is built again when this changes."""

    game: str
    match_id: str
    seats: tuple[int, ...]


class LiveParty(ABC):
    """It outlives games and screens. Opening or closing a screen never ends it."""

    party: Party
    was_refused = False  # a command came too late. Whoever says so clears this

    @abstractmethod
    def overview(self) -> Overview: ...

    @abstractmethod
    def send(self, command: Command) -> None: ...

    def open(self, saved: SavedGame) -> None:
        """Make a saved game the party's match. Only the device that runs the party can."""
        self.was_refused = True

    @property
    @abstractmethod
    def own_part(self) -> OwnPart | None:
        """In the latest match, if this device can show it."""

    @property
    @abstractmethod
    def match(self) -> Match[Any, Any] | None:
        """The whole of the latest match. A guest has it only once it is finished."""

    @abstractmethod
    def seats(self) -> Seats[AnySeat]: ...

    @property
    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """What plays and reveals by itself, for a scheduler to run."""

    @abstractmethod
    def flush(self) -> None:
        """After every action: note what has changed, and tell any other phones."""

    def catch_up(self) -> None:  # noqa: B027
        """Take over whatever another tab has saved of the match."""
