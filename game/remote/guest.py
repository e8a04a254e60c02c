"""A guest's end of the link: it holds the host's latest state, and sends until it is answered."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import compact
from game.play.scheduler import Action
from game.remote import messages
from game.remote.channel import Channel
from game.remote.invitation import EVERYONE, PROTOCOL, read_invitation
from game.remote.messages import FINAL, Bulletin, Hello, HostState, Order, Status
from game.remote.network import Network
from game.remote.outbox import frames_for, tells_of_a_loss
from game.remote.rate import Rate
from game.remote.relays import Relays
from game.remote.visit import Visit, forget_visit
from game.saves.storage import GUEST_KEY, GUEST_STATE_KEY, MirroredStorage
from game.saves.stored import Owned

TICK_MS = 500
HEARTBEAT_MS = 10_000
RETRY_MS = 1000
SLOW_RETRY_MS = 5000  # once the host is known to be away: it calls the roll when it is back
PATIENCE_MS = 3000  # before saying so
GOODBYE_MS = 60_000  # for so long, a guest who has left keeps trying to say so
BULLETINS_A_SECOND = 50
MOST_STATES = 64


class Guest:
    def __init__(
        self,
        network: Network,
        storage: MirroredStorage,
        visit: Visit,
        run: Callable[[Action], None],
        heard: Callable[[Bulletin], None],
    ) -> None:
        """Raises ValueError if the invitation is unfit. `heard` is called with each bulletin."""
        self._network, self._storage, self._run, self._on_bulletin = network, storage, run, heard
        cipher, invitation = network.cipher, read_invitation(visit.code)
        self.invitation, private = invitation, bytes.fromhex(visit.private_key)
        self.key = cipher.public_key(private)
        self._channel = Channel(cipher, invitation, private, self.key)
        epoch = self._channel.begin(visit.epoch, network.now())
        self._stored = Owned(storage, GUEST_KEY, visit._replace(epoch=epoch))
        self._states = self._stored_states()  # by version: any may be the base of the next
        self._version = self._stored_version = self._channel.heard = max(self._states, default=0)
        self.bulletin = Bulletin()
        self.host_protocol = PROTOCOL
        self.too_late = False  # a command was refused; whoever says so clears this
        self.closed = False
        self._leaving_since: float | None = None
        self._rate, self._reminders = Rate(BULLETINS_A_SECOND, network.now), Rate(1, network.now)
        self._awake, self._must_speak = True, False
        self._spoke_at = network.now()
        self._asked_at: float | None = self._spoke_at  # of the first hello that is unanswered
        self._host_topic = invitation.topic(cipher, invitation.host_key)
        topics = [invitation.topic(cipher, listener) for listener in (self.key, EVERYONE)]
        self.relays = Relays(network, topics, messages.BULLETIN_BYTES, self._speak, self._heard)
        self._shown = self._what_screens_show()
        self._stop_ticking = network.later(TICK_MS, self._tick)

    # What the party sees.

    @property
    def visit(self) -> Visit:
        return self._stored.value

    @property
    def state(self) -> HostState | None:
        return self._states.get(self._version)

    @property
    def taken_over(self) -> bool:
        return self._stored.taken_over

    @property
    def host_is_away(self) -> bool:
        return self._host_is_silent or not self.bulletin.awake

    @property
    def _host_is_silent(self) -> bool:
        patience = PATIENCE_MS + self._lag_ms
        return self._asked_at is not None and self._network.now() - self._asked_at > patience

    @property
    def _lag_ms(self) -> float:
        """How long a hello and its answer take on the way."""
        return self.relays.round_trip_ms + min(max(self.bulletin.round_trip_ms, 0), SLOW_RETRY_MS)

    # What it does.

    def send(self, *commands: Order) -> None:
        visit, decision = self.visit, self.state.report.decision if self.state else 0
        for command in commands:
            visit = visit.posting(command, decision, self._network.now())
        self._stored.keep(visit)
        self._must_speak = True

    def change(self, **fields: Any) -> None:
        """Change some fields of the stored visit. The host is told of a new `kept`."""
        before = self.visit
        self._stored.keep(before._replace(**fields))
        self._must_speak |= before.kept != self.visit.kept

    def set_visible(self, visible: bool) -> None:
        self._awake, self._must_speak = visible, True
        self._store_state()
        if visible and not self.closed:
            self._asked_at = None
            self.relays.wake()

    def drop_state(self) -> None:
        """Forget a state that could not be shown. The next may be better; a reload asks again."""
        self._states = {}
        self._storage.remove(GUEST_STATE_KEY)

    def leave(self) -> None:
        """Forget the party. The link stays open a little longer, until the host has been told."""
        self._leaving_since, self._must_speak = self._network.now(), True
        if not (self.taken_over or self._stored.released):
            self._stored.released = True
            forget_visit(self._storage)
        self.flush()
        if self.visit.status in FINAL:
            self._hang_up()

    @property
    def has_left(self) -> bool:
        return self._leaving_since is not None

    def close(self) -> None:
        if not (self.closed or self.has_left):
            self._awake = False
            self._store_state()
            self._speak()
            self._hang_up()

    def _hang_up(self) -> None:
        self.closed = True
        self._stop_ticking()
        self.relays.close()

    # Telling.

    def flush(self) -> None:
        self._shown = self._what_screens_show()
        if self._must_speak:
            self._speak()

    def _speak(self) -> None:
        visit, self._must_speak = self.visit, False
        if self.closed or self.taken_over:
            return
        hello = Hello(
            visit.name,
            visit.person,
            visit.avatar,
            self._channel.heard,
            self._version,
            visit.unanswered[: messages.MOST_COMMANDS],
            visit.kept,
            self._awake,
            self.has_left,
        )
        frame = self.key + self._channel.seal(messages.pack_hello(hello))
        self.relays.publish(self._host_topic, frame)
        self._spoke_at = self._network.now()
        self._expect_an_answer()

    def _expect_an_answer(self) -> None:
        if self._asked_at is None:
            self._asked_at = self._network.now()

    def _tick(self) -> None:
        self._stop_ticking = self._network.later(TICK_MS, self._tick)
        since = self._leaving_since
        if since is not None and (
            self.visit.status in FINAL or self._network.now() - since > GOODBYE_MS
        ):
            self._hang_up()
            return
        if self._asked_at is not None or self.visit.unanswered:
            stalled = self._host_is_silent or self.bulletin.cannot_save
            pause = SLOW_RETRY_MS if stalled else RETRY_MS + self._lag_ms
        else:
            pause = HEARTBEAT_MS if self.visit.status is Status.SEATED else SLOW_RETRY_MS
        if self._network.now() - self._spoke_at >= pause:
            self._speak()
        self._store_state()
        self._show_any_change()

    # Hearing.

    def _heard(self, payload: bytes) -> None:
        if tells_of_a_loss(self.key, payload, self._channel.heard) and self._reminders.allows():
            self._speak()
        for frame in frames_for(self.key, payload, messages.MOST_CALLERS):
            if self.closed or not (opened := self._channel.open(frame)):
                continue
            if not self._rate.allows():
                self._expect_an_answer()  # so that what is dropped is soon asked for
            elif opened.protocol != PROTOCOL:
                self._run(partial(setattr, self, "host_protocol", opened.protocol))
            else:
                with suppress(RecordError):
                    self._take(*messages.read_bulletin(opened.packed, self._states))
                self._show_any_change()

    def _take(self, bulletin: Bulletin, base: int, state: HostState | None) -> None:
        self.host_protocol, self._asked_at, self.bulletin = PROTOCOL, None, bulletin
        self._must_speak |= bulletin.roll_call
        if state and bulletin.version > self._version:
            held = [(version, it) for version, it in self._states.items() if version >= base]
            self._states = dict([*held[:1], *held[1:][-MOST_STATES:], (bulletin.version, state)])
            self._version = bulletin.version
        unanswered = self.visit.unanswered
        if bulletin.status is Status.SEATED and not bulletin.cannot_save:
            if bulletin.version != self._version:
                self._must_speak = True
            elif any(sent.id <= bulletin.answered for sent in unanswered):
                self._store_state()  # first, since only this state shows what was answered
                self.too_late |= any(sent.id == bulletin.refused for sent in unanswered)
                unanswered = tuple(sent for sent in unanswered if sent.id > bulletin.answered)
        self.change(status=bulletin.status, unanswered=unanswered)
        self._on_bulletin(bulletin)

    def _show_any_change(self) -> None:
        """A heartbeat is not worth a paint."""
        if self._what_screens_show() != self._shown and not self.has_left:
            self._run(lambda: None)
        self.flush()

    def _what_screens_show(self) -> object:
        trouble = self.relays.up, self.relays.unreachable, self.host_is_away, self.host_protocol
        bulletin = self.bulletin._replace(roll_call=False, beat=0, round_trip_ms=0)
        return self.visit, self._version, bulletin, trouble

    # The latest state is stored, so that a hand is there after a reload with no host.

    def _stored_states(self) -> dict[int, HostState]:
        with suppress(RecordError):
            match read_json(self._storage.get(GUEST_STATE_KEY) or ""):
                case [label, int(version), state] if label == self._label:
                    return {version: messages.read_state(state)}
        return {}

    def _store_state(self) -> None:
        if (
            self.state
            and self._version != self._stored_version
            and not (self.closed or self.has_left or self.taken_over)
        ):
            self._stored_version = self._version
            text = compact([self._label, self._version, messages.write_state(self.state)])
            if not self._storage.put_if_room(GUEST_STATE_KEY, text):
                self._storage.remove(GUEST_STATE_KEY)

    @property
    def _label(self) -> str:
        return f"{PROTOCOL} {self.key.hex()}"
