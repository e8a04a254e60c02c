"""Shows whatever the party is doing. This is the one place where a table is built."""

from functools import partial
from typing import Any

from htpy import Node

from game.party.evening import BREAK_MS
from game.party.party import Due
from game.play.scheduler import Action
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.table.screen import Ending, Exits, Table
from game.ui.toolkit.frame import Sign
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Screen

HOUR_MS = 3_600_000


def party_bookmark(role: str, platform: Platform) -> str:
    """Names a party of several phones, and the hour in which it was last on show."""
    return f"{role} {int(platform.epoch_ms() // HOUR_MS)}"


def is_recent(hour: str, platform: Platform) -> bool:
    """Whether such a bookmark is of this evening. One that gives no hour is taken to be."""
    return (
        not hour.isdecimal() or abs(platform.epoch_ms() - int(hour) * HOUR_MS) < BREAK_MS + HOUR_MS
    )


class PartyScreens:
    """The screens of a party on one phone. `ui/remote/screens.py` extends it for several."""

    alert = ""  # for the tab's title

    def __init__(self, app: App) -> None:
        self.app, self.ui, self.party = app, app.ui, app.party
        self._screen: Screen | None = None
        self._shown: object = None
        self._at_preface = False

    @property
    def is_open(self) -> bool:
        return self._screen in self.ui.screens

    @property
    def shows_match(self) -> bool:
        """Whether the party's table or result is open."""
        return self.is_open and isinstance(self._screen, Table | Ending)

    def show_party(self) -> None:
        self._shown = self._key()
        preface = self._preface()
        self._open(preface or self._due_screen(self.party.due))
        self._at_preface = preface is not None

    def before_paint(self) -> None:
        """Open the screen that is now due, unless the player is still reading a game's preface."""
        if (
            self.is_open
            and self._shown != self._key()
            and not (self._at_preface and self._preface())
        ):
            self.show_party()

    # What a party of several phones adds.

    @property
    def bookmark(self) -> str | None:
        """Where the app reopens, whatever screen is open."""
        return None

    def sign(self) -> Sign | None:
        return None

    def corner(self, _under: Screen) -> Node:
        return None

    def handle_error(self) -> bool:
        """Recover from an exception without the recovery screen. Returns whether it could."""
        return False

    # Building the screens.

    def _key(self) -> object:
        """A value that changes whenever the party's screen must be built again."""
        return self.party.due

    def _preface(self) -> Screen | None:
        return screens_of(self.party.due.game).preface(self.ui, self.show_party)

    def _open(self, screen: Screen) -> None:
        screen.bookmark = self._bookmark(screen)
        self._screen = screen
        self.ui.close_all()
        self.ui.open(screen)

    def _bookmark(self, screen: Screen) -> str | None:
        due = self.party.due
        return screen.bookmark or (f"table {due.match_id}" if due.match_id else f"setup {due.game}")

    def _due_screen(self, due: Due) -> Screen:
        if due.match_id is None:
            return self._lobby()
        match = self.party.match
        if match and match.over and not match.record.unwatched:
            return screens_of(due.game).result(self.app, match)
        return self._table(due)

    def _lobby(self) -> Screen:
        from game.ui.screens.setup import LocalSetup

        return LocalSetup(self.app, self.app.switch_to_one_phone())

    def _table(self, due: Due) -> Table[Any]:
        screens, seats, match = screens_of(due.game), self.party.seats(), self.party.match

        def show_menu() -> None:
            from game.ui.screens.menu import Menu

            self.ui.open(Menu(self.app, due.game, seats))

        table = screens.table(self.ui, seats, Exits(show_menu, lambda: self._show_result(table)))
        if match and screens.to_beat:
            table.best_lookup = screens.to_beat(self.app.saves, match)
        return table

    def _show_result(self, table: Table[Any]) -> None:
        if (match := self.party.match) is None:
            return
        for seat in table.seats.own.values():
            seat.draft.keep(None)
        result = screens_of(match.record.game).result(self.app, match)
        if undo := table.undo_of_ending():
            result.undo = undo._replace(action=partial(self._return_to, table, undo.action))
        self._open(result)
        result.celebrate()

    def _return_to(self, table: Table[Any], then: Action) -> None:
        self._open(table)
        then()
