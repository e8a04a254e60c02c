"""A record, packed into the fragment of a link. No server ever sees a fragment."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from urllib.parse import unquote

from game.catalog import read_record, replay
from game.core.errors import MalformedError, require
from game.core.limits import LINK_BYTES
from game.core.match import Match
from game.core.record import Record, compact

LINK_PREFIX = "#replay="


def pack(record: Record) -> str:
    content = compact(record.to_json()).encode()
    if len(content) > LINK_BYTES:
        raise MalformedError(f"it is larger than the limit of {LINK_BYTES // 10**6} MB")
    packed = zlib.compress(content, level=9)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(packed: str) -> Match[Any, Any]:
    match = replay(read(packed))
    require(match.over, "only a finished game can be shared by link")
    return match


def read(packed: str) -> Record:
    """The record in a link's packed text.

    Chat apps encode links again and add to their ends, so stray characters are ignored. The
    compressed data marks its own end.
    """
    digits = re.sub(r"[^A-Za-z0-9_-]", "", unquote(unquote(packed)))
    if len(digits) % 4 == 1:  # no byte ends there, so it belongs to a tail
        digits = digits[:-1]
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(digits + "=="), LINK_BYTES + 1)
    except zlib.error:
        raise MalformedError("it was damaged or cut short") from None
    if len(content) > LINK_BYTES:
        raise MalformedError(f"it unpacks to more than the limit of {LINK_BYTES // 10**6} MB")
    if not inflater.eof:
        raise MalformedError("it was damaged or cut short")
    return read_record(content)
