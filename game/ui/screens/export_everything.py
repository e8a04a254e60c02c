"""Exporting every game, person and setting as one file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node

from game.core.bots import Work, finish
from game.play.scheduler import Job, Timer
from game.saves.backup import pack, steps_to_pack
from game.ui.app import App, AppScreen
from game.ui.toolkit.messages import tap
from game.ui.toolkit.progress import Progress
from game.ui.toolkit.widgets import action, dialog_title

HOLDS_SECRETS = "The file holds every secret of any unfinished game."
STEPS_IN_A_TAP = 60  # so few are done at once, with no dialog


def export_everything(app: App) -> None:
    if isinstance(app.ui.top, Exporting):
        return
    name = f"second-helpings-{app.ui.platform.now()[:10]}.json"
    hand_over = partial(app.export, name, warning=HOLDS_SECRETS)
    work = pack(app.saves, app.ui.settings.chosen())
    if steps_to_pack(app.saves) <= STEPS_IN_A_TAP:
        hand_over(finish(work))
    else:
        app.ui.open(Exporting(app, work, hand_over))


class Exporting(AppScreen):
    """A dialog that shows the progress of a large export. Closing it stops the export.

    A share sheet opens only straight after a tap, so there the finished file waits for one.
    """

    dialog = True

    def __init__(self, app: App, work: Work[str], hand_over: Callable[[str], None]) -> None:
        super().__init__(app)
        self._work, self._hand_over = work, hand_over
        self._progress, self._to_read = Progress(), len(app.saves.index.unread())
        self._text: str | None = None
        self._needs_tap = app.ui.platform.device().exports_by_share_sheet

    def job(self) -> Job[Any] | None:
        return None if self._text else Job(self, lambda: self._work, self._packed)

    def timer(self) -> Timer | None:
        return None if self._text else self._progress.repaint()

    def before_paint(self) -> None:
        """Count the saves that have been read, which is nearly all of the work."""
        read = self._to_read - len(self.app.saves.index.unread())
        self._progress.report(1 if self._text else read / (self._to_read + 1))

    def _packed(self, text: str) -> None:
        self._text = text
        if self._needs_tap:
            self.ui.say("The file is ready.")
        else:
            self.send_file()

    def send_file(self) -> None:
        assert self._text
        self.back()
        self._hand_over(self._text)

    def view(self) -> Node:
        save = action("Save the file", "share", tap("send_file", when=self._text), main=True)
        return [
            dialog_title("Export"),
            self._progress.view("The file is ready." if self._text else "Packing your games…"),
            self._needs_tap and save,
        ]
