"""The dialog that is shown during long work."""

from collections.abc import Callable
from typing import Any

from htpy import Node

from game.core.bots import Result, Work
from game.play.scheduler import Job
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import dialog_title


class Busy(Screen):
    """A dialog that runs a job, and closes when it is done. Closing it earlier stops the job."""

    dialog = True

    def __init__(
        self, ui: Ui, title: str, work: Work[Result], then: Callable[[Result], None]
    ) -> None:
        def done(result: Result) -> None:
            self.back()
            then(result)

        super().__init__(ui)
        self.title, self._job = title, Job(title, lambda: work, done)

    def job(self) -> Job[Any]:
        return self._job

    def view(self) -> Node:
        return dialog_title(self.title)
