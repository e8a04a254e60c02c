"""How the app finds a game's screens: `game.ui.<package>` has a light `tile` and a heavy `kit`."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from game.catalog import package_of
from game.core.match import Match
from game.ui.saves.settings import Settings
from game.ui.saves.shelf import Slot
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


class Tile(NamedTuple):
    """A game as the home screen shows it."""

    title: str
    line: str
    facts: str
    picture: str
    skin: str


class Kit(NamedTuple):
    setup: Callable[[App], Screen]
    rules: Callable[[App], Screen]
    table: Callable[[App, Slot], Screen]
    result: Callable[[App, Match[Any, Any]], Screen]
    replay: Callable[[App, Match[Any, Any]], Screen]
    # A screen that must come before any other of this game, and then calls its second argument.
    preface: Callable[[App, Callable[[], None]], Screen | None] = lambda _app, _then: None


def tile_of(game: str, settings: Settings) -> Tile:
    return cast(Tile, import_module(f"game.ui.{package_of(game)}.tile").tile(settings))


def kit_of(game: str) -> Kit:
    return cast(Kit, import_module(f"game.ui.{package_of(game)}.kit").KIT)


def on_demand(module: str, screen: str) -> Callable[..., Screen]:
    """A screen of `game.ui` that is imported when it is first opened, to keep the start short."""

    def make(*arguments: object) -> Screen:
        return cast(Screen, getattr(import_module(f"game.ui.{module}"), screen)(*arguments))

    return make
