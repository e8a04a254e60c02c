"""Records: every player and every saved game, and a page for each player."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from htpy import Node

from game.catalog import GAMES
from game.core.bots import Work
from game.play.scheduler import Job
from game.saves.index import Survey
from game.saves.listing import Listing
from game.ui.app import App, AppScreen
from game.ui.game_records import GameRecords, Trophy
from game.ui.games import screens_of
from game.ui.screens import importing, launch
from game.ui.screens.careers import Careers, id_of
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.edit_person import EditPerson, same_person_panel
from game.ui.screens.records_view import (
    Portrait,
    Row,
    counting_view,
    games_panel,
    player_view,
    records_view,
)
from game.ui.screens.room import room_warning
from game.ui.screens.who import company_of
from game.ui.toolkit.messages import RowNumbers
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import coached_note, counted, day_and_time, listed

ROWS_AT_A_TIME = 10
RIVALS_SHOWN = 20


class Contents(NamedTuple):
    survey: Survey
    games: dict[str, GameRecords]
    careers: Careers
    portraits: dict[str, Portrait]  # by id: the people and then the bots, the keenest first


def count(app: App) -> Work[Contents]:
    """Work out all that Records shows."""
    games = {name: screens_of(name).records(app) for name in GAMES}
    for game in games.values():
        yield from game.count()
    survey = yield from app.saves.survey()
    careers = yield from app.saves.index.tally(survey.listings, Careers, games)
    directory, face = app.people.directory, next(iter(games.values())).face
    found = {
        it.id: Portrait(face(it.avatar), it.name, company_of(directory, it), hidden=it.hidden)
        for it in directory.people
    }
    for who, (listing, seat) in list(careers.bots.items()):
        game, avatar = games[listing.record.game], listing.record.avatars[seat]
        manner = game.manner(listing.record.players[seat], avatar)
        found[who] = Portrait(game.face(avatar), listing.seating.names[seat], "", True, manner)
        yield
    order = sorted(found, key=lambda it: (found[it].is_bot, -careers.by_id[it].played))
    return Contents(survey, games, careers, {who: found[who] for who in order})


class GameList(AppScreen):
    """A page that ends with a list of games. A job reads the saves, so that no tap waits."""

    def __init__(self, app: App, contents: Contents | None = None) -> None:
        super().__init__(app)
        self.contents, self.shown = contents, ROWS_AT_A_TIME
        self.due: object = None  # a token for the count that is due, if one is
        self._games = RowNumbers()

    @abstractmethod
    def page_view(self, contents: Contents) -> Node: ...

    def resume(self) -> None:
        self.due = object()

    def job(self) -> Job[Any] | None:
        if self.due or self.contents is None:
            return Job(self.due, lambda: count(self.app), self._counted)
        return next(filter(None, (game.job() for game in self.contents.games.values())), None)

    def _counted(self, contents: Contents) -> None:
        self.contents, self.due = contents, None

    def open_game(self, row: int) -> None:
        launch.open_saved(self.app, self._games.thing(row))

    def delete(self, row: int) -> None:
        ask_to_delete(self.app, self.app.saves.key_of(self._games.thing(row)), "game", self.resume)

    def show_more(self) -> None:
        self.shown += ROWS_AT_A_TIME

    def view(self) -> Node:
        return self.page_view(self.contents) if self.contents else counting_view()

    def rows(self, contents: Contents, listings: Sequence[Listing]) -> list[Row]:
        return [self._row(it, contents.games[it.record.game]) for it in listings[: self.shown]]

    def _row(self, listing: Listing, game: GameRecords) -> Row:
        record = listing.record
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


class Records(GameList):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shows_hidden = False
        self._damaged, self._people = RowNumbers(), RowNumbers()

    def open_player(self, row: int) -> None:
        self.ui.open(PlayerPage(self.app, self.contents, self._people.thing(row)))

    def open_damaged(self, row: int) -> None:
        launch.open_damaged(self.app, self._damaged.thing(row))

    def show_hidden(self) -> None:
        self.shows_hidden = True

    def import_file(self) -> None:
        importing.choose_file(self.app)

    def page_view(self, contents: Contents) -> Node:
        (listings, damaged), portraits = contents.survey, contents.portraits
        players = [who for who, it in portraits.items() if self.shows_hidden or not it.hidden]
        people = sum(not portraits[who].is_bot for who in players)
        more = self.shown < max(len(listings), len(damaged), len(players) - people)
        question = not self.due and same_person_panel(self.app, listings, self.resume)
        unreadable = [self._damaged[key] for key in damaged[: self.shown]]
        return records_view(
            [room_warning(self.app.storage.share_used), question],
            [
                (self._people[who], portraits[who], _summary(contents.careers, who))
                for who in players[: people + self.shown]
            ],
            len(portraits) - len(players),
            games_panel(self.rows(contents, listings), unreadable, more),
        )


def _summary(careers: Careers, who: str) -> str:
    career = careers.by_id[who]
    won, contested = career.won.total(), career.contested.total()
    alone = counted(career.alone, "game")
    if contested and career.alone:
        return f"Won {won} of {contested}; played {alone} alone"
    if contested:
        return f"Won {won} of {contested}"
    return f"Played {alone} alone" if career.alone else "No finished games yet"


class PlayerPage(GameList):
    """One player's trophy shelf, her score against each rival, and her games."""

    def __init__(self, app: App, contents: Contents | None, who: str) -> None:
        super().__init__(app, contents)
        self.who = who

    def before_paint(self) -> None:
        """Leave once she is gone: merged into another, or a bot whose last game was deleted."""
        if self.contents and self.who not in self.contents.portraits:
            self.back()

    def edit(self) -> None:
        assert self.contents
        face = next(iter(self.contents.games.values())).face
        self.ui.open(EditPerson(self.app, self.who, face, self.back))

    def _trophies(self, contents: Contents) -> Iterator[Trophy]:
        career = contents.careers.by_id[self.who]
        for name, played in career.contested.items():
            title = screens_of(name).tile(self.ui.settings).title
            yield Trophy("trophy", counted(career.won[name], "win"), title, counted(played, "game"))
        for game in contents.games.values():
            yield from game.trophies(self.who)

    def page_view(self, contents: Contents) -> Node:
        portraits = contents.portraits
        duels = [duel for game in contents.games.values() for duel in game.duels]
        scores = contents.careers.scores_against(self.who, duels)
        rivals = [(portraits[who], score) for who, score in scores.items() if who in portraits]
        hers = (it for it in contents.survey.listings if self.who in map(id_of, it.seating.holders))
        own = list(islice(hers, self.shown + 1))
        return player_view(
            portraits[self.who],
            list(self._trophies(contents)),
            rivals[:RIVALS_SHOWN],
            games_panel(self.rows(contents, own), (), self.shown < len(own)),
        )
