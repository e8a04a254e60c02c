"""What passes between the host and one guest, sealed to those two.

A frame is: protocol (1 byte), count (8), nonce (24), then the sealed content. That much is the
same in every protocol, so that two releases can at least tell each other that they differ.
"""

import zlib
from typing import NamedTuple

from game.core.errors import MalformedError
from game.remote.invitation import PROTOCOL, Invitation
from game.remote.network import Cipher

HEADER_BYTES = 9
NONCE_BYTES = 24
TAG_BYTES = 16
COUNTS_AN_EPOCH = 2**20
# Deflate may refer to this text, which halves a short message. A change needs a new PROTOCOL.
COMMON_TEXT = (
    b'"fridge-frenzy","mint","comfort","doctors","paranoia","stomach-staple","liposuction","prozac"'
    b'"big-mac","emetic","laxative","midnight-snack","chocolate","aerobics","salad""words":{"key":'
    b'"party":{"members":[{"id":"phone":"invented":false,"nudges":0},"facts":{"away":[0,"tonight":'
    b'"reveals":[{"turn":"piles":[{"seat":"before":"senders":"effects":[{"card":"verdict":"worked",'
    b'"change":"weight":"fate":null"plays":"promises":"letters":"heckles":"ladies":"hand":"after":'
    b'"state":{"eaters":{"score":"tokens":"round":"phase":"dice":"throws":"bites":"faces":"stakes":'
    b'"moves":"events":"past_offers":"accepted":null}"offers":[0,{"turn":"seat":"to":'
    b'"target":null},"unwatched":true,"requests":[0,[1,{"seat":"level":"easy"normal"expert"'
    b'{"name":"","person":"","avatar":,"heard":,"version":,"commands":[],"kept":"","awake":true,'
    b'"leaving":false}{"id":"decision":"command":["party",["move",["request","ready"]"roll_call":true,'
    b'"beat":"round_trip_ms":"answered":"refused":"not_ready":[0,[{"version":[{},{"public":'
    b'{"actors":[0,"private":{"view":{"actors":[0,]}}}]]'
)


class Opened(NamedTuple):
    protocol: int
    packed: bytes


class Channel:
    def __init__(self, cipher: Cipher, invitation: Invitation, private: bytes, guest_key: bytes):
        """Raises MalformedError if the other side's key is unfit."""
        hosting = cipher.public_key(private) == invitation.host_key
        shared = cipher.agree(private, guest_key if hosting else invitation.host_key)
        if shared is None:
            raise MalformedError("it was damaged or cut short")
        to_host, to_guest = (
            cipher.derive(shared, invitation.secret, way + invitation.host_key + guest_key)
            for way in (b"second-helpings to host", b"second-helpings to guest")
        )
        self._cipher = cipher
        self._sealing, self._opening = (to_guest, to_host) if hosting else (to_host, to_guest)
        self.first = self.sent = self.heard = 0  # counts

    def begin(self, last_epoch: int, now: float) -> int:
        """Count on from beyond anything sent before, even if storage or the clock is behind.

        Returns the new epoch, to be saved.
        """
        epoch = max(last_epoch + 1, int(now))
        self.first = self.sent = epoch * COUNTS_AN_EPOCH
        return epoch

    def seal(self, packed: bytes) -> bytes:
        self.sent += 1
        header = bytes([PROTOCOL]) + self.sent.to_bytes(HEADER_BYTES - 1)
        nonce = self._cipher.random(NONCE_BYTES)
        return header + nonce + self._cipher.encrypt(self._sealing, nonce, header, packed)

    def open(self, frame: bytes) -> Opened | None:
        """None unless it is genuine, and newer than any before it."""
        start = HEADER_BYTES + NONCE_BYTES
        header, nonce, sealed = frame[:HEADER_BYTES], frame[HEADER_BYTES:start], frame[start:]
        count = int.from_bytes(header[1:])
        if count <= self.heard or len(sealed) < TAG_BYTES:
            return None
        if (packed := self._cipher.decrypt(self._opening, nonce, header, sealed)) is None:
            return None
        self.heard = count
        return Opened(header[0], packed)


def pack(text: str, block: int) -> bytes:
    """The text, deflated and then padded to whole blocks, so that its size says little."""
    deflater = zlib.compressobj(9, zdict=COMMON_TEXT)
    packed = deflater.compress(text.encode()) + deflater.flush()
    return packed + bytes(-len(packed) % block)


def unpack(packed: bytes, most_bytes: int) -> bytes:
    inflater = zlib.decompressobj(zdict=COMMON_TEXT)
    try:
        content = inflater.decompress(packed, most_bytes)
    except zlib.error:
        raise MalformedError("it cannot be unpacked") from None
    if not inflater.eof:
        raise MalformedError("it is cut short, or too large")
    return content
