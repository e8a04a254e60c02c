"""The games on offer. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any, cast

from game.core.bots import Bots
from game.core.live_rules import LiveRules
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Rules
from game.core.values import expect_one_of

GAMES = {
    "gut-buster": "gutbuster",
    "bulimia": "bulimia",
}


def package_of(game: str) -> str:
    return GAMES[expect_one_of(game, GAMES, "game")]


def rules_of(game: str) -> Rules[Any, Any]:
    return cast(Rules[Any, Any], import_module(f"game.{package_of(game)}").RULES)


def bots_of(game: str) -> Bots[Any, Any]:
    return cast(Bots[Any, Any], import_module(f"game.{package_of(game)}.bots").BOTS)


def live_rules_of(game: str) -> LiveRules[Any, Any]:
    return cast(LiveRules[Any, Any], import_module(f"game.{package_of(game)}.live").LIVE_RULES)


def replay(record: Record) -> Match[Any, Any]:
    """Fold a record's moves into the position they lead to."""
    return Match.replay(rules_of(record.game), record)
