"""The link that a guest opens. All of it is in the fragment, which no server sees."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from game.core.errors import MalformedError
from game.remote.network import Cipher

PROTOCOL = 3  # raise it whenever a message changes, or any type that an update or a move holds
SECRET_BYTES = 16
KEY_BYTES = 32
EVERYONE = b"everyone"


class Invitation(NamedTuple):
    secret: bytes
    host_key: bytes

    @property
    def code(self) -> str:
        return f"{PROTOCOL}.{urlsafe_b64encode(self.secret + self.host_key).decode()}"

    def topic(self, cipher: Cipher, listener: bytes) -> str:
        """Where the owner of that public key listens, or with EVERYONE where all guests do."""
        return "sh/" + cipher.derive(self.secret, listener, b"second-helpings topic")[:12].hex()


def protocol_of(code: str) -> int:
    if not (found := re.match(r"([0-9]{1,3})\.", code)):
        raise MalformedError("it was damaged or cut short")
    return int(found[1])


def read_invitation(code: str) -> Invitation:
    """Chat apps add to the ends of links, so whatever follows it is ignored."""
    if not (found := re.match(r"[0-9]{1,3}\.([A-Za-z0-9_-]{64})", code)):
        raise MalformedError("it was damaged or cut short")
    content = urlsafe_b64decode(found[1])
    return Invitation(content[:SECRET_BYTES], content[SECRET_BYTES:])
