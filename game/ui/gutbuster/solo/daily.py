"""The daily race: the same dice for everyone on each date, against three bots."""

from typing import Any

from htpy import Node, div, h2, p, section

from game.core.errors import require
from game.core.record import Record
from game.gutbuster import days, seeded
from game.gutbuster.race import Medal
from game.gutbuster.seeds import DAILY_PREFIX
from game.gutbuster.solo import with_solo
from game.play.scheduler import Job
from game.ui.app import App
from game.ui.gutbuster import progress
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.medals import Medals
from game.ui.gutbuster.solo.entry import Entry, Terms
from game.ui.gutbuster.solo.today import AT_ONCE
from game.ui.gutbuster.solo.week import Day, week_view
from game.ui.gutbuster.table.track import medal_picture
from game.ui.toolkit.phrases import day

AIM = "Race three bots for ten rounds, on the same dice. Beat one, two or all three."
PAST = "This day is past. Your first attempt earns its medal, marked as played later."
AHEAD = "It is already this day in another time zone. Only your first attempt counts."


class Daily(Entry):
    title = "Daily race"

    def __init__(self, app: App, text: str = "") -> None:
        """`text` is the rest of the link: a date, `AT_ONCE`, or nothing for whichever day it is."""
        self._starts_at_once = text == AT_ONCE
        platform, linked = app.ui.platform, None if self._starts_at_once else days.read(text)
        today = platform.now()[:10]
        if linked:
            begun = linked <= max(today, days.latest_anywhere(platform.epoch_ms()))
            require(begun, f"{day(linked)} has not begun anywhere yet")
        super().__init__(app, seeded.daily(linked or today))
        self.medals = Medals(app.storage)
        self._linked = linked or ""
        self._choose(linked)

    @property
    def today(self) -> str:
        return self.ui.platform.now()[:10]

    def _choose(self, date: str | None) -> None:
        self._date = date
        # Someone who comes back tomorrow wants tomorrow's.
        self.bookmark = f"page daily={'' if date in (None, self.today) else date}"

    def choose_day(self, date: str) -> None:
        self._choose(None if date == self.today else date)

    def terms(self) -> Terms:
        """With no date chosen, the page moves on to the new day once midnight has passed."""
        self.game = seeded.daily(self._date or self.today)
        return super().terms()._replace(late=seeded.day_of(self.game) < self.today)

    def found(self, attempts: Attempts) -> None:
        """Home goes by the list of first attempts, so add any of today's that came from a file."""
        super().found(attempts)
        seed, settings = self.seed, self.ui.settings
        if seed == DAILY_PREFIX + self.today and (first := self.first_attempt):
            tries = progress.tries_on(settings, self.app.people, seed, self.person)
            if all(it.game_id != first.id for it in tries):
                progress.note_try(settings, progress.Try(seed, self.person.id, first.id))
        at_once, self._starts_at_once = self._starts_at_once, False
        if at_once and not self.terms().practice:
            self.start()

    def record_to_begin(self) -> Record:
        scores = self.medals.bot_scores(seeded.day_of(self.game))
        return with_solo(self.game, par=scores[-1] if scores else None)

    def job(self) -> Job[Any] | None:
        """Run the chosen day's bots first, so that they are on the track from the start."""
        played = (it for it in self._week if it in self.attempts.dailies[self.person.id])
        return self.medals.job([seeded.day_of(self.game), *played]) or super().job()

    @property
    def _week(self) -> list[str]:
        return days.week_to(max(self.today, self._linked))

    def first_line(self) -> str:
        date, today = seeded.day_of(self.game), self.today
        return PAST if date < today else AHEAD if date > today else super().first_line()

    def introduction(self) -> Node:
        date, dailies = seeded.day_of(self.game), self.attempts.dailies[self.person.id]
        week = tuple(
            Day(it, first.mark, self.medals.of(first)) if (first := dailies.get(it)) else Day(it)
            for it in self._week
        )
        on_time = {it for it, first in dailies.items() if first.record.date[:10] <= it}
        latest = self._week[-1]  # tomorrow, if a link from another time zone has opened it
        run = days.run_of(on_time, latest if latest in on_time else self.today)
        medals = div(".medals")[map(medal_picture, Medal)]
        return [
            section(".triumph.invitation")[h2[day(date)], medals, p[AIM]],
            week_view(week, date, self.today, run),
        ]
