"""Storage that is full, or nearly: the warning, and the two steps that make room."""

from htpy import Node, div, p

from game.core.bots import Work
from game.core.errors import RecordError
from game.saves.games import SavedGames
from game.saves.room import GAMES_KEPT, remove_old_games
from game.ui.app import AppScreen
from game.ui.mishaps import cause_of
from game.ui.screens.importing import read_chosen_file
from game.ui.toolkit.busy import Busy
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, dialog_title, icon

NEARLY_FULL = 0.8
UNSAVED = "This browser’s storage is full or blocked. If the app closes, recent moves are lost."
OFFER = (
    "Export everything, then choose the file that you saved. Old games that are in it are removed "
    f"from this browser. The latest {GAMES_KEPT} finished games stay, and so do all wins and bests."
)


def room_warning(share_used: float) -> Node:
    return (
        share_used >= NEARLY_FULL
        and div(".panel.warning")[
            p[icon("warning"), f" Storage for games is about {min(share_used, 1):.0%} full."],
            action("Make room", "download", tap("make_room")),
        ]
    )


class MakeRoom(AppScreen):
    dialog = True

    def choose_saved_file(self) -> None:
        read_chosen_file(self.app, self._remove_games_in)

    def _remove_games_in(self, content: bytes) -> None:
        if self.ui.top is self:  # the player may have left while the file was being read
            work = _remove(self.app.saves, content)
            self.ui.open(Busy(self.ui, "Removing old games…", work, self._report))

    def _report(self, outcome: str) -> None:
        self.app.storage.refresh()
        self.back()
        self.ui.notify(
            outcome + " This browser is still not saving." * self.app.storage.has_unsaved
        )

    def view(self) -> Node:
        unsaved = self.app.storage.has_unsaved
        return [
            dialog_title("Not saved" if unsaved else "Make room"),
            unsaved and p[UNSAVED],
            p[OFFER],
            action("1. Export everything", "download", tap("export_everything"), main=True),
            action("2. Choose the saved file", "upload", tap("choose_saved_file")),
        ]


def _remove(saves: SavedGames, content: bytes) -> Work[str]:
    """Remove the old games that the file holds, and return what to tell the player."""
    try:
        removed, not_in_file = yield from remove_old_games(saves, content)
    except RecordError as error:
        return f"Nothing was removed. That file cannot be used: {cause_of(error)}."
    if removed:
        done = f"{counted(removed, 'old game')} removed. Keep the file: Import brings games back."
    else:
        done = "Nothing was removed."
    if not_in_file:
        missing = counted(not_in_file, "old game")
        return f"{done} That file has no whole copy of {missing}. Export again for a new file."
    return done if removed else f"{done} The latest {GAMES_KEPT} finished games always stay."
