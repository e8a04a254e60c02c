"""The host's side: it seats guests, passes their moves to the match, and tells each her news."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.catalog import live_rules_of, rules_of
from game.core.errors import RecordError, require
from game.core.record import compact
from game.core.rules import HandOver
from game.core.tuples import with_item
from game.play.live_match import LiveMatch
from game.play.scheduler import Action
from game.play.seat import AnyUpdate, Request, Send
from game.remote import messages
from game.remote.callers import Caller, Callers
from game.remote.hosted import Hosted, Place, Places, tidy, with_guest, without
from game.remote.messages import Hello, News, Seating, Sent, Sitter, State, Status
from game.remote.network import Network
from game.remote.relays import Relays
from game.remote.stored import Stored
from game.saves.games import SavedGames
from game.saves.tables import HOST_KEY, HOSTED_GAME_KEY

TICK_MS = 1000
AWAY_MS = 25_000  # of silence: more than two of a guest's heartbeats
MOST_DISMISSED = 64


class Host:
    hosting = True

    def __init__(
        self, network: Network, saves: SavedGames, run: Callable[[Action], None], table: Hosted
    ) -> None:
        """`run` carries an action out, calls `flush`, and paints."""
        self._network, self._saves, self._run = network, saves, run
        self._stored = Stored(saves.storage, HOST_KEY, table._replace(epoch=table.epoch + 1))
        self._callers = Callers(network, self._stored)
        self.invitation = self._callers.invitation
        self.beat = 0
        self.closed = False
        self._awake = True
        self._live: LiveMatch | None = None
        self._updates: dict[int, AnyUpdate] = {}  # by place
        self._sends: dict[int, Send] = {}
        topic = self.invitation.topic(network.cipher, self.invitation.host_key)
        self.relays = Relays(network, topic, messages.HELLO_BYTES, self._call_roll, self._heard)
        self._shown = self._passing()
        self._stop_ticking = network.later(TICK_MS, self._tick)

    # What the screens see.

    @property
    def table(self) -> Hosted:
        return self._stored.value

    @property
    def taken_over(self) -> bool:
        return self._stored.taken_over

    @property
    def shared_screen(self) -> bool:
        return self.table.seatless

    def is_away(self, place: Place) -> bool:
        return place.guest is not None and not self._callers.is_present(place.guest)

    @property
    def missing(self) -> tuple[int, ...]:
        """The seats whose phones are silent, and have yet to move or to be sent the result."""
        if self._live is None:
            return ()
        match = self._live.match
        places = (self.table.places[avatar] for avatar in match.record.avatars)
        return tuple(
            seat
            for seat, place in enumerate(places)
            if self.is_away(place) and not match.bots[seat]
            if seat in match.state.actors or (match.over and place.owed)
        )

    @property
    def knocking(self) -> tuple[tuple[str, str], ...]:
        """Each one's key and name."""
        return tuple(
            (key, caller.name)
            for key, caller in self._callers.items()
            if self._status(caller) is Status.KNOCKING and self._callers.is_present(key)
        )

    # What the host does.

    def arrange(self, places: Places) -> None:
        """In the lobby. A guest who is left out is told so."""
        gone = {it.guest for it in self.table.places} - {it.guest for it in places}
        self._change(places=places)
        for key in filter(None, gone):
            self.dismiss(key, Status.REMOVED)

    def play(self, live: LiveMatch) -> None:
        """Give the guests their seats at this match."""
        record, self._live, self.beat = live.match.record, live, 0
        if self.table.game_id is None:
            self._change(seatless=not any(place.is_here for place in self.table.places))
        self._change(game_id=record.id)
        self._saves.storage.put(HOSTED_GAME_KEY, record.id)
        self._sends = {
            number: live.connect(seat, partial(self._updates.__setitem__, number))
            for seat, number in enumerate(record.avatars)
            if self.table.places[number].guest
        }

    def move_seat(self, number: int, key: str | None) -> None:
        """To a phone that is knocking, or with None to this one. `play` must follow."""
        place = self.table.places[number]
        self._change_place(number, Place(place.name, guest=key, owed=place.owed if key else ()))
        if place.guest:
            self.dismiss(place.guest, Status.MOVED)

    def hand_to_bot(self, number: int, level: str) -> None:
        assert self._live
        self._sends[number](HandOver(self._live.match.record.avatars.index(number), level))
        self.move_seat(number, None)

    def dismiss(self, key: str, status: Status) -> None:
        self._change(dismissed=(*self.table.dismissed, (key, status))[-MOST_DISMISSED:])

    def set_visible(self, visible: bool) -> None:
        self._awake = visible
        if visible:
            self.relays.wake()
            self._ask_who_is_there()

    def end(self) -> None:
        """For good. An unfinished game goes on as any other does, on this phone."""
        if not self.taken_over:
            for key, caller in self._callers.items():
                self._tell(caller, News(dict(self.table.dismissed).get(key, Status.ENDED)))
            self._saves.storage.remove(HOSTED_GAME_KEY)
            self._stored.forget()
        self.close()

    def close(self) -> None:
        self._awake = False
        self.flush()
        self.closed = True
        self._stop_ticking()
        self.relays.close()

    # Hearing.

    def _heard(self, frame: bytes) -> None:
        try:
            call = self._callers.read(frame, self.relays.publish)
        except RecordError:
            return
        if call:
            self._greet(*call)

    def _greet(self, caller: Caller, hello: Hello) -> None:
        caller.told = None
        if self.taken_over:
            self._run(lambda: None)
        elif hello.heard <= caller.channel.first:  # it may be a replay from before this page
            caller.roll_call = True
            self.flush()
        else:
            caller.name, caller.lacks_state = tidy(hello.name), hello.version != caller.version
            caller.present_until = self._network.now() + AWAY_MS * hello.awake
            seated = self._status(caller) is Status.SEATED
            if hello.moves or hello.leaving or not seated or self._passing() != self._shown:
                self._run(partial(self._obey, caller, hello))
            else:  # a heartbeat is not worth a paint
                self._obey(caller, hello)
                self.flush()

    def _obey(self, caller: Caller, hello: Hello) -> None:
        table, number = self.table, self.table.place_of(caller.key)
        if number is None:
            if caller.key not in dict(table.dismissed) and not hello.leaving:
                self._welcome(caller)
        elif hello.leaving and table.game_id is None:
            self.arrange(without(table.places, number))
        else:
            place = table.places[number]
            owed = tuple(game_id for game_id in place.owed if game_id != hello.kept)
            self._change_place(number, place._replace(owed=owed))
            moves = [move for move in hello.moves if move.id > place.answered]
            if number in self._sends and caller.moves.allows(len(moves)):  # or she sends them again
                for move in moves:
                    self._apply(number, move)

    def _welcome(self, caller: Caller) -> None:
        table = self.table
        if table.game_id:
            caller.waiting = Status.KNOCKING
        elif places := with_guest(table.places, table.most_places, caller.name, caller.key):
            self._change(places=places)
        else:
            caller.waiting = Status.FULL

    def _apply(self, number: int, sent: Sent) -> None:
        self._note_progress()
        place = self.table.places[number]
        if sent.id <= place.answered:
            return
        try:
            move = messages.read_move(self.table.game, sent.text)
            timeless = move is Request.COACHED or isinstance(move, HandOver)
            require(timeless or sent.decision == self.table.decision, "the game has moved on")
            self._sends[number](move)
        except RecordError:
            place = place._replace(refused=sent.id)
        self._change_place(number, place._replace(answered=sent.id))

    # Telling.

    def flush(self) -> None:
        """Tell each phone whatever has changed for it, once that is saved."""
        if self.closed or self.taken_over:
            return
        self._note_progress()
        self._shown = self._passing()
        for_all = News(Status.SEATED, beat=self.beat, missing=self.missing, awake=self._awake)
        for key, caller in self._callers.items():
            if (number := self.table.place_of(key)) is None:
                news = News(self._status(caller))
            else:
                if (state := self._state(number)) != caller.state:
                    caller.state, caller.lacks_state = state, True
                    caller.version = caller.channel.sent + 1
                place = self.table.places[number]
                news = for_all._replace(
                    version=caller.version, answered=place.answered, refused=place.refused
                )
            if news != caller.told:
                self._tell(caller, news)

    def _tell(self, caller: Caller, news: News) -> None:
        state = caller.state if caller.lacks_state and news.status is Status.SEATED else None
        packed = messages.pack_news(news._replace(roll_call=caller.roll_call), state)
        self.relays.publish(caller.topic, caller.channel.seal(packed))
        caller.told, caller.lacks_state, caller.roll_call = news, False, False

    def _status(self, caller: Caller) -> Status:
        if self.table.place_of(caller.key) is not None:
            return Status.SEATED
        return dict(self.table.dismissed).get(caller.key, caller.waiting)

    def _state(self, number: int) -> State:
        table = self.table
        sitters = tuple(Sitter(place.name, place.bot) for place in table.places)
        owed = map(self._saves.record, reversed(table.places[number].owed))
        record = next(filter(None, owed), None)
        # A game that an earlier release finished still names its anonymous writers.
        finished = compact(rules_of(record.game).anonymised(record).to_json()) if record else None
        seating = Seating(table.game, sitters, number, table.game_id, table.decision, finished)
        return State(seating, self._updates.get(number))

    def _note_progress(self) -> None:
        if self._live is None:
            return
        match, table = self._live.match, self.table
        game_id = match.record.id
        position = f"{game_id} {live_rules_of(table.game).decision(match)}"
        if position != table.position:
            self._change(position=position, decision=table.decision + 1)
        if match.over and not match.record.unwatched and table.finished_id != game_id:
            places = (
                it._replace(owed=(*it.owed, game_id)) if it.guest else it for it in table.places
            )
            self._change(finished_id=game_id, places=tuple(places))

    def _call_roll(self) -> None:
        self._run(self._ask_who_is_there)

    def _ask_who_is_there(self) -> None:
        """This phone may have missed something."""
        for caller in self._callers.values():
            if self._status(caller) not in messages.FINAL:
                caller.told, caller.roll_call = None, True

    # What changes with time alone.

    def _passing(self) -> object:
        present = tuple(map(self._callers.is_present, self._callers))
        return self.relays.up, self.relays.unreachable, present, self.missing

    def _tick(self) -> None:
        self._stop_ticking = self._network.later(TICK_MS, self._tick)
        if self._passing() != self._shown:
            self._run(lambda: None)

    def _change(self, **fields: Any) -> None:
        self._stored.keep(self.table._replace(**fields))

    def _change_place(self, number: int, place: Place) -> None:
        self._change(places=with_item(self.table.places, number, place))
