"""A party's `Network`, in a browser: thin glue to static/phones."""

import os
from collections.abc import Sequence
from time import time
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from game.browser import timers
from game.play.scheduler import Action
from game.remote.network import Listener, Network


class NobleCipher:
    random = staticmethod(os.urandom)  # Pyodide's is crypto.getRandomValues

    def __init__(self, library: Any) -> None:
        self._library = library

    def _call(self, name: str, *arguments: bytes) -> bytes:
        """The bytes that a library function returns: empty if it rejects its arguments."""
        return bytes(getattr(self._library, name)(*map(to_js, arguments)).to_bytes())

    def public_key(self, private: bytes) -> bytes:
        return self._call("publicKey", private)

    def agree(self, private: bytes, public: bytes) -> bytes | None:
        return self._call("agree", private, public) or None

    def derive(self, secret: bytes, salt: bytes, purpose: bytes) -> bytes:
        return self._call("derive", secret, salt, purpose)

    def encrypt(self, key: bytes, nonce: bytes, header: bytes, content: bytes) -> bytes:
        return self._call("encrypt", key, nonce, header, content)

    def decrypt(self, key: bytes, nonce: bytes, header: bytes, sealed: bytes) -> bytes | None:
        return self._call("decrypt", key, nonce, header, sealed) or None


class MqttSocket:
    def __init__(
        self, library: Any, relay: str, topics: Sequence[str], most: int, listener: Listener
    ) -> None:
        def tell(event: str, payload: Any = None) -> None:
            if event == "heard":
                listener.heard(bytes(payload.to_bytes()))
            else:
                getattr(listener, event)()

        self._tell: Any = create_proxy(tell)
        self._socket = library.connect(relay, to_js(list(topics)), most, self._tell)

    def publish(self, topic: str, payload: bytes) -> None:
        self._socket.publish(topic, to_js(payload))

    def close(self) -> None:
        self._socket.close()


class BrowserNetwork(Network):
    def __init__(self, library: Any) -> None:
        self._library = library
        self.cipher = NobleCipher(library)
        self.relays = str(window.shell.relays).split()
        self.address: str = library.address

    def connect(
        self, relay: str, topics: Sequence[str], most_bytes: int, listener: Listener
    ) -> MqttSocket:
        return MqttSocket(self._library, relay, topics, most_bytes, listener)

    def clock(self) -> float:
        return time() * 1000

    def later(self, milliseconds: float, then: Action) -> Action:
        return timers.schedule(milliseconds, then, "network")

    def qr_code(self, text: str) -> Sequence[Sequence[bool]]:
        rows: Sequence[Sequence[bool]] = self._library.qrCode(text).to_py()
        return rows
