"""Adding games from outside to the shelf, without losing a move of any that is there."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, Literal

from game.core.match import Match
from game.core.record import Record, compact
from game.ui.saves.shelf import Shelf
from game.ui.saves.vault import fingerprint

Merged = Literal["added", "extended", "known", "forked"]


class Merger:
    """Knows a game by its table and its moves, since its id may differ from phone to phone."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._versions: dict[Hashable, dict[str, Record]] = defaultdict(dict)
        for entry in shelf.survey()[0]:
            self._versions[_table(entry.record)][entry.id] = entry.record

    def merge(self, match: Match[Any, Any]) -> tuple[Merged, str]:
        """Returns what happened, and the game's id here."""
        theirs = match.record
        versions = self._versions[_table(theirs)].values()
        for ours in versions:
            if _continues(ours, theirs):
                return "known", ours.id
        for ours in versions:
            # Read again before it is replaced: another tab may have played on.
            now = _continues(theirs, ours) and self._shelf.entry(ours.id)
            if now and _continues(theirs, now.record):
                return "extended", self._add(match, ours.id, ours.coached or theirs.coached)
        merged: Merged = "forked" if self._shelf.holds(theirs.id) else "added"
        own = theirs.id if merged == "added" else None
        game_id = self._shelf.free_id(own or fingerprint(compact(theirs.to_json())))
        return merged, self._add(match, game_id, theirs.coached)

    def _add(self, match: Match[Any, Any], game_id: str, coached: bool) -> str:
        record = replace(match.record, id=game_id, coached=coached)
        self._versions[_table(record)][game_id] = record
        self._shelf.add(replace(match, record=record))
        return game_id


def _table(record: Record) -> Hashable:
    return record.game, record.date, record.players, compact(sorted(record.options.items()))


def _continues(later: Record, earlier: Record) -> bool:
    return later.moves[: len(earlier.moves)] == earlier.moves
