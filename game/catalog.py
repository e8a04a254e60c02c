"""The games on offer. Each is imported only when it is asked for."""

from importlib import import_module
from types import ModuleType
from typing import Any, cast

from game.core.bots import Bots
from game.core.live_rules import LiveRules
from game.core.match import Match
from game.core.reader import read_json
from game.core.record import Record
from game.core.rules import Rules
from game.core.values import expect_one_of

GAMES = {
    "gut-buster": "gutbuster",
    "bulimia": "bulimia",
}


def module_of(game: str, pattern: str) -> ModuleType:
    """Import one of a game's modules. `{}` in the pattern stands for the game's package."""
    return import_module(pattern.format(GAMES[expect_one_of(game, GAMES, "game")]))


def rules_of(game: str) -> Rules[Any, Any]:
    return cast(Rules[Any, Any], module_of(game, "game.{}").RULES)


def bots_of(game: str) -> Bots[Any, Any]:
    return cast(Bots[Any, Any], module_of(game, "game.{}.bots").BOTS)


def live_rules_of(game: str) -> LiveRules[Any, Any]:
    return cast(LiveRules[Any, Any], module_of(game, "game.{}.live").LIVE_RULES)


def read_record(data: bytes | str) -> Record:
    """Read a record, however an editor saved it. `replay` then checks its options and moves."""
    return record_from_json(read_json(data))


def record_from_json(value: object) -> Record:
    record = Record.from_json(value)
    return rules_of(record.game).keep_own_fields(record) if record.game in GAMES else record


def replay(record: Record) -> Match[Any, Any]:
    """Fold a record's moves into the position they lead to."""
    return Match.replay(rules_of(record.game), record)
