"""What a party needs from the app around it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from game.core.mishap import Mishap
from game.core.record import Record
from game.play.scheduler import Action
from game.saves.games import SavedGames
from game.saves.settings import Settings


class Casting(Protocol):
    """What a game's screens add to a game that is about to begin."""

    def bot_name(self, avatar: int, level: str) -> str: ...

    def prepared(self, record: Record) -> Record:
        """The record with the game's own fields."""


class DeviceServices(Protocol):
    def now(self) -> str:
        """The local date and time, in ISO 8601."""

    def epoch_ms(self) -> float:
        """Milliseconds since 1970."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear this site's storage."""


class Services(NamedTuple):
    saves: SavedGames
    settings: Settings
    device: DeviceServices
    chance_rng: Random
    bot_rng: Random
    casting: Callable[[str], Casting]  # by game
    notify: Callable[[Mishap], None]
    run: Callable[[Action], None]  # carries an action out, flushes the party, and paints

    def now(self) -> int:
        return int(self.device.epoch_ms())
