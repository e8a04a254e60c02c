"""Connections to every relay at once. Any one of them is enough."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.scheduler import Action
from game.remote.network import Listener, Network

PATIENCE_MS = 8000  # without a sign of life, before saying that none can be reached
SLOW_PATIENCE_MS = 25_000  # the same, while some attempt has yet to fail
FIRST_DIAL_MS, LONGEST_DIAL_MS = 20_000, 80_000  # a connection takes about five round trips
QUIET_MS = 4000  # after which a relay is asked for an echo: a dead socket may never say so
ECHO_MS = 1250  # the least wait for one; a slow link gets two round trips
ECHO_ON_WAKING_MS = 500
FIRST_RETRY_MS, LONGEST_RETRY_MS = 250, 120_000
LONGEST_EAGER_RETRY_MS = 2000
EAGER_MS = 120_000  # for so long after the last relay has gone
STEADY_MS = 10_000  # a relay that hangs up sooner is refusing us

ECHO = b"?"


class Relays:
    def __init__(
        self,
        network: Network,
        topics: Sequence[str],
        most_bytes: int,
        opened: Action,
        heard: Callable[[bytes], None],
    ) -> None:
        """The first of the topics is this device's alone, and carries its echoes."""
        self.network, self.topics, self.most_bytes = network, topics, most_bytes
        self.opened, self.heard = opened, heard
        self.alive_at = network.now()
        self._lines = [_Line(self, relay) for relay in network.relays]
        self.wake()

    @property
    def up(self) -> bool:
        return any(line.is_up for line in self._lines)

    @property
    def unreachable(self) -> bool:
        hopeless = all(line.has_failed for line in self._lines)
        patience = PATIENCE_MS if hopeless else SLOW_PATIENCE_MS
        return not self.up and self.network.now() - self.alive_at > patience

    @property
    def mute(self) -> int:
        """How many relays accept this device, and then pass nothing on."""
        return sum(line.is_mute for line in self._lines)

    @property
    def round_trip_ms(self) -> float:
        """To the quickest relay that is up."""
        return min((line.round_trip_ms for line in self._lines if line.is_up), default=0)

    def publish(self, topic: str, payload: bytes) -> None:
        for line in self._lines:
            line.publish(topic, payload)

    def wake(self) -> None:
        """Check every connection at once, since a sleeping phone's sockets die without a word."""
        self.alive_at = self.network.now()
        for line in self._lines:
            line.wake()

    def close(self) -> None:
        for line in self._lines:
            line.close()
        self._lines = []


class _Connection:
    """One socket of a line."""

    def __init__(self, line: "_Line", relays: Relays, relay: str) -> None:
        listener = Listener(*(partial(it, self) for it in (line.opened, line.heard, line.closed)))
        self.dialled_at, self.is_open = relays.network.now(), False
        self.socket = relays.network.connect(relay, relays.topics, relays.most_bytes, listener)


class _Line:
    """To one relay. It always has one timer running, for whatever it should do next.

    A connection counts as working once it has echoed. One that falls silent is kept until its
    replacement works, because on a slow link it may only be late.
    """

    def __init__(self, relays: Relays, relay: str) -> None:
        self._relays, self._network, self._relay = relays, relays.network, relay
        self.is_up = self.is_mute = self.has_failed = False
        self.round_trip_ms = 0.0
        self._working: _Connection | None = None
        self._new: _Connection | None = None
        self._asked_at: float | None = None  # for the echo that is awaited
        self._retry_ms: float = FIRST_RETRY_MS
        self._dial_ms: float = FIRST_DIAL_MS
        self._cancel: Action = lambda: None

    def wake(self) -> None:
        self.has_failed = False
        if self.is_up:
            self._ask_for_echo(ECHO_ON_WAKING_MS, 1, self._dial)
        else:
            self._dial()

    def publish(self, topic: str, payload: bytes) -> None:
        connection = self._new if self._new and self._new.is_open else self._working
        if connection:
            connection.socket.publish(topic, payload)

    def close(self) -> None:
        self._cancel()
        self._keep_only(None)

    # What a connection reports.

    def opened(self, connection: _Connection) -> None:
        connection.is_open = True
        self.round_trip_ms = (self._network.now() - connection.dialled_at) / 3  # until measured
        self._ask_for_echo(self._echo_ms, 3, self._found_mute)
        self._relays.opened()

    def heard(self, connection: _Connection, payload: bytes) -> None:
        now = self._network.now()
        if payload == ECHO and self._asked_at is not None:
            self.round_trip_ms, self._asked_at = min(now - self._asked_at, FIRST_DIAL_MS / 4), None
        if payload == ECHO or connection is self._working:
            self._relays.alive_at = now
            self._keep_only(connection)
            self.is_up, self.is_mute, self.has_failed = True, False, False
            self._after(QUIET_MS, partial(self._ask_for_echo, self._echo_ms, 2, self._dial))
        if payload != ECHO:
            self._relays.heard(payload)

    def closed(self, connection: _Connection) -> None:
        connection.socket.close()
        if connection is self._working:
            self._working, self.is_up = None, False
            if self._network.now() - connection.dialled_at > STEADY_MS:
                self._retry_ms = FIRST_RETRY_MS
        else:
            self._new = None
        if self._new is None:
            self._retry()

    # Its own steps.

    @property
    def _echo_ms(self) -> float:
        return max(ECHO_MS, 2 * self.round_trip_ms)

    def _dial(self) -> None:
        self._keep_only(self._working)
        self.is_up, self._new = False, _Connection(self, self._relays, self._relay)
        self._after(self._dial_ms, self._timed_out)

    def _ask_for_echo(self, within_ms: float, tries: int, otherwise: Action) -> None:
        again = partial(self._ask_for_echo, within_ms, tries - 1, otherwise)
        self._after(within_ms, again if tries > 1 else otherwise)
        self._asked_at = self._network.now()
        self.publish(self._relays.topics[0], ECHO)

    def _timed_out(self) -> None:
        self._dial_ms = min(2 * self._dial_ms, LONGEST_DIAL_MS)
        self._retry()

    def _found_mute(self) -> None:
        self.is_mute, self._retry_ms = True, max(2 * self._retry_ms, LONGEST_EAGER_RETRY_MS)
        self._retry()

    def _retry(self) -> None:
        self._keep_only(self._working)
        self.has_failed, relays = True, self._relays
        eager = not (relays.up or self.is_mute) and self._network.now() - relays.alive_at < EAGER_MS
        longest = LONGEST_EAGER_RETRY_MS if eager else LONGEST_RETRY_MS
        self._after(min(self._retry_ms, longest), self._dial)
        self._retry_ms = min(2 * self._retry_ms, LONGEST_RETRY_MS)

    def _keep_only(self, connection: _Connection | None) -> None:
        for other in (self._working, self._new):
            if other and other is not connection:
                other.socket.close()
        self._working, self._new = connection, None

    def _after(self, milliseconds: float, then: Action) -> None:
        self._cancel()
        self._cancel = self._network.later(milliseconds, then)
