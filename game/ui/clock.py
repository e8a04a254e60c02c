"""Runs the top screen's timer and job, and nothing for any other screen."""

from collections.abc import Callable, Hashable
from functools import partial
from time import perf_counter
from typing import Any

from game.core import data
from game.ui.host import Host
from game.ui.screen import Job, Screen

SLICE_SECONDS = 0.006

Update = Callable[[], None]


class Clock:
    def __init__(self, host: Host, run: Callable[[Update], None]) -> None:
        self._host = host
        self._run = run  # applies an update, and paints
        self._screen: Screen | None = None
        self._timer_key: Hashable = None
        self._cancel_timer: Update = lambda: None
        self._busy = False  # a slice or a fetch is on its way

    def follow(self, screen: Screen | None) -> None:
        self._screen = screen
        timer = screen.timer() if screen else None
        timer_key = timer and (screen, timer.key)
        if timer_key != self._timer_key:
            self._cancel_timer()
            self._timer_key = timer_key
            if timer:
                ring = partial(self._ring, timer.then)
                self._cancel_timer = self._host.schedule(timer.milliseconds, ring)
        self._keep_working()

    def _ring(self, then: Update) -> None:
        self._timer_key = None
        self._run(then)

    def _keep_working(self) -> None:
        job = self._screen.job if self._screen else None
        if job is None or self._busy:
            return
        self._busy = True
        if missing := [name for name in job.needs if not data.is_supplied(name)]:
            self._host.fetch(missing[0], partial(self._fetched, job, missing[0]))
        else:
            self._host.schedule(0, partial(self._slice, job))

    def _fetched(self, job: Job[Any], name: str, content: bytes | None) -> None:
        if content is not None:
            data.supply(name, content)
        self._settle(job, job.otherwise if content is None else None)

    def _slice(self, job: Job[Any]) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        ending: Update | None = None
        try:
            while self._is_current(job) and perf_counter() < deadline:
                next(job.work)
        except StopIteration as done:
            ending = partial(job.then, done.value)
        except Exception as error:
            ending = partial(_raise, error)
        self._settle(job, ending)

    def _settle(self, job: Job[Any], ending: Update | None) -> None:
        self._busy = False
        if ending and self._screen and self._is_current(job):
            self._screen.job = None
            self._run(ending)
        else:
            self._keep_working()

    def _is_current(self, job: Job[Any]) -> bool:
        return self._screen is not None and self._screen.job is job


def _raise(error: Exception) -> None:
    raise error
