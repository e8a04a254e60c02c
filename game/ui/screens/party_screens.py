"""Shows whatever the party is doing. This is the one place where a table is built."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from htpy import Node

from game.play.scheduler import Action, Actor
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.table.screen import Ending, Exits, Table
from game.ui.toolkit.frame import Sign
from game.ui.toolkit.screen import Screen

if TYPE_CHECKING:
    from game.party.live_party import LiveParty, OwnPart

TOO_LATE = "That came too late: the game had moved on."


class PartyScreens:
    """The screens of a party on one phone. `ui/remote/screens.py` extends it for several."""

    linked_party: "LiveParty | None" = None
    alert = ""  # for the tab's title
    keeps_awake = False

    def __init__(self, app: App) -> None:
        self.app, self.ui = app, app.ui
        self._screen: Screen | None = None
        self._shown: object = None
        self._at_preface = False
        self._match_id: str | None = None  # the party's, as last seen
        # A match stays on show until this device leaves its result, whatever the party does next.
        self._followed: str | None = None

    @property
    def is_open(self) -> bool:
        return self._screen in self.ui.screens

    @property
    def shows_match(self) -> bool:
        """Whether the party's table or result is open."""
        return self.is_open and isinstance(self._screen, Table | Ending)

    def show_party(self) -> None:
        self._followed = self._match_id = self.app.party.party.match_id
        self._build()

    def show_line_up(self) -> None:
        self._followed, self._match_id = None, self.app.party.party.match_id
        self._build()

    def show_members(self) -> None:
        if self.ui.top.dialog:
            self.ui.top.back()
        self.ui.hide_secrets()
        self.ui.open(self._line_up())

    # For the loop.

    @property
    def is_running(self) -> bool:
        """Whether the party's match goes on."""
        return self.shows_match

    @property
    def actors(self) -> Sequence[Actor]:
        return self.app.party.actors if self.is_running else ()

    def is_paused(self, visible: bool) -> bool:
        return self.ui.top.pauses_match or not visible

    def before_paint(self) -> None:
        """Let the party catch up, and open the screen that is now due."""
        if not (self.linked_party or self._screen):
            return
        party = self.app.party
        self.flush()
        if party.was_refused:
            party.was_refused = False
            self.ui.notify(TOO_LATE)
        if party.party.match_id != self._match_id:
            self._match_id = party.party.match_id
            self._followed = self._match_id or self._lingers()
        is_reading = self._at_preface and self._preface()
        if self.is_open and self._shown != self._key() and not is_reading:
            self._build()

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

    def set_visible(self, visible: bool) -> None:
        """The page has been hidden, or shown again."""

    def close(self) -> None:
        """Stop using the network."""

    def flush(self) -> None:
        self.app.party.flush()

    # Building the screens.

    def _lingers(self) -> str | None:
        """The match that stays on show once the party has gone on from it."""
        return self._followed

    @property
    def _part(self) -> "OwnPart | None":
        part = self.app.party.own_part
        return part if part and part.match_id == self._followed else None

    @property
    def _game(self) -> str:
        return part.game if (part := self._part) else self.app.party.party.game

    def _key(self) -> object:
        """A value that changes whenever the party's screen must be built again."""
        return self._part or self._game

    def _preface(self) -> Screen | None:
        return screens_of(self._game).preface(self.ui, self._build)

    def _build(self) -> None:
        self._shown, preface = self._key(), self._preface()
        self._open(preface or self._due_screen())
        self._at_preface = preface is not None

    def _open(self, screen: Screen) -> None:
        screen.bookmark = screen.bookmark or self._place()
        self._screen = screen
        self.ui.close_all()
        self.ui.open(screen)

    def _place(self) -> str | None:
        return f"table {part.match_id}" if (part := self._part) else f"setup {self._game}"

    def _due_screen(self) -> Screen:
        match = self.app.party.match
        if self._part is None:
            return self._line_up()
        if match and match.over and not match.record.unwatched:
            return screens_of(self._game).result(self.app, match)
        return self._table(self._game)

    def _line_up(self) -> Screen:
        from game.ui.screens.line_up import LineUpScreen

        return LineUpScreen(self.app)

    def _table(self, game: str) -> Table[Any]:
        def show_menu() -> None:
            from game.ui.screens.menu import Menu

            self.ui.open(Menu(self.app, game, table))

        def nudge_button() -> Node:
            from game.ui.screens.party_controls import PartyControls

            return PartyControls(self.app).nudge_button(self.app.party.party.members)

        exits = Exits(show_menu, lambda: self._show_result(table), nudge_button)
        table: Table[Any] = screens_of(game).table(self.app, self.app.party.seats(), exits)
        return table

    def _show_result(self, table: Table[Any]) -> None:
        if (match := self.app.party.match) is None:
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
