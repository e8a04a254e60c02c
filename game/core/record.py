"""A game is its record: the options, the players and every move, chance included."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Self

from game.core import limits
from game.core.errors import MalformedError
from game.core.text import distinct_names, plain
from game.core.values import expect, expect_field, expect_one_of, expect_text, quote

FORMAT = 1
LEVELS = ("easy", "normal", "expert")
# The optional fields that are written only when they are set.
LABELS = ("id", "date", "coached", "first_look", "unwatched", "rota", "seed", "practice")

Notation = list[Any]  # a move as the record writes it, such as ["roll", 3]
Moves = tuple[Notation, ...]


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None  # one of LEVELS, or None for a human
    character: str = ""  # whom a bot in this seat plays; the game knows the names
    regard: tuple[int, ...] = ()  # what it thought of each look after the last game, in per cent

    @classmethod
    def from_json(cls, value: object) -> Self:
        fields = expect(value, dict, "a player")
        name = expect_text(expect_field(fields, "name", str), limits.NAME_LENGTH, "a name")
        bot = expect_one_of(fields["bot"], LEVELS, "bot level") if "bot" in fields else None
        character = expect_text(fields.get("character", ""), limits.NAME_LENGTH, '"character"')
        regard = _bounded({"regard": [], **fields}, "regard", limits.PLAYERS)
        return cls(name, bot, character, tuple(expect(it, int, "a regard") for it in regard))

    def to_json(self) -> dict[str, Any]:
        optional = {"bot": self.bot, "character": self.character, "regard": list(self.regard)}
        return {"name": self.name, **{name: value for name, value in optional.items() if value}}


@dataclass(frozen=True)
class Rival:
    """Someone who played alone on the same seed, and sent her score to be beaten."""

    name: str
    choices: str  # a character for each; the game knows them
    coached: bool = False
    practice: bool = False


@dataclass(frozen=True)
class Record:
    game: str
    options: Mapping[str, Any]
    players: tuple[Player, ...]
    moves: Moves = ()
    id: str = ""  # tells two games apart when saves are merged
    date: str = ""  # when it began, in ISO 8601
    coached: bool = False
    first_look: int = 0  # seat 0's picture and colour; the others follow round the table
    unwatched: bool = False  # its players have yet to see what the last play did
    rota: str = ""  # which wordings its commentary starts from; only the screens read it
    seed: str = ""  # fixes the chance moves that are still to come
    par: int | None = None  # what the expert scores on that seed
    practice: bool = False  # its player had met that seed before
    rival: Rival | None = None

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What to call each seat: never blank, never the same twice, whoever starts."""
        as_set_up = sorted(zip(self.avatars, self.players, strict=True), key=lambda it: it[0])
        by_avatar = distinct_names(player.name for _, player in as_set_up)
        return tuple(by_avatar[avatar] for avatar in self.avatars)

    @property
    def rival_name(self) -> str:
        """Never blank, and never the player's own."""
        return (
            distinct_names([self.names[0], plain(self.rival.name) or "Your friend"])[1]
            if self.rival
            else ""
        )

    @cached_property
    def avatars(self) -> tuple[int, ...]:
        seats = len(self.players)
        return tuple((self.first_look + seat) % seats for seat in range(seats))

    def starting_from(self, seat: int) -> "Record":
        """A new game at the same table. Everyone keeps her neighbours and her avatar."""
        players = self.players[seat:] + self.players[:seat]
        return Record(
            self.game, self.options, players, first_look=self.avatars[seat % len(players)]
        )

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Check the record's shape. Its options and moves are the game's to judge."""
        fields = expect(value, dict, "a record")
        check_format(fields)
        players = _bounded(fields, "players", limits.PLAYERS)
        return cls(
            game=expect_field(fields, "game", str),
            options=expect(fields.get("options", {}), dict, '"options"'),
            players=tuple(map(Player.from_json, players)),
            moves=tuple(_bounded(fields, "moves", limits.MOVES)),
            id=expect_text(fields.get("id", ""), limits.NAME_LENGTH, '"id"'),
            date=expect_text(fields.get("date", ""), limits.NAME_LENGTH, '"date"'),
            coached=expect(fields.get("coached", False), bool, '"coached"'),
            first_look=expect(fields.get("first_look", 0), int, '"first_look"'),
            unwatched=expect(fields.get("unwatched", False), bool, '"unwatched"'),
            rota=expect_text(fields.get("rota", ""), limits.NAME_LENGTH, '"rota"'),
            **_seed_fields(fields),
        )

    def to_json(self) -> dict[str, Any]:
        optional = {name: getattr(self, name) for name in LABELS}
        return {
            "format": FORMAT,
            "game": self.game,
            **{name: value for name, value in optional.items() if value},
            **({} if self.par is None else {"par": self.par}),
            **({"rival": asdict(self.rival)} if self.rival else {}),
            "options": dict(self.options),
            "players": [player.to_json() for player in self.players],
            "moves": list(self.moves),  # last, so that a save cut short can still be rescued
        }


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def canonical(value: object) -> str:
    """As `compact`, and the same in whatever order an editor has put an object's fields."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def check_format(fields: Mapping[str, Any]) -> None:
    version = expect_field(fields, "format", int)
    if version > FORMAT:
        raise MalformedError(f"format {quote(version)} needs a later release of Second Helpings")
    if version != FORMAT:
        raise MalformedError(f"unknown format {quote(version)}")


def _seed_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 lets other programs add fields, so these names may hold something of theirs."""
    seed, par = fields.get("seed"), fields.get("par")
    if type(seed) is not str or not (seed.isascii() and 0 < len(seed) <= limits.NAME_LENGTH):
        return {}
    rival = None
    match fields.get("rival"):
        case {"name": str(name), "choices": str(choices), **rest}:
            name = expect_text(name, limits.NAME_LENGTH, "a name")
            choices = expect_text(choices, limits.MOVES, '"choices"')
            rival = Rival(name, choices, rest.get("coached") is True, rest.get("practice") is True)
    return {
        "seed": seed,
        "par": par if type(par) is int and 0 <= par < limits.SCORE else None,
        "practice": fields.get("practice") is True,
        "rival": rival,
    }


def _bounded(fields: Mapping[str, Any], name: str, most: int) -> list[Any]:
    items = expect_field(fields, name, list)
    if len(items) > most:
        raise MalformedError(f"more {name} than the limit of {most:,}")
    return items
