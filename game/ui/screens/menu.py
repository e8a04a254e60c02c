from __future__ import annotations

from typing import TYPE_CHECKING, Any

from htpy import Node, div, p

from game.core.record import LEVELS
from game.ui.app import App
from game.ui.games import kit_of
from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.screens import exporting
from game.ui.screens.confirm import Confirm
from game.ui.screens.preferences import Preferences
from game.ui.widgets import action, choices, dialog_title

if TYPE_CHECKING:
    from game.ui.screens.table import Table


class Menu(Screen):
    dialog = True

    def __init__(self, app: App, table: Table[Any, Any]) -> None:
        super().__init__(app)
        self.table = table

    def show_rules(self) -> None:
        self._swap(kit_of(self.table.record.game).rules(self.app))

    def show_settings(self) -> None:
        self._swap(Preferences(self.app))

    def leave_seat(self) -> None:
        self._swap(LeaveSeat(self.app, self.table))

    def export(self) -> None:
        def download() -> None:
            exporting.download(self.app, self.table.record)

        self._swap(Confirm(self.app, "Export?", exporting.HOLDS_SECRETS, "Export", download))

    def go_home(self) -> None:
        self.app.close(self.app.screens[0])

    def _swap(self, screen: Screen) -> None:
        self.back()
        if not screen.dialog:
            self.app.hide_secrets()  # such a page gets passed round, like the log
        self.app.open(screen)

    def view(self) -> Node:
        match = self.table.match
        under_way = not match.over and not self.table.in_suspense
        can_leave = under_way and None in match.bots
        return [
            dialog_title(self, "Menu"),
            div(".menu")[
                action("Rules", "help", tap(self.show_rules)),
                action("Settings", "settings", tap(self.show_settings)),
                can_leave and action("Hand a seat to a bot", "bot", tap(self.leave_seat)),
                under_way and action("Export this game", "download", tap(self.export)),
                action("Home (the game is kept)", "home", tap(self.go_home)),
            ],
        ]


class LeaveSeat(Screen):
    dialog = True

    def __init__(self, app: App, table: Table[Any, Any]) -> None:
        super().__init__(app)
        self.table = table
        self.level = "normal"

    def set_level(self, level: str) -> None:
        self.level = level

    def hand_over(self, seat: int) -> None:
        self.table.hand_over(seat, self.level)

    def view(self) -> Node:
        levels = [(level, level.title()) for level in LEVELS]
        return [
            dialog_title(self, "Who is leaving?"),
            p["A bot plays that seat for the rest of the game."],
            choices("The bot’s level", levels, self.level, self.set_level),
            div(".menu")[
                (
                    action(self.table.names[seat], "person", tap(self.hand_over, seat))
                    for seat, bot in enumerate(self.table.match.bots)
                    if bot is None
                )
            ],
        ]
