"""The same dice for everyone, by the date on each player's own phone."""

from functools import partial
from typing import Any

from game.core.record import Player, Record
from game.gutbuster import rules, seeded
from game.gutbuster.solo import solo_of, with_solo
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.ui.app import App
from game.ui.gutbuster.solo.entry import Entry
from game.ui.toolkit.phrases import day

LINES = (
    "Eat all you can in ten rounds, with Big Bite, on the same dice as everyone else today. "
    "Then see par: what the expert scores on them."
)


class Daily(Entry):
    title = "Daily challenge"

    def __init__(self, app: App, _text: str = "") -> None:
        super().__init__(app, _today(app))
        self._lacks_data = False

    def resume(self) -> None:
        if (
            solo_of(today := _today(self.app)).seed != solo_of(self.game).seed
        ):  # midnight has passed
            self.game = today
        super().resume()

    def job(self) -> Job[Any] | None:
        """The job that works out par. Start does not wait for it, as the result can do so too."""
        if self.attempts is None or solo_of(self.game).par is not None or self._lacks_data:
            return super().job()
        needs = value_files_for(rules.start(self.game.options, 1))
        give_up = partial(setattr, self, "_lacks_data", True)
        return Job(
            solo_of(self.game).seed, partial(seeded.par, self.game), self._set_par, needs, give_up
        )

    def _set_par(self, par: int) -> None:
        self.game = with_solo(self.game, par=par)

    def introduction(self) -> tuple[str, str]:
        return day(solo_of(self.game).seed.removeprefix(seeded.DAILY_PREFIX)), LINES


def _today(app: App) -> Record:
    seed = seeded.DAILY_PREFIX + app.ui.platform.now()[:10]
    return with_solo(Record("gut-buster", seeded.DAILY_OPTIONS, (Player(""),)), seed=seed)
