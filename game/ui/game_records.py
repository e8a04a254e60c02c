"""What Records needs to be told about a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from htpy import Node

from game.core.bots import Work
from game.core.record import Player
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App


class Section(Protocol):
    """A game's own part of a page."""

    def view(self) -> Node: ...

    def job(self) -> Job[Any] | None: ...


class Placing(NamedTuple):
    seats: tuple[int, ...]  # that play together
    rank: tuple[int, ...]  # greater is better
    score: str  # in words; empty if it was not kept


class Duellist(NamedTuple):
    id: str  # a person's, if this device knows them
    name: str
    score: int  # greater is better


Duel = tuple[Duellist, Duellist]  # two people's games on the same luck, each played alone


class GameRecords(ABC):
    """A game's part in Records. It is given that game's listings alone, newest first."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.duels: Sequence[Duel] = ()  # found by `sections`

    @abstractmethod
    def face(self, avatar: int) -> str:
        """The name of the portrait for an avatar."""

    @abstractmethod
    def manner(self, bot: Player, avatar: int) -> str:
        """A bot's character, in a line. Empty if its record does not say."""

    @abstractmethod
    def placings(self, listing: Listing) -> Sequence[Placing]: ...

    def solo_result(self, _listing: Listing) -> str | None:
        """The result in words, for a finished game with no opponent. None for any other."""
        return None

    def tags(self, _listing: Listing) -> Sequence[str]:
        return ()

    def sections(self, _listings: Sequence[Listing]) -> Work[Sequence[Section]]:
        """The game's part of Records. Count totals with `Index.tally`, which stays quick."""
        yield
        return ()

    def player_sections(self, _seats: Sequence[tuple[Listing, int]]) -> Sequence[Section]:
        """The game's part of a player's page, from each finished game and the player's seat."""
        return ()
