"""Tries the next taps out on a copy of the app that nobody sees, while the player reads.

A first opening costs several times what a later one does: code runs for the first time, and fonts,
styles and pictures are unpacked. A rehearsal pays for that before the real tap.
"""

from collections import deque
from random import Random
from typing import cast

from game.core.bots import Work
from game.play.scheduler import Action, Job
from game.ui.loop import Loop
from game.ui.prerender import Nowhere
from game.ui.toolkit.platform import Frame, Platform
from game.ui.toolkit.taps import Tap


class _Unseen(Nowhere):
    """A platform with no display, no files and no waiting."""

    def __init__(self, real: Platform) -> None:
        super().__init__()
        self.frame: Frame | None = None
        self.due: deque[Action] = deque()
        self.report, self.now, self.stopwatch = real.report, real.now, real.stopwatch
        self.lay_out = self.sound = self.vibrate = self.keep_storage = self.fetch = lambda *_: None

    def paint(self, frame: Frame) -> None:
        self.frame = frame

    def schedule(self, _milliseconds: float, then: Action) -> Action:
        self.due.append(then)
        return lambda: self.due.remove(then) if then in self.due else None


class Rehearsal:
    """It runs the top screen's `rehearsal`, once a visit."""

    def __init__(self, loop: Loop) -> None:
        self._ui = loop.ui
        self._done: set[tuple[str, ...]] = {()}

    def timer(self) -> None:
        return None

    def job(self) -> Job[None] | None:
        taps = self._ui.top.rehearsal
        if taps in self._done:
            return None
        return Job(taps, lambda: self._try_out(taps), lambda _: self._done.add(taps))

    def _try_out(self, taps: tuple[str, ...]) -> Work[None]:
        """A tap that never comes on offer is left out."""
        unseen = _Unseen(self._ui.platform)
        copy = Loop(cast(Platform, unseen), Random(0), Random(0))
        copy.ui.settings.change(self._ui.settings.chosen())
        copy.start()
        for second, message in enumerate(taps):
            while message not in copy.offered and unseen.due:
                yield
                unseen.due.popleft()()
            yield
            before = unseen.frame
            copy.tap(Tap(message, second * 1000))
            if unseen.frame and before and unseen.frame.scene != before.scene:
                yield
                self._ui.platform.lay_out(unseen.frame.html)
