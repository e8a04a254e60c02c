"""The menu of a table."""

from htpy import Node, div

from game.play.seat import AnySeat
from game.ui.app import App, AppScreen
from game.ui.games import Page, screens_of
from game.ui.screens import exporting
from game.ui.screens.preferences import Preferences
from game.ui.screens.seat_changes import LeaveSeat, TakeOverDialog, free_seats, leavers
from game.ui.table.screen import Table
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import does, key, tap
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import action, dialog_title, switch


class Menu(AppScreen):
    dialog = True

    def __init__(self, app: App, game: str, table: Table[AnySeat]) -> None:
        super().__init__(app)
        self.screens, self.table, self.seats = screens_of(game), table, table.seats

    def show_rules(self) -> None:
        self._swap(self.screens.rules(self.ui))

    def show_log(self) -> None:
        self.back()
        self.table.show_log()

    def show_settings(self) -> None:
        self._swap(Preferences(self.ui))

    def use_own_row(self) -> None:
        row, settings = self.screens.menu_row(self.ui.settings), self.ui.settings
        if isinstance(row, Page):
            self._swap(row.screen(self.ui))
        elif row:
            settings[row.setting] = not settings[row.setting]

    def _own_row(self) -> Node:
        row, use = self.screens.menu_row(self.ui.settings), tap("use_own_row")
        if isinstance(row, Page):
            return action(row.label, row.icon, use)
        return row and switch(row.title, row.line, self.ui.settings[row.setting], use)

    def leave_seat(self) -> None:
        self._swap(LeaveSeat(self.ui, self.seats))

    def take_over(self) -> None:
        self._swap(TakeOverDialog(self.app))

    def export(self) -> None:
        def download() -> None:
            if match := self.app.party.match:
                exporting.download(self.app, match.record)

        self._swap(Confirm(self.ui, "Export?", exporting.HOLDS_SECRETS, "Export", download))

    def _swap(self, screen: Screen) -> None:
        self.back()
        if not screen.dialog:
            self.ui.hide_secrets()  # such a page gets passed round, like the log
        self.ui.open(screen)

    def view(self) -> Node:
        update, view = self.seats.shared.update, self.app.party.overview()
        can_export = bool(self.app.party.match) and not (update.over or update.unwatched)
        kept = "not saved" if self.app.storage.has_unsaved else "kept"
        show_members = does(self.app.navigation.show_members, "show_members")
        return [
            dialog_title("Menu"),
            div(".menu")[
                self._own_row(),
                action("Rules", "help", tap("show_rules")),
                action("Move log", "log", tap("show_log"), key("l")),
                action("Settings", "settings", tap("show_settings")),
                bool(view.party.hosting) and action("The party", "phones", show_members),
                bool(leavers(self.seats))
                and action("Hand a seat to a bot", "bot", tap("leave_seat")),
                bool(free_seats(view))
                and action("Take over from a bot", "person", tap("take_over")),
                can_export and action("Export this game", "download", tap("export")),
                action(f"Home (the game is {kept})", "home", does(self.ui.go_home, "go_home")),
            ],
        ]
