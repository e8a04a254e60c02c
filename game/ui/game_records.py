"""What Records needs to be told about a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.core.bots import Work
from game.core.record import Player
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App


class Placing(NamedTuple):
    seats: tuple[int, ...]  # that play together
    rank: tuple[int, ...]  # greater is better
    score: str  # in words; empty if it was not kept


class Duel(NamedTuple):
    """Two people's games on the same luck, each played alone. The greater score wins."""

    one: str  # a person's id
    score: int
    other: str
    other_score: int


class Trophy(NamedTuple):
    """One thing on a person's shelf."""

    picture: str
    figure: str
    title: str
    note: str = ""


class GameRecords(ABC):
    """A game's part in Records. It is given only that game's listings."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.duels: Sequence[Duel] = ()  # found by `count`

    def count(self) -> Work[None]:
        """Work out the game's own totals. `Index.tally` keeps that quick."""
        yield

    def job(self) -> Job[Any] | None:
        """Any work that can wait until the page is on show."""
        return None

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

    def is_game(self, _listing: Listing) -> bool:
        """Whether it counts as a game that was played, and is not only kept to be looked at."""
        return True

    def trophies(self, _person: str) -> Iterable[Trophy]:
        """What the person with this id has won in this game, besides her wins."""
        return ()
