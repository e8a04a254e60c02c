"""Reads the saved games between taps, once a visit, so that no list has to wait for them."""

from typing import Any

from game.core.bots import Work
from game.play.scheduler import Job
from game.ui.app import App

FEW_GAMES = 20  # so few are read in a moment, when they are wanted


class ReadAhead:
    def __init__(self, app: App) -> None:
        self._app = app
        self._done = False

    def timer(self) -> None:
        return None

    def job(self) -> Job[Any] | None:
        if self._done or self._app.storage.key_count <= FEW_GAMES:
            return None
        return Job(self, self._read, lambda _: setattr(self, "_done", True))

    def _read(self) -> Work[None]:
        try:
            from game.ui.screens.records import count

            yield
            yield from count(self._app)
        except Exception as error:  # it must not interrupt a game; Records will meet it again
            self._app.ui.platform.report(error)
