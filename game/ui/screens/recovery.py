"""The screen that follows an exception."""

from htpy import Node, code, div, p

from game.core.record import Record
from game.ui.app import App, AppScreen
from game.ui.games import locks
from game.ui.screens import exporting
from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import action, page, picture, top_bar


class Recovery(AppScreen):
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
        """Reset all settings but the locks, in case a stored one causes the fault."""
        self.ui.settings.reset(keeping=locks())
        self.ui.notify("The settings are as new. A copy of the old ones is in Records.")
        self.back()

    def view(self) -> Node:
        has_game, unsaved = self.rescued is not None, self.app.storage.has_unsaved
        return [
            top_bar("Something went wrong"),
            page(
                div(".panel.centred")[
                    picture("lifebuoy", "hero-picture"),
                    p[
                        "That was our fault, not yours. ",
                        not unsaved and "Every move so far is kept.",
                    ],
                    p["The fault was ", code[self.fault], "."],
                    has_game and p["An unfinished game’s file holds all of its secrets."],
                ],
                has_game and action("Export this game", "download", tap("export_game")),
                action("Export everything", "download", tap("export_everything")),
                action("Back to the games", "home", tap("back"), main=True),
                p(".aside.centred")["If it keeps happening, this may help. Your games stay."],
                action("Reset the settings", "refresh", tap("reset_settings")),
            ),
        ]
