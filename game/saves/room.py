"""Removing old games from storage, each only once it has been found whole in a file."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.catalog import record_from_json
from game.core.bots import Work
from game.core.errors import RecordError
from game.core.reader import games_in
from game.core.record import Record, canonical
from game.saves.backup import read_file
from game.saves.games import SavedGames

GAMES_KEPT = 30  # the latest finished games, which are never removed


class Removal(NamedTuple):
    removed: int
    not_in_file: int  # old games that stay


def remove_old_games(saves: SavedGames, content: bytes) -> Work[Removal]:
    """Replace with its summary each old game that the file holds.

    Raises RecordError, with nothing removed, for a file that Import would refuse.
    """
    fields = read_file(content)
    games = games_in(fields)
    in_file = set()
    for game in [fields] if games is None else games:
        yield
        with suppress(RecordError):
            in_file.add(_contents(record_from_json(game)))
    listings, _ = yield from saves.survey()
    removed = not_in_file = 0
    for old in [it for it in listings if it.over and not it.digest][GAMES_KEPT:]:
        yield
        # Read again, and removed in the same step: another tab may have changed it.
        record, listing = saves.record(old.id), saves.listing(old.id)
        if record and listing and listing.over and _contents(record) in in_file:
            saves.summarise(listing, record)
            removed += 1
        else:
            not_in_file += 1
    return Removal(removed, not_in_file)


def _contents(record: Record) -> str:
    """A record's contents without its id, for comparing copies.

    It is text because, to Python, true equals 1.
    """
    return canonical(replace(record, id="", unwatched=False).to_json())
