"""A guest's way through a table of phones: waiting, each game, and its result."""

from contextlib import suppress
from functools import partial
from typing import Any

from game.core.errors import RecordError
from game.core.match import Match
from game.play.seat import Seats
from game.remote.guest import Guest
from game.remote.invitation import KEY_BYTES, PROTOCOL, protocol_of, read_invitation
from game.remote.messages import FINAL, Status
from game.remote.network import Network
from game.remote.stored import load
from game.remote.visit import Visit
from game.saves.tables import GUEST_KEY, VISITING_KEY
from game.ui.app import App
from game.ui.games import GameScreens
from game.ui.remote import words
from game.ui.remote.elsewhere import Elsewhere
from game.ui.remote.waiting import Connection, OtherRelease, Waiting, WaitingExits
from game.ui.screens import launch
from game.ui.screens.own_phones import Answer
from game.ui.toolkit.screen import Screen

CUT_LINK = "This link is cut short or damaged", "Scan the host’s code, or ask for the link again."


def objection_to(app: App, code: str) -> Screen | None:
    """A screen that says why this invitation cannot be followed."""
    try:
        if (protocol := protocol_of(code)) != PROTOCOL:
            return OtherRelease(app, protocol, bookmark=f"join {code}")
        read_invitation(code)
    except RecordError:
        return Answer(app.ui, *CUT_LINK)
    return None


def join(app: App, network: Network, code: str, name: str) -> None:
    key = network.cipher.random(KEY_BYTES).hex()
    _visit(app, network, Visit(read_invitation(code).code, key, name))


def resume(app: App, network: Network) -> None:
    if visit := load(app.storage, GUEST_KEY, Visit):
        _visit(app, network, visit)
    else:
        app.storage.remove(GUEST_KEY)
        app.storage.remove(VISITING_KEY)
        app.ui.go_home()
        app.ui.notify("You are no longer at a table. Scan the host’s code to sit down.")


def _visit(app: App, network: Network, visit: Visit) -> None:
    app.ui.close_all()
    try:
        party = Visiting(app, network, visit)
    except ValueError:
        app.storage.remove(VISITING_KEY)
        app.ui.open(Answer(app.ui, *CUT_LINK))
    else:
        app.storage.put(VISITING_KEY, "yes")
        app.ui.open(party.waiting())


class Visiting:
    hosting = False
    bookmark = "guest"

    def __init__(self, app: App, network: Network, visit: Visit) -> None:
        self.app, self.ui, self.network = app, app.ui, network
        self.guest = Guest(network, app.saves, app.ui.run, visit)
        self._shown: tuple[str, str | None] | None = None  # a game and its id
        self._preface: Screen | None = None

    def waiting(self) -> Screen:
        visit = self.guest.visit
        exits = WaitingExits(
            self._leave,
            ask_again=partial(join, self.app, self.network, visit.code, visit.name),
            try_again=partial(resume, self.app, self.network),
        )
        return Waiting(self.app, self.guest, exits).at(self)

    def _leave(self) -> None:
        self.app.storage.remove(VISITING_KEY)
        self.guest.leave()
        self.ui.go_home()

    def _finished(self) -> Match[Any, Any] | None:
        state = self.guest.state
        if state and state.update and state.update.over and not state.update.unwatched:
            with suppress(RecordError):
                saved = self.app.saves.open(state.seating.game_id or "")
                return saved.match if saved else None
        return None

    def _game_screen(self, screens: GameScreens) -> Screen:
        state, self._preface = self.guest.state, None
        assert state
        if not (state.update and state.seating.game_id):
            return self.waiting()
        if match := self._finished():
            return screens.result(self.app, match).at(self)
        seat = partial(launch.seat_at, self.app, self.guest.connect, state.seating.game_id)
        own = state.update.seat or 0
        seats = Seats(seat(None), {own: seat(own)}, self.guest)
        return launch.table_of(self.app, state.seating.game, seats, self._finished, self)

    # For the loop.

    def before_paint(self) -> None:
        guest, state = self.guest, self.guest.state
        if guest.taken_over and not guest.closed:
            guest.close()
            self.ui.close_all()
            self.ui.open(Elsewhere(self.ui, partial(resume, self.app, self.network)))
            return
        status = guest.visit.status
        if status in FINAL and not guest.closed:
            guest.close()
            self.app.storage.remove(VISITING_KEY)
        if guest.too_late:
            guest.too_late = False
            self.ui.notify(words.TOO_LATE)
        lingering = status is Status.ENDED and self._finished()
        seated = (status is Status.SEATED or lingering) and guest.host_protocol == PROTOCOL
        wanted = (state.seating.game, state.seating.game_id) if state and seated else None
        if wanted != self._shown:
            self._shown = wanted
            if not (wanted and self._preface):  # she may finish reading that
                self._enter(wanted and wanted[0])

    def _enter(self, game: str | None) -> None:
        self.guest.stand_up()
        self.ui.close_all()
        if game:
            launch.enter(self.app, game, self._game_screen)
        else:
            self.ui.open(self.waiting())
        self._preface = None if self.ui.party else self.ui.top.at(self)

    def flush(self) -> None:
        self.guest.flush()

    def set_visible(self, visible: bool) -> None:
        self.guest.set_visible(visible)

    def outlasts_a_fault(self) -> bool:
        """A state can be well formed and still make no sense. That is the host's fault."""
        if self.guest.state is None:
            return False
        self.guest.drop_state()
        self._shown = None
        self._enter(None)
        return True

    def close(self) -> None:
        state = self.guest.state
        if not (self.guest.closed or self.guest.taken_over):
            if state and state.update and state.update.over:
                self.app.storage.remove(VISITING_KEY)
            self.guest.close()

    def sign(self) -> str | None:
        guest, update = self.guest, self.guest.state and self.guest.state.update
        if not update or not self._shown or (update.over and not update.unwatched):
            return None
        if guest.relays.unreachable:
            return words.NO_RELAY_SIGN
        if guest.host_is_away:
            return words.NO_HOST_SIGN
        return words.waiting_for(update.players.names, guest.missing)

    def show_phones(self) -> None:
        self.ui.open(Connection(self.ui, self.guest, self._leave))

    @property
    def rematch_note(self) -> str:
        return words.NO_REMATCH if self.guest.closed else words.AWAIT_REMATCH

    def rematch(self) -> None:
        raise NotImplementedError("only the host is offered one")
