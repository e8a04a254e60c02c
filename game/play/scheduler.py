"""Runs what happens when nobody taps: the timers and jobs of screens and matches."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol

from game.core import data
from game.core.bots import Result, Work

SLICE_SECONDS = 0.006

Action = Callable[[], None]


class Timer(NamedTuple):
    """A delayed action. It keeps running for as long as its key stays the same."""

    key: Hashable
    milliseconds: float
    then: Action
    paced: bool = True  # follows the Pace setting


@dataclass(frozen=True)
class Job(Generic[Result]):
    """Long work, done in slices between taps. It too goes on while its key stays the same."""

    key: Hashable
    start: Callable[[], Work[Result]]
    then: Callable[[Result], None]
    needs: tuple[str, ...] = ()  # data files to fetch first
    otherwise: Action = lambda: None  # if they cannot be fetched


class Actor(Protocol):
    """A source of a timer and a job.

    Both are worked out from its state, so that none fires after it has stopped applying.
    """

    def timer(self) -> Timer | None: ...
    def job(self) -> Job[Any] | None: ...


class Clock(Protocol):
    def stopwatch(self) -> float:
        """Seconds since some fixed moment. It tells when a slice of a job has run long enough."""

    def schedule(self, milliseconds: float, then: Action) -> Action:
        """Call `then` later. Returns a function that calls it off."""

    def fetch(self, name: str, then: Callable[[bytes | None], None]) -> None:
        """Get one of the games' data files; None if that failed."""


class Scheduler:
    def __init__(self, clock: Clock, run: Callable[[Action], None]) -> None:
        """`run` carries an action out, and then calls `schedule` again."""
        self._new_lane = partial(_Lane, clock, run)
        self._lanes: dict[Actor, _Lane] = {}

    def schedule(self, actors: Sequence[Actor], running: Sequence[Actor], pace: float) -> None:
        """Run the timers and jobs of the `running` actors, and pause the other `actors`.

        A paused actor keeps its job's progress, and its timer starts afresh.
        """
        for actor in [it for it in self._lanes if it not in running]:
            self._lanes[actor].pause()
            if actor not in actors:
                del self._lanes[actor]
        for actor in running:
            if actor not in self._lanes:
                self._lanes[actor] = self._new_lane()
            self._lanes[actor].set_work(actor.timer(), actor.job(), pace)


class _Lane:
    """One actor's timer and job."""

    def __init__(self, clock: Clock, run: Callable[[Action], None]) -> None:
        self._clock, self._run = clock, run
        self._timer: Timer | None = None
        self._cancel_timer: Action = lambda: None
        self._job: Job[Any] | None = None
        self._work: Work[Any] | None = None
        self._running = False
        self._busy = False  # a slice or a fetch is on its way

    def pause(self) -> None:
        self._running, self._timer = False, None
        self._cancel_timer()

    def set_work(self, timer: Timer | None, job: Job[Any] | None, pace: float) -> None:
        if not (timer and self._timer and timer.key == self._timer.key):
            self.pause()
            if timer:
                self._timer = timer
                delay = timer.milliseconds * (pace if timer.paced else 1)
                self._cancel_timer = self._clock.schedule(delay, partial(self._fire, timer.then))
        if not (job and self._job and job.key == self._job.key):
            self._job, self._work = job, None
        self._running = True
        self._keep_working()

    def _fire(self, then: Action) -> None:
        self._timer = None
        self._run(then)

    def _keep_working(self) -> None:
        job = self._job
        if job is None or self._busy or not self._running:
            return
        self._busy = True
        if missing := [name for name in job.needs if not data.is_supplied(name)]:
            self._clock.fetch(missing[0], partial(self._fetched, job, missing[0]))
        else:
            self._clock.schedule(0, partial(self._slice, job))

    def _fetched(self, job: Job[Any], name: str, content: bytes | None) -> None:
        if content is not None:
            data.supply(name, content)
        self._end_step(job, job.otherwise if content is None else None)

    def _slice(self, job: Job[Any]) -> None:
        deadline = self._clock.stopwatch() + SLICE_SECONDS
        ending: Action | None = None
        try:
            while self._running and job is self._job and self._clock.stopwatch() < deadline:
                self._work = self._work or job.start()
                next(self._work)
        except StopIteration as done:
            ending = partial(job.then, done.value)
        except Exception as error:
            ending = partial(_raise, error)
        self._end_step(job, ending)

    def _end_step(self, job: Job[Any], ending: Action | None) -> None:
        self._busy = False
        if ending and self._running and job is self._job:
            self._job = self._work = None
            self._run(ending)
        else:
            self._keep_working()


def _raise(error: Exception) -> None:
    raise error
