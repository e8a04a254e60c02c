"""Files of one game or of everything."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from game.catalog import replay
from game.core import limits
from game.core.bots import Work
from game.core.errors import MalformedError, RecordError
from game.core.reader import read_json
from game.core.record import FORMAT, Record, check_format, compact
from game.core.values import expect
from game.ui.saves.merge import Merged, Merger
from game.ui.saves.settings import is_valid, read_chosen
from game.ui.saves.shelf import Shelf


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


@dataclass
class Import:
    """One file being merged into the shelf. A bad part of it does not stop the others."""

    shelf: Shelf
    games: Counter[Merged] = field(default_factory=Counter)
    damaged: int = 0
    problems: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # for the caller to merge

    def read(self, content: bytes) -> Work[None]:
        try:
            fields = expect(read_json(content), dict, "the file")
            yield
            if "games" in fields and "moves" not in fields:
                yield from self._everything(fields)
            else:
                self._game(Merger(self.shelf), fields)
        except RecordError as error:
            self.problems.append(str(error))

    def _everything(self, fields: dict[str, Any]) -> Work[None]:
        check_format(fields)
        games = expect(fields["games"], list, '"games"')
        damaged = expect(fields.get("damaged", []), list, '"damaged"')
        if len(games) + len(damaged) > limits.GAMES:
            raise MalformedError(f"more games than the limit of {limits.GAMES:,}")
        merger = Merger(self.shelf)
        for number, game in enumerate(games, start=1):
            yield
            try:
                self._game(merger, game)
            except RecordError as error:
                self.problems.append(f"game {number}: {error}")
        here = {self.shelf.vault.get(key) for key in self.shelf.survey()[1]}
        for text in damaged:
            yield
            if isinstance(text, str) and text not in here:
                self.shelf.vault.keep_damaged(text)
                self.damaged += 1
        chosen = read_chosen(fields.get("settings", {"format": FORMAT}))
        self.settings = {name: value for name, value in chosen.items() if is_valid(name, value)}

    def _game(self, merger: Merger, fields: object) -> None:
        match = replay(Record.from_json(fields))
        merged, game_id = merger.merge(match)
        self.games[merged] += 1
        if not match.over and self.shelf.in_progress(match.record.game) is None:
            self.shelf.set_in_progress(replace(match.record, id=game_id))
