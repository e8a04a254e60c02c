"""The one place where bytes from outside become JSON, for the app and the command line alike."""

import json
from itertools import accumulate

from game.core import limits
from game.core.errors import CutShortError, MalformedError, NotJsonError, NotTextError
from game.core.record import check_format
from game.core.values import expect

_BRACKETS = b"[{]}"
_DEPTH_CHANGES = bytes.maketrans(_BRACKETS, b"\x01\x01\xff\xff")  # as signed bytes: 1 and −1
_ALL_BUT_MARKS = bytes(set(range(256)) - {*_BRACKETS, *b'"'})


def games_in(value: object) -> list[object] | None:
    """The records in an export of everything, still unread. None for anything else."""
    if not isinstance(value, dict) or "games" not in value or "moves" in value:
        return None
    check_format(value)
    games = expect(value["games"], list, '"games"')
    if len(games) > limits.GAMES:
        raise MalformedError(f"more games than the limit of {limits.GAMES:,}")
    return games


def read_json(data: bytes | str) -> object:
    check_size(len(data))
    text = (_decode(data) if isinstance(data, bytes) else data).lstrip("\ufeff")
    if not text.strip():
        raise MalformedError("the file is empty")
    unclosed = _check_brackets(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        kind = CutShortError if unclosed and text.lstrip()[0] == "{" else NotJsonError
        raise kind(f"not valid JSON: {problem} at {place}") from None
    except ValueError:
        raise NotJsonError("not valid JSON: a number is too long") from None


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise MalformedError(f"larger than the limit of {limits.FILE_BYTES // 10**6} MB")


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        cut = error.end == len(data) and b"{" in data[:8]
        raise (CutShortError if cut else NotTextError)(
            f"not UTF-8 or UTF-16 text (at byte {error.start}): save it again as UTF-8"
        ) from None


def _check_brackets(text: str) -> bool:
    """Check the limits on nesting and containers. Returns whether any bracket is left open."""
    # Counted before parsing, because in a browser the parser's stack overflow kills Python.
    # No step here loops in Python, so that the largest file is judged in a moment.
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_DEPTH_CHANGES, _ALL_BUT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    if len(brackets) > 2 * limits.CONTAINERS:
        raise MalformedError(f"more lists and objects than the limit of {limits.CONTAINERS:,}")
    if max(accumulate(memoryview(brackets).cast("b")), default=0) > limits.NESTING:
        raise MalformedError(f"nested deeper than the limit of {limits.NESTING} levels")
    return 2 * brackets.count(1) > len(brackets)
