"""The host's way through a table of phones: the lobby, each game, and its result."""

from dataclasses import replace
from functools import partial

from game.catalog import live_rules_of, rules_of
from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import Player, Record
from game.core.values import expect
from game.play.live_match import LiveMatch
from game.play.scheduler import Action
from game.play.seat import Seats
from game.remote.host import Host
from game.remote.hosted import Hosted, new_table
from game.remote.network import Network
from game.remote.stored import load
from game.saves.games import SavedGame
from game.saves.tables import HOST_KEY, HOSTED_GAME_KEY
from game.ui.app import App
from game.ui.games import GameScreens
from game.ui.remote import words
from game.ui.remote.elsewhere import Elsewhere
from game.ui.remote.lobby import Lobby
from game.ui.remote.seats_page import SeatActions, SeatsPage
from game.ui.screens import launch
from game.ui.toolkit.phrases import isolated
from game.ui.toolkit.screen import Screen


def open_table(app: App, setup: Record, most_places: int, network: Network) -> None:
    """It begins with the host alone, and takes the place of any other table."""
    app.storage.remove(HOSTED_GAME_KEY)
    people = tuple(player for player in setup.players if not player.bot)
    table = new_table(network.cipher, replace(setup, players=people[:1]), most_places)
    Hosting(app, network, table).show_lobby()


def resume(app: App, network: Network) -> None:
    table, game_id = load(app.storage, HOST_KEY, Hosted), app.storage.get(HOSTED_GAME_KEY)
    try:
        saved = app.saves.open(table.game_id) if table and table.game_id else None
        intact = table and table.game_id == game_id and (saved or not game_id)
        party = Hosting(app, network, table) if table and intact else None
    except ValueError:
        party = None
    app.ui.close_all()
    if party:
        party.show_game(saved) if saved else party.show_lobby()
    else:
        app.storage.remove(HOSTED_GAME_KEY)
        app.storage.remove(HOST_KEY)
        app.ui.notify("That table has ended.")
        launch.open_saved(app, game_id) if game_id else app.ui.go_home()


class Hosting:
    hosting = True
    bookmark = "host"
    rematch_note = None

    def __init__(self, app: App, network: Network, table: Hosted) -> None:
        self.app, self.ui, self.network = app, app.ui, network
        self.options = expect(read_json(table.options), dict, "options")
        self.host = Host(network, app.saves, app.ui.run, table)
        self._saved: SavedGame | None = None

    def show_lobby(self) -> None:
        self.ui.open(Lobby(self.app, self.network, self.host, self.objection, self.start).at(self))

    def objection(self, seats: int) -> str | None:
        """The rule by which so many cannot play with these options."""
        try:
            rules_of(self.host.table.game).start(self.options, seats)
        except RecordError as error:
            return error.cause
        return None

    def start(self, fill_up: Action) -> None:
        def begin() -> None:  # people may have come or gone while she was being asked
            fill_up()
            table = self.host.table
            if not self.objection(len(table.places)):
                players = tuple(Player(place.name, place.bot) for place in table.places)
                self._begin(Record(table.game, self.options, players))

        launch.once_free(self.app, self.host.table.game, begin)

    def rematch(self) -> None:
        assert self._saved
        record = live_rules_of(self.host.table.game).rematch(self._saved.match)
        launch.once_free(self.app, record.game, partial(self._begin, record))

    def _begin(self, record: Record) -> None:
        self.show_game(launch.save_new(self.app, record))

    def show_game(self, saved: SavedGame) -> None:
        self._saved = saved
        if not saved.finished:
            self.app.saves.set_in_progress(saved.match.record)
        self.ui.close_all()
        launch.enter(self.app, saved.match.record.game, partial(self._game_screen, saved))
        self.ui.top.at(self)  # it may be a preface

    def _game_screen(self, saved: SavedGame, screens: GameScreens) -> Screen:
        app, places = self.app, self.host.table.places
        app.live = live = LiveMatch(
            saved, app.chance_rng, app.bot_rng, app.ui.notify, ending_stands=True
        )
        self.host.play(live)
        if saved.finished:
            return screens.result(app, live.match).at(self)
        match, seat = live.match, partial(launch.seat_at, app, live.connect, saved.id)
        here = (n for n, avatar in enumerate(match.record.avatars) if not places[avatar].guest)
        seats = Seats(seat(None), {n: seat(n) for n in here if not match.bots[n]}, self.host)
        return launch.table_of(app, match.record.game, seats, lambda: live.match, self)

    # For the loop.

    def before_paint(self) -> None:
        if self.host.taken_over and not self.host.closed:
            self.host.close()
            self.ui.close_all()
            self.ui.open(Elsewhere(self.ui, partial(resume, self.app, self.network)))

    def flush(self) -> None:
        self.host.flush()

    def set_visible(self, visible: bool) -> None:
        self.host.set_visible(visible)

    def outlasts_a_fault(self) -> bool:
        return False

    def close(self) -> None:
        """With a game under way the table only rests, and Resume opens it again."""
        if not self.host.closed:
            self.host.close() if self._saved and not self._saved.finished else self.host.end()

    def sign(self) -> str | None:
        if self._saved is None:
            return None
        if self.host.relays.unreachable:
            return words.NO_RELAY_SIGN
        if knocking := self.host.knocking:
            return f"{isolated(knocking[0][1] or 'Someone')} asks for a seat"
        return words.waiting_for(self._saved.match.record.names, self.host.missing)

    def show_phones(self) -> None:
        saved = self._saved
        assert saved
        self.ui.hide_secrets()
        actions = SeatActions(self._move_seat, self._gather)
        self.ui.open(SeatsPage(self.app, self.network, self.host, lambda: saved.match, actions))

    def _move_seat(self, number: int, key: str | None) -> None:
        assert self._saved
        self.host.move_seat(number, key)
        self.show_game(self._saved)

    def _gather(self) -> None:
        assert self._saved
        self.host.end()
        self.ui.close_all()
        launch.open_saved(self.app, self._saved.id)
