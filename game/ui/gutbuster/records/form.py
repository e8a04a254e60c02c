"""One player's form: accuracy over time, and dailies against par."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from htpy import Node, h2, section, small

from game.gutbuster import seeded
from game.play.scheduler import Job
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.pars import Pars
from game.ui.gutbuster.records.notes import Notebook
from game.ui.screens.accuracy import accuracy_over_time
from game.ui.toolkit.phrases import day, signed
from game.ui.toolkit.widgets import figures_table

LATEST_GAMES = 20
LATEST_DAILIES = 14


class Form:
    def __init__(
        self,
        saves: SavedGames,
        seats: Sequence[tuple[Listing, int]],
        attempts: Attempts,
        pars: Pars,
    ) -> None:
        self._notebook, self._attempts, self._pars = Notebook(saves), attempts, pars
        counting = (it for it in seats if attempts.standing(it[0]).counts)
        unaided = (it for it in counting if it[1] not in it[0].record.coached_seats)
        self._unaided = list(islice(unaided, LATEST_GAMES))
        person = seats[0][0].seating.holders[seats[0][1]].person if seats else ""
        self._dailies = attempts.latest_dailies(person, LATEST_DAILIES)

    def job(self) -> Job[Any] | None:
        return self._finding_par or self._reviewing

    @property
    def _finding_par(self) -> Job[int] | None:
        return self._pars.job(it.record for it in self._dailies)

    @property
    def _reviewing(self) -> Job[None] | None:
        return self._notebook.job(listing for listing, _ in self._unaided)

    def view(self) -> Node:
        noted = ((self._notebook.of(listing), seat) for listing, seat in reversed(self._unaided))
        known = (notes.accuracy[seat] for notes, seat in noted if notes)
        if self._finding_par:
            return None
        dailies = list(map(self._row, self._dailies))
        return [
            bool(dailies) and _against_par(dailies),
            _accuracy([it for it in known if it is not None], bool(self._reviewing)),
        ]

    def _row(self, listing: Listing) -> Sequence[Node]:
        score, par = listing.mark or 0, self._pars.of(listing.record)
        mark = self._attempts.standing(listing).value
        date: Node = [day(seeded.day_of(listing.record)), mark and [" ", small[mark]]]
        return (date, score, "?", "?") if par is None else (date, score, par, signed(score - par))


def _accuracy(values: Sequence[int], reviewing: bool) -> Node:
    note = "leaving out practice and the coach. Perfect play is 100%."
    return accuracy_over_time("Accuracy with the dice", values, reviewing, note)


def _against_par(rows: Sequence[Sequence[Node]]) -> Node:
    return section(".panel")[
        h2["Dailies against par"], figures_table(("Day", "Bites", "Par", "Gap"), rows)
    ]
