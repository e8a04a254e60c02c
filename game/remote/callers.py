"""The host's door: which phones are in touch, and which of their frames are worth reading."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.party.ledger import Ledger
from game.remote import messages
from game.remote.channel import Channel
from game.remote.invitation import KEY_BYTES, PROTOCOL, Invitation
from game.remote.messages import Bulletin, Hello, HostState
from game.remote.network import Network
from game.remote.outbox import Parcel
from game.remote.rate import Rate
from game.saves.stored import Owned

ROLL_CALL_MS = 3000  # to answer one
HELLOS_A_SECOND = 20  # from one guest
COMMANDS_A_SECOND = 10  # each may cost a save
STRANGERS_A_SECOND = 5  # each costs a key agreement
MOST_STRANGERS = 8
MOST_STATES = 32  # that are kept for a guest, who may acknowledge any of them


@dataclass
class Caller:
    """A phone that is in touch, a member's or not."""

    key: str
    channel: Channel
    topic: str
    hellos: Rate
    commands: Rate
    check: str  # four digits, to tell this phone from another that gives the same name
    heard_at: float
    present_until: float
    hello: Hello | None = None  # the latest that was no replay
    states: dict[int, HostState] = field(default_factory=dict)  # by version, oldest first
    acknowledged: int = 0  # the version that this phone is known to hold
    told: Bulletin | None = None
    lacks_state: bool = False
    roll_call: bool = False
    remind_at: float | None = None  # when to follow the last frame up, in case it was lost

    @property
    def version(self) -> int:
        return next(reversed(self.states), 0)

    def add_state(self, state: HostState) -> None:
        if len(self.states) >= MOST_STATES:
            del self.states[next(it for it in self.states if it != self.acknowledged)]
        self.states[self.channel.sent + 1], self.lacks_state = state, True

    def acknowledge(self, version: int) -> None:
        self.acknowledged = version if version in self.states else 0
        self.states = {it: state for it, state in self.states.items() if it >= self.acknowledged}
        self.lacks_state = version != self.version

    def parcel(self, packed: bytes) -> Parcel:
        return Parcel(bytes.fromhex(self.key), self.topic, self.channel.seal(packed))


class Callers(dict[str, Caller]):
    """By public key."""

    def __init__(self, network: Network, stored: Owned[Ledger]) -> None:
        self._network, self._stored = network, stored
        self._private = bytes.fromhex(stored.value.private_key)
        public = network.cipher.public_key(self._private)
        self.invitation = Invitation(bytes.fromhex(stored.value.secret), public)
        self._strangers = Rate(STRANGERS_A_SECOND, network.now)
        for key in stored.value.receipts:
            self._add(key, self._channel(key))

    def is_present(self, key: str, grace_ms: float = 0) -> bool:
        return key in self and self._network.now() < self[key].present_until + grace_ms

    def read(self, frame: bytes, reply: Callable[[Parcel], None]) -> tuple[Caller, Hello] | None:
        """The hello in a frame. None, or a RecordError, for anything that is to be dropped."""
        key = frame[:KEY_BYTES].hex()
        known = self.get(key)
        if known is None and not (len(frame) > KEY_BYTES and self._strangers.allows()):
            return None
        channel = known.channel if known else self._channel(key)
        if not (opened := channel.open(frame[KEY_BYTES:])):
            return None
        caller = known or self._add(key, channel)
        if not caller.hellos.allows():  # only now, or a forger could use the allowance up
            return None
        if opened.protocol != PROTOCOL:
            reply(caller.parcel(b""))  # the frame's header says which protocol this is
            return None
        return caller, messages.read_hello(opened.packed)

    def _channel(self, key: str) -> Channel:
        return Channel(self._network.cipher, self.invitation, self._private, bytes.fromhex(key))

    def _add(self, key: str, channel: Channel) -> Caller:
        ledger, now, cipher = self._stored.value, self._network.now, self._network.cipher
        strangers = [it for it in self.values() if it.key not in ledger.receipts]
        if len(strangers) >= MOST_STRANGERS:
            del self[min(strangers, key=lambda it: it.present_until).key]
        self._stored.keep(ledger._replace(epoch=channel.begin(ledger.epoch, now())))
        topic = self.invitation.topic(cipher, bytes.fromhex(key))
        rates = Rate(HELLOS_A_SECOND, now), Rate(COMMANDS_A_SECOND, now)
        check = f"{int.from_bytes(cipher.random(4)) % 10_000:04}"
        self[key] = Caller(key, channel, topic, *rates, check, now(), now() + ROLL_CALL_MS)
        return self[key]
