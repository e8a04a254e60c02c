"""What a party needs from the app around it."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import NamedTuple, Protocol

from game.core.record import Record
from game.play.scheduler import Action
from game.saves.games import SavedGames
from game.saves.settings import Settings

Options = Mapping[str, bool | int]


class SetupRules(NamedTuple):
    """What a party must know of a game to set it up."""

    seat_counts: Sequence[int]
    seats_for_one: int  # that one person starts with; bots fill the others
    options: Options  # those of a first game
    bot_name: Callable[[int, str], str]  # from an avatar and a level
    prepared: Callable[[Record], Record]  # adds the game's own fields to a record about to begin
    sized_options: tuple[str, ...] = ()  # chosen apart for one seat, one person, and a group
    solo_options: Options = MappingProxyType({})  # how those start with one seat


class Device(Protocol):
    def now(self) -> str:
        """The local date and time, in ISO 8601."""

    def epoch_ms(self) -> float:
        """Milliseconds since 1970."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear this site's storage."""


class Services(NamedTuple):
    saves: SavedGames
    settings: Settings
    device: Device
    chance_rng: Random
    bot_rng: Random
    setup_rules: Callable[[str], SetupRules]  # by game
    notify: Callable[[str], None]
    run: Callable[[Action], None]  # carries an action out, calls `Party.flush`, and paints
