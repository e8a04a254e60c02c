from htpy import Node, code, div, p

from game.core.record import Record
from game.ui.app import App
from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.screens import exporting
from game.ui.widgets import action, page, picture, top_bar


class Recovery(Screen):
    """Shown in place of a screen that raised an exception."""

    def __init__(self, app: App, error: Exception, record: Record | None) -> None:
        super().__init__(app)
        # Only the kind of error: its message could quote a secret hand.
        self.fault = type(error).__name__
        self.rescued = record

    def export_game(self) -> None:
        assert self.rescued
        exporting.download(self.app, self.rescued)

    def reset_settings(self) -> None:
        """The way out of a fault that a stored choice brings back every time."""
        self.app.settings = self.app.settings_store.reset()
        self.app.notify("The settings are as new. A copy of the old ones is in Records.")
        self.back()

    def view(self) -> Node:
        return [
            top_bar(self, "Something went wrong"),
            page(
                div(".panel.centred")[
                    picture("lifebuoy", "hero-picture"),
                    p["That was our fault, not yours. Every move made so far is kept."],
                    p["The fault was ", code[self.fault], "."],
                    bool(self.rescued) and p["An unfinished game’s file holds all of its secrets."],
                ],
                bool(self.rescued)
                and action("Export this game", "download", tap(self.export_game)),
                action("Export everything", "download", tap(self.export_everything)),
                action("Back to the games", "home", tap(self.back), main=True),
                p(".aside.centred")["If it keeps happening, this may help. Your games stay."],
                action("Reset the settings", "refresh", tap(self.reset_settings)),
            ),
        ]
