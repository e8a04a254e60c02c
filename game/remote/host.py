"""The host's end of the link: it hears each phone's hellos, and sends each its bulletin."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.core.errors import RecordError
from game.party.ledger import Ledger
from game.play.scheduler import Action
from game.remote import messages
from game.remote.callers import Caller, Callers
from game.remote.invitation import EVERYONE
from game.remote.messages import Bulletin, Hello, HostState
from game.remote.network import Network
from game.remote.outbox import Outbox, Parcel
from game.remote.relays import Relays
from game.saves.stored import Owned

TICK_MS = 1000
AWAY_MS = 25_000  # of silence: more than two of a guest's heartbeats
GONE_MS = 90_000  # after which nothing is sent until it calls: a hidden page calls once a minute
REMINDER_MS = 1000


class Answers(Protocol):
    """What the link needs of the party."""

    def needs_attention(self, caller: Caller, hello: Hello) -> bool:
        """Whether this hello may change anything. A heartbeat is not worth a paint."""

    def hear(self, caller: Caller, hello: Hello) -> None: ...

    def bulletins_for(self, callers: list[Caller]) -> list[tuple[Bulletin, HostState | None]]: ...

    def beat(self) -> int: ...


class Host:
    def __init__(
        self, network: Network, stored: Owned[Ledger], party: Answers, run: Callable[[Action], None]
    ) -> None:
        self._network, self._stored, self._party, self._run = network, stored, party, run
        self.callers = Callers(network, stored)
        self.invitation = invitation = self.callers.invitation
        self.closed = False
        self._awake = True
        self._cancel_flush: Action = lambda: None
        topic = invitation.topic(network.cipher, invitation.host_key)
        self.relays = Relays(network, [topic], messages.HELLO_BYTES, self._call_roll, self._heard)
        common = invitation.topic(network.cipher, EVERYONE)
        self._outbox = Outbox(self.relays.publish, common, network.now)
        self._shown = self._what_screens_show()
        self._stop_ticking = network.later(TICK_MS, self._tick)

    def set_visible(self, visible: bool) -> None:
        self._awake = visible
        if visible:
            self.relays.wake()
            self._ask_who_is_there()
        else:  # a hidden page may be frozen before the outbox has room
            self.flush(urgent=True)

    def close(self) -> None:
        self.set_visible(False)
        self.closed = True
        self._stop_ticking()
        self._cancel_flush()
        self.relays.close()

    # Hearing.

    def _heard(self, frame: bytes) -> None:
        try:
            call = self.callers.read(frame, self._reply)
        except RecordError:
            return
        if call:
            self._greet(*call)

    def _reply(self, parcel: Parcel) -> None:
        if self._outbox.room:
            self._outbox.send([parcel])

    def _greet(self, caller: Caller, hello: Hello) -> None:
        now = self._network.now()
        caller.told, caller.heard_at = None, now
        if self._stored.taken_over:
            self._run(lambda: None)
        elif hello.heard <= caller.channel.first:  # it may be a replay from before this page
            caller.roll_call = True
        else:
            caller.hello, caller.present_until = hello, now + AWAY_MS * hello.awake
            caller.acknowledge(hello.version)
            if (
                self._party.needs_attention(caller, hello)
                or self._what_screens_show() != self._shown
            ):
                self._run(partial(self._party.hear, caller, hello))
        self.flush()

    # Telling.

    def flush(self, urgent: bool = False) -> None:
        """Tell each phone whatever has changed for it, now or as soon as the outbox has room."""
        if self.closed or self._stored.taken_over:
            return
        self._shown, now = self._what_screens_show(), self._network.now()
        self._cancel_flush()
        if not (self._outbox.room or urgent):
            self._cancel_flush = self._network.later(self._outbox.wait_ms, self.flush)
            return
        callers = [it for it in self.callers.values() if now - it.heard_at < GONE_MS]
        due = zip(callers, self._party.bulletins_for(callers), strict=True)
        self._outbox.send([parcel for caller, it in due if (parcel := self._parcel(caller, *it))])
        self._remind([it for it in callers if it.remind_at is not None])

    def _remind(self, callers: list[Caller]) -> None:
        """Follow up the last frame to each of these, once it has had time to arrive."""
        if not callers:
            return
        wait_ms = min(it.remind_at or 0 for it in callers) - self._network.now()
        if (wait_ms := max(wait_ms, self._outbox.wait_ms)) > 0:
            self._cancel_flush = self._network.later(wait_ms, self.flush)
            return
        self._outbox.remind({bytes.fromhex(it.key): it.channel.sent for it in callers})
        for caller in callers:
            caller.remind_at = None

    def _parcel(self, caller: Caller, bulletin: Bulletin, state: HostState | None) -> Parcel | None:
        """The frame that this phone is due, if it is due one."""
        now = self._network.now()
        changed = state is not None and state != caller.states.get(caller.version)
        if state and changed:
            caller.add_state(state)
        bulletin = bulletin._replace(version=caller.version, awake=self._awake)
        changed |= caller.told is not None and bulletin != caller.told
        if bulletin == caller.told:
            return None
        lacked = caller.states.get(caller.version) if caller.lacks_state and state else None
        base = caller.states.get(caller.acknowledged)
        timely = bulletin._replace(
            roll_call=caller.roll_call,
            beat=self._party.beat(),
            round_trip_ms=int(round(self.relays.round_trip_ms, -2)),
        )
        caller.told, caller.lacks_state, caller.roll_call = bulletin, False, False
        caller.remind_at = now + REMINDER_MS if changed else caller.remind_at
        return caller.parcel(
            messages.pack_bulletin(timely, lacked, base and (caller.acknowledged, base))
        )

    def _call_roll(self) -> None:
        self._ask_who_is_there()
        self.flush()

    def _ask_who_is_there(self) -> None:
        """Have every phone say hello, since this one may have missed something."""
        for caller in self.callers.values():
            if not (caller.hello and caller.hello.leaving):
                caller.told, caller.roll_call, caller.heard_at = None, True, self._network.now()

    # What changes with time alone.

    def _what_screens_show(self) -> object:
        callers, relays = self.callers, self.relays
        present = [(callers.is_present(it), callers.is_present(it, GONE_MS)) for it in callers]
        return relays.up, relays.unreachable, relays.mute, present

    def _tick(self) -> None:
        self._stop_ticking = self._network.later(TICK_MS, self._tick)
        if self._what_screens_show() != self._shown:
            self._run(lambda: None)
            self.flush()
