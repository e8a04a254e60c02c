"""Every saved game, the figures that come out of them, and the way in and out for files."""

from typing import Any, NamedTuple

from htpy import Node

from game.catalog import GAMES
from game.core.bots import Work
from game.play.scheduler import Job
from game.saves.index import Survey
from game.saves.listing import Listing
from game.ui.app import App, AppScreen
from game.ui.game_records import GameRecords, Section
from game.ui.games import screens_of
from game.ui.screens import importing, launch
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.edit_person import same_person_panel
from game.ui.screens.players import Career, Careers, PlayerPage
from game.ui.screens.records_view import Person, Row, counting_view, records_view
from game.ui.screens.room import room_warning
from game.ui.toolkit.messages import RowNumbers
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import coached_note, day_and_time, listed

ROWS_AT_A_TIME = 10


class Contents(NamedTuple):
    survey: Survey
    games: dict[str, GameRecords]
    sections: list[Section]
    careers: list[Career]


def count(app: App) -> Work[Contents]:
    """Work out all that Records shows."""
    survey = yield from app.saves.survey()
    games, sections = {}, list[Section]()
    for game in GAMES:
        games[game] = screens_of(game).records(app)
        own = [listing for listing in survey.listings if listing.record.game == game]
        sections += yield from games[game].sections(own)
    careers = yield from app.saves.index.tally(survey.listings, Careers, games)
    duels = [duel for game in games.values() for duel in game.duels]
    return Contents(survey, games, sections, (yield from careers.of(app.people.directory, duels)))


class Records(AppScreen):
    """The Records screen. A job reads the saves, so that no tap waits for them."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shown, self.shows_hidden = ROWS_AT_A_TIME, False
        self.survey: Survey | None = None
        self.sections: list[Section] = []
        self.careers: list[Career] = []
        self.games: dict[str, GameRecords] = {}
        self._games, self._damaged, self._people = RowNumbers(), RowNumbers(), RowNumbers()
        self._count: object = None  # a token for the count that is due, if one is

    def resume(self) -> None:
        self._count = object()

    def job(self) -> Job[Any] | None:
        if self._count:
            return Job(self._count, self._read, lambda _: setattr(self, "_count", None))
        return next(filter(None, (section.job() for section in self.sections)), None)

    def _read(self) -> Work[None]:
        self.survey, self.games, self.sections, self.careers = yield from count(self.app)

    def open_game(self, row: int) -> None:
        launch.open_saved(self.app, self._games.thing(row))

    def open_player(self, row: int) -> None:
        career = next(it for it in self.careers if self._people[it.id] == row)
        self.ui.open(PlayerPage(self.app, career, self.games))

    def open_damaged(self, row: int) -> None:
        launch.open_damaged(self.app, self._damaged.thing(row))

    def delete(self, row: int) -> None:
        ask_to_delete(self.app, self.app.saves.key_of(self._games.thing(row)), "game", self.resume)

    def show_more(self) -> None:
        self.shown += ROWS_AT_A_TIME

    def show_hidden(self) -> None:
        self.shows_hidden = True

    def import_file(self) -> None:
        importing.choose_file(self.app)

    def view(self) -> Node:
        if self.survey is None:
            return counting_view()
        listings, damaged = self.survey
        careers = [it for it in self.careers if self.shows_hidden or not it.hidden]
        people = sum(not it.bot for it in careers)
        lengths = len(listings), len(damaged), len(careers) - people
        question = not self._count and same_person_panel(self.app, listings, self.resume)
        return records_view(
            [room_warning(self.app.storage.share_used), question],
            [it.view() for it in self.sections],
            [
                Person(self._people[it.id], it.face, it.name, it.bot, it.summary, it.company)
                for it in careers[: people + self.shown]
            ],
            tuple(map(self._row, listings[: self.shown])),
            [self._damaged[key] for key in damaged[: self.shown]],
            more=self.shown < max(lengths),
            hidden=len(self.careers) - len(careers),
        )

    def _row(self, listing: Listing) -> Row:
        record, game = listing.record, self.games[listing.record.game]
        tile = screens_of(record.game).tile(self.ui.settings)
        names, scores = in_sentences(listing.seating.names), ""
        if not listing.over:
            headline = f"Unfinished: {listed(names)}"
        elif result := game.solo_result(listing):
            headline = f"{listed(names)}: {result}"
        else:
            headline = f"Won by {listed(names[seat] for seat in listing.winners) or 'nobody'}"
            scores = ", ".join(
                f"{listed(names[seat] for seat in placing.seats)} {placing.score}".strip()
                for placing in sorted(game.placings(listing), key=lambda it: it.rank, reverse=True)
            )
        notes = [
            *game.tags(listing),
            coached_note(record, listing.seating),
            listing.digest and "replay removed",
        ]
        facts = " · ".join([tile.title, day_and_time(record.date), *map(str, filter(None, notes))])
        number, opens = self._games[listing.id], not listing.digest
        return Row(number, tile.picture, headline, scores, facts, listing.over, opens)
