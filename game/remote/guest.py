"""A guest's side: she holds the host's latest state, and sends each move until it is answered."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import replay
from game.core.errors import RecordError, require
from game.core.reader import read_record
from game.play.scheduler import Action
from game.play.seat import AnyUpdate, Send
from game.remote import messages
from game.remote.channel import Channel
from game.remote.invitation import PROTOCOL, read_invitation
from game.remote.messages import Hello, News, State, Status
from game.remote.network import Network
from game.remote.rate import Rate
from game.remote.relays import Relays
from game.remote.stored import Stored
from game.remote.visit import Visit
from game.saves.games import SavedGames
from game.saves.tables import GUEST_KEY

TICK_MS = 500
HEARTBEAT_MS = 10_000
RETRY_MS = 1000
SLOW_RETRY_MS = 5000  # once the host is known to be away: she calls the roll when she is back
PATIENCE_MS = 3000  # before saying so
NEWS_A_SECOND = 50


class Guest:
    hosting = shared_screen = False

    def __init__(
        self, network: Network, saves: SavedGames, run: Callable[[Action], None], visit: Visit
    ) -> None:
        """`run` carries an action out, calls `flush`, and paints. Raises if the link is unfit."""
        self._network, self._saves, self._run = network, saves, run
        cipher, invitation = network.cipher, read_invitation(visit.code)
        private = bytes.fromhex(visit.private_key)
        self.key = cipher.public_key(private)
        self._channel = Channel(cipher, invitation, private, self.key)
        epoch = self._channel.begin(visit.epoch, network.now())
        self._channel.heard = visit.version
        self._stored = Stored(saves.storage, GUEST_KEY, visit._replace(epoch=epoch))
        self.state: State | None = None
        with suppress(ValueError):
            self.state = messages.read_news(b64decode(visit.packed))[1]
        self._version = visit.version if self.state else 0
        self.beat = 0
        self.missing: tuple[int, ...] = ()
        self.host_protocol = PROTOCOL
        self.too_late = False  # a move was refused; the screen that says so clears this
        self.closed = False
        self._listeners: dict[int | None, Callable[[AnyUpdate], None]] = {}
        self._rate = Rate(NEWS_A_SECOND, network.now)
        self._awake, self._host_is_awake, self._must_speak = True, True, False
        self._spoke_at = network.now()
        self._asked_at: float | None = self._spoke_at  # of the first hello that is unanswered
        self._host_topic = invitation.topic(cipher, invitation.host_key)
        topic = invitation.topic(cipher, self.key)
        self.relays = Relays(network, topic, messages.NEWS_BYTES, self._speak, self._heard)
        self._shown = self._on_show()
        self._stop_ticking = network.later(TICK_MS, self._tick)

    # What the screens see.

    @property
    def visit(self) -> Visit:
        return self._stored.value

    @property
    def taken_over(self) -> bool:
        return self._stored.taken_over

    @property
    def host_is_away(self) -> bool:
        return self._host_is_silent or not self._host_is_awake

    @property
    def _host_is_silent(self) -> bool:
        return self._asked_at is not None and self._network.now() - self._asked_at > PATIENCE_MS

    def connect(self, seat: int | None, listener: Callable[[AnyUpdate], None]) -> Send:
        """As `LiveMatch.connect`, for her own seat or the spectator's."""
        self._listeners[seat] = listener
        self._publish()
        return self._send

    def stand_up(self) -> None:
        """The table that was listening has closed."""
        self._listeners = {}

    def _publish(self) -> None:
        if self._listeners and self.state and self.state.update:
            own = self.visit.foreseen(self.state.update, self.state.seating)
            shared = replace(own, seat=None, private=None, requests=())  # the host paces the game
            for seat, listener in self._listeners.items():
                listener(shared if seat is None else own)

    # What she does.

    def _send(self, move: object) -> None:
        assert self.state
        last_id = self.visit.last_id
        self._stored.keep(self.visit.sending(move, self.state.seating))
        self._must_speak |= self.visit.last_id != last_id
        self._publish()

    def set_visible(self, visible: bool) -> None:
        self._awake, self._must_speak = visible, True
        if visible:
            self._asked_at = None
            self.relays.wake()

    def drop_state(self) -> None:
        """It could not be shown. The next one may be better, and a reload asks for it again."""
        self.state, self._listeners = None, {}
        self._change(packed="")

    def leave(self) -> None:
        """For good."""
        self._awake = False
        self._speak(leaving=True)
        self._stored.forget()
        self.close()

    def close(self) -> None:
        self._awake = False
        self._speak()
        self.closed = True
        self._stop_ticking()
        self.relays.close()

    # Telling.

    def flush(self) -> None:
        self._shown = self._on_show()
        if self._must_speak:
            self._speak()

    def _speak(self, leaving: bool = False) -> None:
        visit, self._must_speak = self.visit, False
        if self.closed or self.taken_over:
            return
        moves, heard = visit.unanswered[: messages.MOST_MOVES], self._channel.heard
        hello = Hello(visit.name, heard, self._version, moves, visit.kept, self._awake, leaving)
        frame = self.key + self._channel.seal(messages.pack_hello(hello))
        self.relays.publish(self._host_topic, frame)
        self._spoke_at = self._network.now()
        self._expect_an_answer()

    def _expect_an_answer(self) -> None:
        if self._asked_at is None:
            self._asked_at = self._network.now()

    def _tick(self) -> None:
        self._stop_ticking = self._network.later(TICK_MS, self._tick)
        if self._asked_at is not None or self.visit.unanswered:
            pause = SLOW_RETRY_MS if self._host_is_silent else RETRY_MS
        else:
            pause = HEARTBEAT_MS if self.visit.status is Status.SEATED else SLOW_RETRY_MS
        if abs(self._network.now() - self._spoke_at) >= pause:
            self._speak()
        self._show_any_change()

    # Hearing.

    def _heard(self, frame: bytes) -> None:
        if not (opened := self._channel.open(frame)):
            return
        if not self._rate.allows():
            self._expect_an_answer()  # so that she soon asks for what she has dropped
        elif opened.protocol != PROTOCOL:
            self._run(partial(setattr, self, "host_protocol", opened.protocol))
        else:
            with suppress(RecordError):
                self._take(*messages.read_news(opened.packed), opened.packed)
            self._show_any_change()

    def _show_any_change(self) -> None:
        """A heartbeat is not worth a paint."""
        self._run(self._publish) if self._on_show() != self._shown else self.flush()

    def _on_show(self) -> object:
        trouble = self.relays.up, self.relays.unreachable, self.host_is_away, self.host_protocol
        return self.visit, self.beat, self.missing, trouble

    def _take(self, news: News, state: State | None, packed: bytes) -> None:
        self.host_protocol, self._host_is_awake, self._asked_at = PROTOCOL, news.awake, None
        self._must_speak |= news.roll_call
        changes: dict[str, Any] = {"status": news.status}
        if news.status in messages.FINAL:
            changes |= {"packed": "", "held": None}
        elif news.status is Status.SEATED:
            if state and news.version > self._version:
                changes |= self._adopt(state, news.version) | {"packed": b64encode(packed).decode()}
            if news.version == self._version:  # only then does her state show what was answered
                unanswered = self.visit.unanswered
                self.too_late |= any(sent.id == news.refused for sent in unanswered)
                changes["unanswered"] = tuple(it for it in unanswered if it.id > news.answered)
                self.beat, self.missing = news.beat, news.missing
            else:
                self._must_speak = True
        self._change(**changes)

    def _adopt(self, state: State, version: int) -> dict[str, Any]:
        if not (self.state and state.seating.game_id == self.state.seating.game_id):
            self.stand_up()
        self.state, self._version = state, version
        if not state.seating.finished:
            return {"version": version}
        self._must_speak = True
        return {"version": version, "kept": self._keep(state.seating.finished)}

    def _keep(self, text: str) -> str:
        """Add a finished game to Records, and return its id."""
        with suppress(RecordError):
            match = replay(read_record(text))
            game_id = match.record.id
            require(match.over and game_id.isascii() and game_id.isalnum(), "it is not a game")
            if not self._saves.holds(game_id):
                self._saves.add(match.anonymised())
            return game_id
        return ""

    def _change(self, **fields: Any) -> None:
        self._stored.keep(self.visit._replace(**fields))
