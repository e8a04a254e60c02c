"""Saved games. Each has its own key, so one bad entry cannot harm another."""

from typing import Any, NamedTuple

from game.catalog import GAMES, replay
from game.core.errors import RecordError
from game.core.match import Match
from game.core.reader import read_json, read_record
from game.core.record import Record, compact
from game.core.values import expect
from game.ui.saves.vault import WIPED, Vault

GAME_KEY = "game:"
BOOKMARK_KEY = "bookmark"


class Entry(NamedTuple):
    """A saved game as lists show it, read without replaying its moves."""

    id: str
    record: Record
    over: bool
    winners: list[int]
    scores: list[int]  # by seat, in a game that has them
    mark: int | None


class Slot:
    """One saved game, open in this tab."""

    def __init__(self, vault: Vault, key: str, match: Match[Any, Any]) -> None:
        self._vault = vault
        self._key = key
        self._seen = vault.stored(key)
        self.id = key.removeprefix(GAME_KEY)
        self.match = match

    def catch_up(self) -> bool:
        """Take over what another tab has saved. Returns whether there was anything."""
        stored = self._vault.stored(self._key)
        if stored == self._seen:
            return False
        if stored is None:
            self._vault.warn(WIPED)
        else:
            try:
                self.match, self._seen = replay(read_record(stored)), stored
            except RecordError:
                self._vault.keep_damaged(stored)
            else:
                self._vault.put(self._key, stored)  # over anything this tab could not save
                return True
        self._seen = stored
        self.write(self.match)
        return False

    def write(self, match: Match[Any, Any]) -> None:
        text = compact({"result": _result(match), **match.record.to_json()})
        if self._vault.put(self._key, text):
            self._seen = text
        self.match = match


class Shelf:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault

    @staticmethod
    def key_of(game_id: str) -> str:
        return GAME_KEY + game_id

    def add(self, match: Match[Any, Any]) -> Slot:
        slot = Slot(self.vault, self.key_of(match.record.id), match)
        slot.write(match)
        return slot

    def open(self, game_id: str) -> Slot | None:
        """Raises RecordError if the save is damaged."""
        key = self.key_of(game_id)
        text = self.vault.get(key)
        return None if text is None else Slot(self.vault, key, replay(read_record(text)))

    def holds(self, game_id: str) -> bool:
        return self.vault.get(self.key_of(game_id)) is not None

    def entry(self, game_id: str) -> Entry | None:
        """None if the save is missing or damaged."""
        try:
            return _entry(game_id, self.vault.get(self.key_of(game_id)) or "")
        except RecordError:
            return None

    def survey(self) -> tuple[list[Entry], list[str]]:
        """Every game, newest first, and the key of everything that cannot be read."""
        found = {key: self.entry(key.removeprefix(GAME_KEY)) for key in self.vault.keys(GAME_KEY)}
        entries = sorted(filter(None, found.values()), key=lambda e: e.record.date, reverse=True)
        damaged = [key for key, entry in found.items() if entry is None]
        return entries, damaged + self.vault.keys("damaged:")

    def in_progress(self, game: str) -> str | None:
        """The id of the game to resume, even if its save is damaged."""
        game_id = self.vault.get(f"playing:{game}")
        if game_id is None or not self.holds(game_id):
            return None
        entry = self.entry(game_id)
        return None if entry and entry.over else game_id

    def set_in_progress(self, record: Record) -> None:
        if self.vault.get(f"playing:{record.game}") != record.id:
            self.vault.put(f"playing:{record.game}", record.id)

    def bookmark(self) -> str | None:
        return self.vault.get(BOOKMARK_KEY)

    def set_bookmark(self, bookmark: str | None) -> None:
        if bookmark is None:
            self.vault.remove(BOOKMARK_KEY)
        else:
            self.vault.put(BOOKMARK_KEY, bookmark)


def _result(match: Match[Any, Any]) -> dict[str, Any]:
    outcome, summary = match.state.outcome, match.summary()
    mark = outcome.mark.value if outcome and outcome.mark else None
    scores = summary.get("scores", [])
    return {"over": match.over, "winners": summary["winners"], "scores": scores, "mark": mark}


def _entry(game_id: str, text: str) -> Entry:
    fields = expect(read_json(text), dict, "a record")
    record = Record.from_json(fields)
    result = fields.get("result")
    if record.game not in GAMES or not _is_sound(result, len(record.players)):
        result = _result(replay(record))
    assert isinstance(result, dict)
    return Entry(game_id, record, *(result[name] for name in Entry._fields[2:]))


def _is_sound(result: object, seats: int) -> bool:
    match result:
        case {
            "over": bool(),
            "winners": list(winners),
            "scores": list(scores),
            "mark": int() | None,
        }:
            whole = all(type(number) is int for number in winners + scores)
            return whole and set(winners) <= set(range(seats)) and len(scores) in (0, seats)
    return False
