"""How the app finds a game's screens: `game.ui.<package>.screens` has its `SCREENS`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from game.catalog import GAMES, module_of
from game.core.match import Match
from game.play.scheduler import Action
from game.play.seat import AnySeat, Seats
from game.saves.settings import Settings
from game.ui.app import App
from game.ui.game_records import GameRecords
from game.ui.game_setup import GameSetup
from game.ui.table.screen import Ending, Exits, Table
from game.ui.toolkit.preferences import Switch
from game.ui.toolkit.screen import Screen, Ui


class Link(NamedTuple):
    """A link on a game's tile."""

    word: str  # of `GameScreens.links`, and after a space any text for it
    label: str
    picture: str = ""


class Tile(NamedTuple):
    """A game as the home screen shows it."""

    title: str
    line: str
    facts: str
    picture: str
    skin: str
    kind: str  # a plain word for the game, such as "dice"


class Page(NamedTuple):
    """A game's own screen, and the button that opens it from a shared one."""

    label: str
    icon: str
    screen: Callable[[Ui], Screen]


class Lock(NamedTuple):
    """A switch that `?name` in the address turns on. Only Settings turns it off, after asking."""

    switch: Switch
    warning: str
    notice: Callable[[Settings], str]  # for someone whose choice a link is about to override


class GameScreens(NamedTuple):
    tile: Callable[[Settings], Tile]
    setup: Callable[[App], GameSetup]
    rules: Callable[[Ui], Screen]
    table: Callable[[App, Seats[AnySeat], Exits], Table[Any]]
    result: Callable[[App, Match[Any, Any]], Ending]
    replay: Callable[[App, Match[Any, Any]], Screen]
    records: Callable[[App], GameRecords]
    credit: Callable[[Settings], str]
    menu_row: Callable[[Settings], Switch | Page | None]  # the game's own, in a table's menu
    # Given this device's settings and an imported file's, the values that the game decides on.
    merged_settings: Callable[[Settings, Mapping[str, Any]], dict[str, Any]]
    # A screen that must come before any other of this game, and then calls its second argument.
    preface: Callable[[Ui, Action], Screen | None] = lambda _ui, _then: None
    settings_page: Callable[[Settings], Page | None] = lambda _: None
    locks: tuple[Lock, ...] = ()
    # The settings that a host's guests should play under too, by name.
    shared_settings: Callable[[Settings], Mapping[str, str]] = lambda _: {}
    tile_links: Callable[[App], tuple[Link, ...]] = lambda _: ()
    # Screens that `#word` or `#word=text` opens. Given bad text, they raise RecordError.
    links: Mapping[str, Callable[[App, str], Screen]] = {}
    # Settings that change the pages shown while loading, by the name that the loader knows.
    variants: Mapping[str, Mapping[str, Any]] = {}


def screens_of(game: str) -> GameScreens:
    return cast(GameScreens, module_of(game, "game.ui.{}.screens").SCREENS)


def locks() -> dict[str, Lock]:
    """Every game's locks, by the name of their setting."""
    return {it.switch.setting.name: it for game in GAMES for it in screens_of(game).locks}


def switch_on_locks(query: str, settings: Settings, tell: Callable[[str], None]) -> bool:
    """Switch on each lock that an address's query names. Returns whether any was stored."""
    asked = {part.partition("=")[0] for part in query.removeprefix("?").split("&")}
    named = {name: lock for name, lock in locks().items() if name in asked}
    settings.load()
    for notice in filter(None, (lock.notice(settings) for lock in named.values())):
        tell(notice)
    return bool(named) and settings.change(dict.fromkeys(named, True))
