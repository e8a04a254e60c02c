"""Exporting every game, person and setting as one file."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node, label, progress, span

from game.core.bots import Work, finish
from game.play.scheduler import Job, Timer
from game.saves.backup import pack, steps_to_pack
from game.ui.app import App, AppScreen
from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import action, dialog_title

HOLDS_SECRETS = "The file holds every secret of any unfinished game."
STEPS_IN_A_TAP = 60  # so few are done at once, with no dialog
REPAINT_MS = 100


def export_everything(app: App) -> None:
    if isinstance(app.ui.top, Exporting):
        return
    name = f"second-helpings-{app.ui.platform.now()[:10]}.json"
    hand_over = partial(app.export, name, warning=HOLDS_SECRETS)
    steps, work = steps_to_pack(app.saves), pack(app.saves, app.ui.settings.chosen())
    if steps <= STEPS_IN_A_TAP:
        hand_over(finish(work))
    else:
        app.ui.open(Exporting(app, work, steps, hand_over))


class Exporting(AppScreen):
    """A dialog that shows the progress of a large export. Closing it stops the export.

    A share sheet opens only straight after a tap, so there the finished file waits for one.
    """

    dialog = True

    def __init__(
        self, app: App, work: Work[str], steps: int, hand_over: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._work, self._steps, self._hand_over = work, steps, hand_over
        self._steps_done = 0
        self._text: str | None = None
        self._needs_tap = app.ui.platform.device().exports_by_share_sheet

    def job(self) -> Job[Any] | None:
        return None if self._text else Job(self, self._pack, self._packed)

    def timer(self) -> Timer | None:
        return None if self._text else Timer(self, REPAINT_MS, lambda: None, paced=False)

    def _pack(self) -> Work[str]:
        while True:
            try:
                next(self._work)
            except StopIteration as done:
                return str(done.value)
            self._steps_done += 1
            yield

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
        percent = 100 if self._text else min(99, 100 * self._steps_done // self._steps)
        return _view(percent, self._needs_tap)


def _view(percent: int, needs_tap: bool) -> Node:
    ready = percent == 100
    return [
        dialog_title("Export"),
        label(".working")[
            span["The file is ready." if ready else "Packing your games…"],
            progress(max=100, value=percent),
        ],
        needs_tap and action("Save the file", "share", tap("send_file", when=ready), main=True),
    ]
