"""What the line-up needs to be told about a game. It is also the party's `Casting`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from htpy import Node

from game.core.bots import Work
from game.core.record import Record
from game.core.rules import Options
from game.ui.app import App
from game.ui.toolkit.messages import Attributes

if TYPE_CHECKING:
    from game.party.line_up import LineUp

Sends = Callable[..., Attributes]  # `PartyControls.sends`


class GameSetup(ABC):
    starter = ""  # what it takes to have the first seat, in a game where that matters

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    @abstractmethod
    def skin(self) -> str: ...

    @property
    @abstractmethod
    def names(self) -> Sequence[str]:
        """Invented names to offer to a person."""

    @abstractmethod
    def portrait(self, avatar: int) -> str: ...

    @abstractmethod
    def bot_name(self, avatar: int, level: str) -> str: ...

    @abstractmethod
    def biography(self, avatar: int, level: str) -> str:
        """A line about the bot that has this avatar and level."""

    @abstractmethod
    def prepared(self, record: Record) -> Record:
        """The record of a game that is about to begin, with the game's own fields."""

    @abstractmethod
    def describe(self, options: Options) -> str: ...

    @abstractmethod
    def options_view(self, line_up: "LineUp", sends: Sends) -> Node: ...

    def screen_note(self) -> Node:
        """What a shared screen must say before this game, since nobody there has agreed to it."""
        return None

    @abstractmethod
    def preload(self) -> Work[None]:
        """Load the code and the pictures of the game's table and result."""
