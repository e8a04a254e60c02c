"""Writing and importing files that hold one game, or everything on the device."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, TypeGuard

from game.catalog import GAMES, record_from_json, replay
from game.core import limits
from game.core.bots import Work
from game.core.errors import MalformedError, RecordError
from game.core.mishap import Mishap
from game.core.reader import games_in, read_json
from game.core.record import FORMAT, compact
from game.core.values import expect
from game.saves.games import SavedGames
from game.saves.listing import read_summary
from game.saves.merge import Merged, Merger
from game.saves.people import Source, people_in
from game.saves.settings import read_chosen
from game.saves.storage import DAMAGED_KEY, GAME_KEY, SUMMARY_KEY, fingerprint

STORED_RESULT = re.compile(r'\A\{"result":\{[\w":,\[\]]*\},')  # see `games._text`


def pack(saves: SavedGames, settings: dict[str, Any]) -> Work[str]:
    """The text of the file of everything. It pauses after each save that it reads or packs."""
    listings, damaged = yield from saves.survey()
    texts = dict(saves.index.texts)  # as they were surveyed, whatever happens during the pauses
    playing = {game: game_id for game in GAMES if (game_id := saves.in_progress(game))}
    games, summaries = [], []
    for listing in listings:
        if listing.digest:
            summaries.append(texts[SUMMARY_KEY + listing.id])
        else:
            games.append(STORED_RESULT.sub("{", texts[GAME_KEY + listing.id], 1))
        yield
    parts = {
        "format": compact(FORMAT),
        "settings": compact(settings),
        "people": compact(saves.people.to_json()),
        "playing": compact(playing),
        "games": f"[{','.join(games)}]",
        "summaries": f"[{','.join(summaries)}]",
        "damaged": compact([texts[key] for key in damaged]),
    }
    return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"


def steps_to_pack(saves: SavedGames) -> int:
    """About how many times `pack` would pause."""
    unread = saves.index.unread()
    return len(unread) + len(unread.keys() | saves.index.texts.keys())


def read_file(content: bytes) -> dict[str, Any]:
    """The fields of a file of one game or of everything. Raises RecordError for any other file."""
    fields = read_json(content)
    if not _is_ours(fields):
        raise MalformedError("it is from another app, and holds no Second Helpings games")
    if games_in(fields) is not None:
        expect(fields.get("playing", {}), dict, '"playing"')
        expect(fields.get("summaries", []), list, '"summaries"')
        if len(expect(fields.get("damaged", []), list, '"damaged"')) > limits.GAMES:
            raise MalformedError(f"more saves than the limit of {limits.GAMES:,}")
    return fields


@dataclass
class Import:
    """One file being merged into the saved games. A bad part of it does not stop the others."""

    saves: SavedGames
    games: Counter[Merged] = field(default_factory=Counter)
    damaged: int = 0
    problems: list[Mishap] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # for the caller to merge

    def read(self, content: bytes) -> Work[None]:
        try:
            fields = read_file(content)
            yield
            survey = yield from self.saves.survey()
            merger = Merger(self.saves, survey.listings, must_fit=True)
            if (games := games_in(fields)) is None:
                yield from self._game(merger, fields, playing={})
            else:
                yield from self._everything(merger, fields, games, survey.damaged)
            yield from self.saves.survey()  # which adds the games' people to the list
        except RecordError as error:
            self.problems.append(Mishap("bad file", error))

    def _everything(
        self, merger: Merger, fields: dict[str, Any], games: list[object], damaged_here: list[str]
    ) -> Work[None]:
        try:
            self.saves.people.import_json(fields.get("people", {}))
        except RecordError:
            self.problems.append(Mishap("bad people in file"))
        playing = dict.fromkeys(GAMES) | fields["playing"] if "playing" in fields else {}
        parts = chain(
            (self._game(merger, game, playing) for game in games),
            (self._summary(merger, summary) for summary in fields.get("summaries", [])),
        )
        for number, part in enumerate(parts, start=1):
            yield
            try:
                yield from part
            except RecordError as error:
                self.problems.append(Mishap("bad game in file", error, number))
        here = set(map(self.saves.storage.get, damaged_here))
        for text in fields.get("damaged", []):
            yield
            if isinstance(text, str) and text not in here:
                if self.saves.storage.put_if_room(DAMAGED_KEY + fingerprint(text), text):
                    self.damaged += 1
                else:
                    self.games["refused"] += 1
        try:
            self.settings = read_chosen(fields.get("settings", {"format": FORMAT}))
            del self.settings["format"]
        except RecordError as error:
            self.problems.insert(0, Mishap("bad settings in file", error))

    def _game(self, merger: Merger, fields: object, playing: dict[str, object]) -> Work[None]:
        """Merge one game, and make it the game to resume if the file's device was playing it.

        `playing` has the id of that game, for each kind of game. Without an entry, the first is
        used.
        """
        match = replay(record := record_from_json(fields))
        merged, game_id = yield from merger.merge(match)
        self.games[merged] += 1
        self.saves.people.take_in([people_in(match.seating, record.avatars, Source.FILE)])
        unfinished = merged not in ("refused", "known") and (not match.over or record.unwatched)
        was_playing = playing.setdefault(record.game, record.id) == record.id
        if unfinished and was_playing and self.saves.in_progress(record.game) is None:
            self.saves.set_in_progress(replace(record, id=game_id))

    def _summary(self, merger: Merger, fields: object) -> Work[None]:
        summary = read_summary(record_from_json(fields).id, fields)
        merged = yield from merger.merge_summary(summary)
        self.games[merged] += 1


def _is_ours(value: object) -> TypeGuard[dict[str, Any]]:
    """Whether the value looks enough like this app's files to be worth checking in detail."""
    if not isinstance(value, dict):
        return False
    if type(value.get("format")) is int:
        return not value.keys().isdisjoint({"game", "games"})
    return any(value.get("game") == game for game in GAMES)
