"""Recovering the readable part of a damaged record."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.catalog import record_from_json, replay
from game.core import limits
from game.core.errors import RecordError
from game.core.match import Match
from game.core.reader import read_json
from game.core.record import FORMAT, Record
from game.core.values import expect

MOST_OPTIONAL_FIELDS = 40

# A move is a list that holds plain values, or lists of them.
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_FLAT = rf'\[(?:{_STRING}|[^"\[\]{{}}])*+\]'
_MOVE = rf'\s*,?\s*(\[(?:{_STRING}|{_FLAT}|[^"\[\]{{}}])*+\])'


def rescue(text: str) -> Match[Any, Any] | None:
    """The game up to its first bad move, or None if even its players are lost."""
    try:
        record = _record(_fields(text))
        try:
            return replay(record)
        except RecordError as error:
            return replay(replace(record, moves=record.moves[: (error.move_number or 1) - 1]))
    except RecordError:
        return None


def _record(fields: dict[str, Any]) -> Record:
    """The record in these fields, whatever its format, less any optional field that is damaged."""
    moves = fields.get("moves")
    sound = {
        "format": FORMAT,
        "game": fields.get("game"),
        "options": fields.get("options", {}),
        "players": fields.get("players"),
        "moves": [],
    }
    for name in [name for name in fields if name not in sound][:MOST_OPTIONAL_FIELDS]:
        with suppress(RecordError):
            record_from_json(sound | {name: fields[name]})
            sound[name] = fields[name]
    return record_from_json(sound | {"moves": moves[: limits.MOVES] if type(moves) is list else []})


def _fields(text: str) -> dict[str, Any]:
    try:
        return expect(read_json(text), dict, "a record")
    except RecordError:
        opening = re.search(r'"moves"\s*:\s*\[', text)
        if opening is None:
            raise
    header = expect(read_json(text[: opening.end()] + "]}"), dict, "a record")
    return {**header, "moves": _whole_moves(text, opening.end())}


def _whole_moves(text: str, position: int) -> list[object]:
    moves, pattern = [], re.compile(_MOVE)
    while found := pattern.match(text, position):
        try:
            moves.append(json.loads(found[1]))
        except ValueError:
            break
        position = found.end()
    return moves
