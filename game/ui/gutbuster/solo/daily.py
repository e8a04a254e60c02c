"""The daily challenge: the same dice for everyone on each date."""

from typing import Any

from htpy import Node, h2, p, section

from game.core.errors import require
from game.core.record import Record
from game.gutbuster import days, seeded
from game.gutbuster.solo import with_solo
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.people import Person
from game.ui.app import App
from game.ui.gutbuster import progress
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.pars import Pars
from game.ui.gutbuster.solo.entry import Entry, Terms
from game.ui.gutbuster.solo.week import Day, week_view
from game.ui.toolkit.phrases import day

LINES = (
    "Eat all you can in ten rounds, on the same dice as everyone else. "
    "Par is what the expert bot scores on them."
)
PAST = "This day is past. Your first attempt counts, and is marked as played later."
AHEAD = "It is already this day in another time zone. Your first attempt is the one that counts."


class Daily(Entry):
    title = "Daily challenge"

    def __init__(self, app: App, text: str = "") -> None:
        """`text` is the rest of the link: a date, or nothing for whichever day it is."""
        platform, linked = app.ui.platform, days.read(text)
        today = platform.now()[:10]
        if linked:
            begun = linked <= max(today, days.latest_anywhere(platform.epoch_ms()))
            require(begun, f"{day(linked)} has not begun anywhere yet")
        super().__init__(app, seeded.daily(linked or today))
        self.pars = Pars(app.storage)
        self._linked = linked or ""
        self._choose(linked)

    @property
    def today(self) -> str:
        return self.ui.platform.now()[:10]

    def _choose(self, date: str | None) -> None:
        self._chosen = date
        # Someone who comes back tomorrow wants tomorrow's.
        self.bookmark = f"page daily={'' if date in (None, self.today) else date}"

    def choose_day(self, date: str) -> None:
        self._choose(None if date == self.today else date)

    def terms(self) -> Terms:
        """With no date chosen, the page moves on to the new day once midnight has passed."""
        today = self.today
        self.game = seeded.daily(self._chosen or today)
        return super().terms()._replace(late=seeded.day_of(self.game) < today)

    def found(self, attempts: Attempts) -> None:
        """Home goes by the list of first attempts, so add any of today's that came from a file."""
        super().found(attempts)
        seed, settings = seeded.DAILY_PREFIX + self.today, self.ui.settings
        if (person := self.person) and (first := self.first_on(seed)):
            tries = progress.tries_on(settings, self.app.people, seed, person)
            if all(it.game_id != first.id for it in tries):
                progress.note_try(settings, progress.Try(seed, person.id, first.id))

    def record_for(self, _person: Person) -> Record:
        return with_solo(self.game, par=self.pars.of(self.game))

    def later_job(self) -> Job[Any] | None:
        """Find this day's par, and any that the week lacks. Start does not wait for it."""
        played = (self._first_on(date) for date in self._week)
        return self.pars.job([*(it.record for it in played if it), self.game])

    @property
    def _week(self) -> list[str]:
        return days.week_to(max(self.today, self._linked))

    def _first_on(self, date: str) -> Listing | None:
        return self.first_on(seeded.DAILY_PREFIX + date)

    def _day(self, date: str) -> Day:
        first = self._first_on(date)
        if not (first and self.attempts):
            return Day(date)
        standing = self.attempts.standing(first)
        score = first.mark if first.over and standing.counts else None
        return Day(date, standing, score, self.pars.of(first.record))

    def _run(self, attempts: Attempts, person: Person) -> int:
        on_time = attempts.days_on_time.get(person.id, ())
        latest = self._week[-1]  # tomorrow, if a link from another time zone has opened it
        return days.run_of(on_time, latest if latest in on_time else self.today)

    def first_line(self) -> str:
        date, today = seeded.day_of(self.game), self.today
        return PAST if date < today else AHEAD if date > today else super().first_line()

    def introduction(self) -> Node:
        date, person = seeded.day_of(self.game), self.person
        run = self._run(self.attempts, person) if self.attempts and person else 0
        return [
            section(".triumph.invitation")[h2[day(date)], p[LINES]],
            week_view(tuple(map(self._day, self._week)), date, self.today, run),
        ]
