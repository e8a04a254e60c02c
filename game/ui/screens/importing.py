"""Bringing a file in, and saying what came of it."""

from collections.abc import Callable

from htpy import Node, p

from game.catalog import GAMES
from game.core.limits import FILE_BYTES
from game.play.scheduler import Job
from game.saves.backup import Import
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.mishaps import sentence_for
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, dialog_title

PROBLEMS_SHOWN = 3
MERGED = {
    "added": "added",
    "extended": "brought up to date",
    "forked": "kept beside a different version",
    "restored": "brought back whole",
    "refused": "left out: this browser’s storage is full or blocked",
    "known": "already here",
}


def choose_file(app: App) -> None:
    read_chosen_file(app, lambda content: app.ui.open(Importing(app, content)))


def read_chosen_file(app: App, then: Callable[[bytes], None]) -> None:
    """Let the player choose a file, and give `then` its bytes."""

    def picked(content: bytes | None) -> None:
        if content is None:
            app.ui.notify("That file could not be read.")
        else:
            then(content)

    # One byte over the limit is enough to refuse a file of any size.
    app.ui.platform.pick_file(FILE_BYTES + 1, lambda content: app.ui.run(lambda: picked(content)))


class Importing(AppScreen):
    dialog = True

    def __init__(self, app: App, content: bytes) -> None:
        super().__init__(app)
        self.file = Import(app.saves)
        self.content = content
        app.ui.platform.keep_storage()

    def job(self) -> Job[None]:
        return Job("import", lambda: self.file.read(self.content), lambda _: self._finish())

    def back(self) -> None:
        self._finish("Stopped. Import the file again for the rest.")

    def _finish(self, *last_words: str) -> None:
        file, app = self.file, self.app
        lines = [f"{counted(n, 'game')} {MERGED[how]}." for how, n in file.games.items()]
        if file.damaged:
            lines.append(f"{counted(file.damaged, 'unreadable save')} kept.")
        if file.settings:
            ours = app.ui.settings.chosen()
            new = {name: value for name, value in file.settings.items() if name not in ours}
            for game in GAMES:
                new |= screens_of(game).merged_settings(app.ui.settings, file.settings)
            if app.ui.settings.change(new):
                lines.append("Settings were merged; yours stand where they differ.")
        lines += map(sentence_for, file.problems[:PROBLEMS_SHOWN])
        if (others := len(file.problems) - PROBLEMS_SHOWN) > 0:
            lines.append(f"So {'was' if others == 1 else 'were'} {others} more.")
        lines += last_words
        app.ui.notify(" ".join(lines) or "That file holds no games.")
        app.ui.close(self)

    def view(self) -> Node:
        return [
            dialog_title("Importing…"),
            p["Every move of every game is checked on its way in."],
            action("Stop", None, tap("back")),
        ]
