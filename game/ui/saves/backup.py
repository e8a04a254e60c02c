"""Files of one game or of everything, and merging them into what is here."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from game.catalog import replay
from game.core.bots import Work
from game.core.errors import RecordError
from game.core.match import Match
from game.core.reader import read_json
from game.core.record import FORMAT, Record, check_format, compact
from game.core.values import expect
from game.ui.saves.settings import is_valid, read_chosen
from game.ui.saves.shelf import Shelf
from game.ui.saves.vault import fingerprint

Merged = Literal["added", "extended", "known", "forked"]


@dataclass
class Imported:
    games: Counter[Merged] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # for the caller to merge


def pack(shelf: Shelf, settings: dict[str, Any]) -> str:
    entries, damaged = shelf.survey()
    return compact(
        {
            "format": FORMAT,
            "settings": settings,
            "games": [entry.record.to_json() for entry in entries],
            "damaged": [shelf.vault.get(key) for key in damaged],
        }
    )


def unpack(shelf: Shelf, content: bytes) -> Work[Imported]:
    """Merge a file's games into the shelf. One bad game does not stop the others."""
    imported = Imported()
    try:
        fields = expect(read_json(content), dict, "the file")
        if "games" not in fields or "moves" in fields:
            imported.games[merge(shelf, replay(Record.from_json(fields)))[0]] += 1
            return imported
        check_format(fields)
        for number, game in enumerate(expect(fields["games"], list, '"games"'), start=1):
            yield
            try:
                imported.games[merge(shelf, replay(Record.from_json(game)))[0]] += 1
            except RecordError as error:
                imported.problems.append(f"game {number}: {error}")
        for text in expect(fields.get("damaged", []), list, '"damaged"'):
            yield
            shelf.vault.keep_damaged(expect(text, str, "a damaged save"))
        chosen = read_chosen(fields.get("settings", {"format": FORMAT}))
        imported.settings = {name: value for name, value in chosen.items() if is_valid(name, value)}
    except RecordError as error:
        imported.problems.append(str(error))
    return imported


def merge(shelf: Shelf, match: Match[Any, Any]) -> tuple[Merged, str]:
    """Shelve a game without losing a move of any other. Returns what happened, and its id."""
    theirs = match.record
    by_content = fingerprint(compact(replace(theirs, id="").to_json()))
    merged: Merged = "added"
    game_id = theirs.id or by_content
    while shelf.holds(game_id):
        ours = shelf.entry(game_id)
        if ours and _continues(ours.record, theirs):
            return "known", game_id
        if ours and _continues(theirs, ours.record):
            merged = "extended"
            break
        merged, game_id = "forked", fingerprint(game_id + by_content)
    shelf.add(replace(match, record=replace(theirs, id=game_id)))
    return merged, game_id


def _continues(later: Record, earlier: Record) -> bool:
    same_table = all(
        getattr(later, name) == getattr(earlier, name) for name in ("game", "options", "players")
    )
    return same_table and later.moves[: len(earlier.moves)] == earlier.moves
