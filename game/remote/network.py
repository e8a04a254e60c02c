"""All that several phones need from outside. `game.browser` provides it, and so do the tests."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.play.scheduler import Action


class Cipher(Protocol):
    def random(self, size: int) -> bytes: ...

    def public_key(self, private: bytes) -> bytes:
        """X25519."""

    def agree(self, private: bytes, public: bytes) -> bytes | None:
        """X25519. None for a public key that is unfit."""

    def derive(self, secret: bytes, salt: bytes, purpose: bytes) -> bytes:
        """32 bytes of HKDF-SHA-256."""

    def encrypt(self, key: bytes, nonce: bytes, header: bytes, content: bytes) -> bytes:
        """XChaCha20-Poly1305. The header is vouched for, and not hidden."""

    def decrypt(self, key: bytes, nonce: bytes, header: bytes, sealed: bytes) -> bytes | None:
        """None if anything was altered."""


class Listener(NamedTuple):
    opened: Action  # connected and subscribed
    heard: Callable[[bytes], None]
    closed: Action  # or never opened


class Socket(Protocol):
    def publish(self, topic: str, payload: bytes) -> None: ...

    def close(self) -> None:
        """What was published still leaves. Its listener hears no more."""


class Network(ABC):
    cipher: Cipher
    relays: Sequence[str]
    address: str  # of this site, as other phones can reach it. It ends with a slash
    _latest = _set_back = 0.0

    def now(self) -> float:
        """Milliseconds since 1970, by a clock that goes on even if the phone's is set back."""
        self._set_back = max(self._set_back, self._latest - (reading := self.clock()))
        self._latest = reading + self._set_back
        return self._latest

    @abstractmethod
    def clock(self) -> float:
        """Milliseconds since 1970, as the phone has it."""

    @abstractmethod
    def connect(
        self, relay: str, topics: Sequence[str], most_bytes: int, listener: Listener
    ) -> Socket:
        """Make one attempt to connect and subscribe. Larger messages are dropped unread."""

    @abstractmethod
    def later(self, milliseconds: float, then: Action) -> Action:
        """Whatever the screen or the Pace setting. Returns a function that calls it off."""

    @abstractmethod
    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        """Rows of modules, true for dark, with the margin that a reader needs."""
