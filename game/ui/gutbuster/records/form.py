"""One player's form: accuracy over time, and dailies against par."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from htpy import Node, h2, p, section

from game.gutbuster import rules, seeded
from game.gutbuster.solo import solo_of
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.ui.gutbuster.records.notes import Notebook
from game.ui.toolkit.chart import Chart, Line
from game.ui.toolkit.phrases import counted, day, signed
from game.ui.toolkit.widgets import figures_table

LATEST_GAMES = 20
LATEST_DAILIES = 14


class Form:
    def __init__(self, saves: SavedGames, seats: Sequence[tuple[Listing, int]]) -> None:
        self._notebook = Notebook(saves)
        counting = [it for it in seats if not solo_of(it[0].record).practice]
        self._unaided = [it for it in counting if it[1] not in it[0].record.coached_seats][
            :LATEST_GAMES
        ]
        self._dailies = [it for it, _ in counting if seeded.is_daily(it.record)][:LATEST_DAILIES]
        pars = ((it.id, solo_of(it.record).par) for it in self._dailies)
        self._pars = {game_id: par for game_id, par in pars if par is not None}
        self._lacks_data = False

    def job(self) -> Job[Any] | None:
        for listing in self._dailies:
            if listing.id not in self._pars and not self._lacks_data:
                record, found = listing.record, partial(self._pars.__setitem__, listing.id)
                needs = value_files_for(rules.start(record.options, 1))
                give_up = partial(setattr, self, "_lacks_data", True)
                return Job(solo_of(record).seed, partial(seeded.par, record), found, needs, give_up)
        return self._reviewing

    @property
    def _reviewing(self) -> Job[None] | None:
        return self._notebook.job(listing for listing, _ in self._unaided)

    def view(self) -> Node:
        noted = ((self._notebook.of(listing), seat) for listing, seat in reversed(self._unaided))
        known = (notes.accuracy[seat] for notes, seat in noted if notes)
        dailies = [
            (
                solo_of(it.record).seed.removeprefix(seeded.DAILY_PREFIX),
                it.mark or 0,
                self._pars[it.id],
            )
            for it in self._dailies
            if it.id in self._pars
        ]
        if len(dailies) < len(self._dailies) and not self._lacks_data:
            return None
        return [
            bool(dailies) and _against_par(dailies),
            _accuracy([it for it in known if it is not None], bool(self._reviewing)),
        ]


def _accuracy(values: Sequence[int], reviewing: bool) -> Node:
    if not (values or reviewing):
        return None
    if reviewing:
        line = "Reviewing the latest games…"
    else:
        games = counted(len(values), "game")
        average = round(sum(values) / len(values))
        line = f"{average}% over {games}, leaving out practice and the coach. Perfect play is 100%."
    levels = [(level, f"{level}%") for level in (0, 50, 100)]
    chart = Chart(
        "Accuracy over time", [Line("", 0, values)], levels, ("Earlier", "Latest"), goal=100
    )
    return section(".panel")[
        h2["Accuracy with the dice"], p[line], len(values) > 1 and chart.view()
    ]


def _against_par(dailies: Sequence[tuple[str, int, int]]) -> Node:
    rows = ((day(date), score, par, signed(score - par)) for date, score, par in dailies)
    return section(".panel")[
        h2["Dailies against par"], figures_table(("Day", "Bites", "Par", "Gap"), rows)
    ]
