"""Saved games. Each has its own key, so one bad entry cannot harm another."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.catalog import read_record, replay
from game.core.bots import Work
from game.core.errors import RecordError, require
from game.core.match import Match
from game.core.mishap import Mishap
from game.core.record import Record, compact
from game.saves.index import Index, Survey
from game.saves.listing import Listing, digest_of, result_of, summary_of
from game.saves.people import People
from game.saves.storage import (
    DRAFT_KEY,
    GAME_KEY,
    NOTES_KEY,
    SUMMARY_KEY,
    MirroredStorage,
    fingerprint,
)

BOOKMARK_KEY = "bookmark"
PLAYING_KEY = "playing:"


class SavedGame:
    """One saved game, open in this tab."""

    def __init__(self, storage: MirroredStorage, match: Match[Any, Any]) -> None:
        self.id = match.record.id
        self.match = match
        self._storage = storage
        self._key = GAME_KEY + self.id
        self._seen = storage.get(self._key)

    @property
    def finished(self) -> bool:
        return self.match.over and not self.match.record.unwatched

    def catch_up(self) -> bool:
        """Load what another tab has saved of this game. Returns whether there was anything."""
        text = self._storage.get(self._key)
        if text is None or text == self._seen:  # a deleted game is saved again by its next move
            return False
        try:
            theirs = _replay(self.id, text)
            require(_line_up(theirs) == _line_up(self.match), "it is of another table")
        except RecordError:
            self._storage.warn(Mishap("save overwritten"))
            self._storage.keep_damaged(text)
            self.write(self.match)
            return False
        self.match, self._seen = theirs, text
        return True

    def write(self, match: Match[Any, Any]) -> None:
        self.match = match
        self._seen = _text(match)
        self._storage.put(self._key, self._seen)


class SavedGames:
    def __init__(self, storage: MirroredStorage, new_id: Callable[[], str]) -> None:
        self.storage, self.new_id = storage, new_id
        self.people = People(storage, new_id)
        self.index = Index(storage, self.people)

    @staticmethod
    def key_of(game_id: str) -> str:
        return GAME_KEY + game_id

    def add(self, match: Match[Any, Any]) -> SavedGame:
        saved = SavedGame(self.storage, match)
        saved.write(match)
        return saved

    def add_if_room(self, match: Match[Any, Any]) -> bool:
        """Save a game in place of any summary of it. Returns whether there was room."""
        if added := self.storage.put_if_room(GAME_KEY + match.record.id, _text(match)):
            self.storage.remove(SUMMARY_KEY + match.record.id)
        return added

    def add_summary_if_room(self, listing: Listing) -> bool:
        return self.storage.put_if_room(SUMMARY_KEY + listing.id, compact(summary_of(listing)))

    def summarise(self, listing: Listing, record: Record) -> None:
        """Replace a finished game with its summary."""
        summary = summary_of(listing._replace(digest=digest_of(record)))
        self._remove(GAME_KEY + listing.id)  # first, because storage may be full
        self.storage.put(SUMMARY_KEY + listing.id, compact(summary))

    def record(self, game_id: str) -> Record | None:
        """A saved record, with its moves unchecked. None if the save is missing or damaged."""
        key = GAME_KEY + game_id
        return self.index.parsed(key) and replace(read_record(self.index.texts[key]), id=game_id)

    def open(self, game_id: str) -> SavedGame | None:
        """Raises RecordError if the save is damaged."""
        text = self.storage.get(self.key_of(game_id))
        return None if text is None else SavedGame(self.storage, _replay(game_id, text))

    def delete(self, key: str) -> None:
        """Delete a game with its drafts and notes, or a damaged save."""
        self._remove(key)
        if key.startswith((GAME_KEY, SUMMARY_KEY)):
            self.storage.remove(NOTES_KEY + key.partition(":")[2])

    def _remove(self, key: str) -> None:
        listing = self.index.parsed(key)
        self.storage.remove(key)
        for seat in range(len(listing.record.players) if listing else 0):
            self.storage.remove(f"{DRAFT_KEY}{key.removeprefix(GAME_KEY)}:{seat}")

    def holds(self, game_id: str) -> bool:
        return any(self.storage.get(it + game_id) is not None for it in (GAME_KEY, SUMMARY_KEY))

    def free_id(self, wanted: str) -> str:
        """The id itself if it is one plain word and no game has it, or else one made from it."""
        while not (wanted.isascii() and wanted.isalnum()) or self.holds(wanted):
            wanted = fingerprint(wanted)
        return wanted

    def listing(self, game_id: str) -> Listing | None:
        """A game's listing, with people as they are known now. None if missing or damaged."""
        return self.index.listing(GAME_KEY + game_id)

    def relabelled(self, match: Match[Any, Any]) -> Match[Any, Any]:
        """The match with its people under the names that they have now."""
        record = self.people.relabelled(match.record)
        renamed = (record.names, record.moves) != (match.record.names, match.record.moves)
        return replay(record) if renamed else match

    def survey(self) -> Work[Survey]:
        """List every saved game and every damaged save."""
        return self.index.survey()

    def in_progress(self, game: str) -> str | None:
        """The id of the game to resume, even if its save is damaged."""
        game_id = self.storage.get(PLAYING_KEY + game)
        if game_id is None or self.storage.get(GAME_KEY + game_id) is None:
            return None
        entry = self.index.parsed(GAME_KEY + game_id)
        return None if entry and (entry.over or entry.record.game != game) else game_id

    def set_in_progress(self, record: Record) -> None:
        if self.storage.get(PLAYING_KEY + record.game) != record.id:
            self.storage.put(PLAYING_KEY + record.game, record.id)

    def bookmark(self) -> str | None:
        return self.storage.get(BOOKMARK_KEY)

    def set_bookmark(self, bookmark: str | None) -> None:
        if bookmark is None:
            self.storage.remove(BOOKMARK_KEY)
        else:
            self.storage.put(BOOKMARK_KEY, bookmark)


def _text(match: Match[Any, Any]) -> str:
    return compact({"result": result_of(match), **match.record.to_json()})


def _line_up(match: Match[Any, Any]) -> tuple[str, tuple[str | None, ...]]:
    """The game and its first bots, which no move changes."""
    return match.record.game, match.steps[0].bots


def _replay(game_id: str, text: str) -> Match[Any, Any]:
    """The match in a save's text, with the id from its key in place of the one in the text."""
    return replay(replace(read_record(text), id=game_id))
