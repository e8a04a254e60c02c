"""What the set-up screen needs to be told about a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from htpy import Node

from game.core.bots import Work
from game.party.party import Lobby
from game.party.services import Options, SetupRules
from game.ui.app import App


class GameSetup(ABC):
    def __init__(self, app: App) -> None:
        self.app = app

    @property
    @abstractmethod
    def rules(self) -> SetupRules: ...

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
    def biography(self, avatar: int, level: str) -> str:
        """A line about the bot that has this avatar and level."""

    @abstractmethod
    def describe(self, options: Options) -> str: ...

    @abstractmethod
    def toggled(self, options: Options, name: str) -> Options:
        """The options after a tap on the switch for this one."""

    def length_view(self, lobby: Lobby) -> Node:
        """The choice of a shorter game, if there is one. It comes before the list of people."""
        return None

    @abstractmethod
    def options_view(self, lobby: Lobby, unfolded: bool) -> Node:
        """The game's options. Its controls may use the messages of `Setup`."""

    @abstractmethod
    def preload(self) -> Work[None]:
        """Load the code and the pictures of the game's table and result."""
