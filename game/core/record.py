"""A game's record: its options, its players and every move, chance included."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from game.core import limits
from game.core.errors import MalformedError
from game.core.text import distinct_names
from game.core.values import expect, expect_field, expect_one_of, expect_text, quote

FORMAT = 1
LEVELS = ("easy", "normal", "expert")
AVATARS = range(6)  # each game has a picture and a colour for each

Notation = list[Any]  # a move as the record writes it, such as ["roll", 3]
Moves = tuple[Notation, ...]

_PLAYER_FIELDS = {"name", "bot", "person", "coached"}
_RECORD_FIELDS = {
    *("format", "game", "options", "players", "moves"),
    *("id", "date", "coached", "unwatched", "first_look", "avatars"),
}


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None  # one of LEVELS, or None for a person
    person: str = ""  # the person's lasting id; records before release 1.2.0 have none
    coached: bool = False
    game_fields: Mapping[str, Any] = field(default_factory=dict)  # JSON that only the game reads

    @classmethod
    def from_json(cls, value: object) -> Self:
        fields = expect(value, dict, "a player")
        person = fields.get("person")
        return cls(
            expect_text(expect_field(fields, "name", str), limits.NAME_LENGTH, "a name"),
            expect_one_of(fields["bot"], LEVELS, "bot level") if "bot" in fields else None,
            person if type(person) is str and len(person) <= limits.ID_LENGTH else "",
            fields.get("coached") is True,
            {name: it for name, it in fields.items() if name not in _PLAYER_FIELDS},
        )

    def to_json(self) -> dict[str, Any]:
        optional = {"bot": self.bot, "person": self.person, "coached": self.coached}
        return {"name": self.name, **without_empty(optional), **self.game_fields}


@dataclass(frozen=True)
class Record:
    game: str
    options: Mapping[str, Any]
    players: tuple[Player, ...]  # by seat, as the game began
    moves: Moves = ()
    id: str = ""  # tells two games apart when saves are merged
    date: str = ""  # when it began, in ISO 8601
    coached: bool = False  # whether any player had advice
    unwatched: bool = False  # its players have yet to see what the last play did
    avatars: tuple[int, ...] = ()  # by seat, all different; the seats' own numbers if not given
    game_fields: Mapping[str, Any] = field(default_factory=dict)  # JSON that only the game reads

    def __post_init__(self) -> None:
        if len(self.avatars) != len(self.players):
            object.__setattr__(self, "avatars", tuple(range(len(self.players))))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The name of each seat's first player: never blank, and never the same twice.

        Repeats are numbered in the order of the avatars, so it does not matter who starts.
        """
        seats = sorted(range(len(self.players)), key=self.avatars.__getitem__)
        names = distinct_names(self.players[seat].name for seat in seats)
        return tuple(name for _, name in sorted(zip(seats, names, strict=True)))

    @property
    def coached_seats(self) -> tuple[int, ...]:
        """The seats that had advice. A record that marks no player means all of its people."""
        if not self.coached:
            return ()
        marked = tuple(seat for seat, player in enumerate(self.players) if player.coached)
        return marked or tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    def with_coached(self, seats: Iterable[int]) -> Self:
        """The record with these seats marked as coached, beside any that were."""
        marked = {*seats, *self.coached_seats}
        if marked == set(self.coached_seats):
            return self
        players = (replace(it, coached=seat in marked) for seat, it in enumerate(self.players))
        return replace(self, players=tuple(players), coached=True)

    @classmethod
    def from_json(cls, value: object) -> Self:
        """Check the fields that all games share. `catalog.record_from_json` checks the rest."""
        fields = expect(value, dict, "a record")
        check_format(fields)
        players = expect_list(fields, "players", limits.PLAYERS)
        return cls(
            game=expect_field(fields, "game", str),
            options=expect(fields.get("options", {}), dict, '"options"'),
            players=tuple(map(Player.from_json, players)),
            moves=tuple(expect_list(fields, "moves", limits.MOVES)),
            id=expect_text(fields.get("id", ""), limits.NAME_LENGTH, '"id"'),
            date=expect_text(fields.get("date", ""), limits.NAME_LENGTH, '"date"'),
            coached=expect(fields.get("coached", False), bool, '"coached"'),
            unwatched=expect(fields.get("unwatched", False), bool, '"unwatched"'),
            avatars=_read_avatars(fields, len(players)),
            game_fields={name: it for name, it in fields.items() if name not in _RECORD_FIELDS},
        )

    def to_json(self) -> dict[str, Any]:
        optional = {name: getattr(self, name) for name in ("id", "date", "coached", "unwatched")}
        return {
            "format": FORMAT,
            "game": self.game,
            **without_empty(optional | _write_avatars(self.avatars)),
            **self.game_fields,
            "options": dict(self.options),
            "players": [player.to_json() for player in self.players],
            "moves": list(self.moves),  # last, so that a save cut short can still be rescued
        }


def compact(value: object) -> str:
    """JSON text with no spaces."""
    return json.dumps(value, separators=(",", ":"))


def canonical(value: object) -> str:
    """As `compact`, and the same in whatever order an editor has put an object's fields."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def without_empty(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The optional fields that are set. The format leaves the others out."""
    return {name: value for name, value in fields.items() if value}


def check_format(fields: Mapping[str, Any]) -> None:
    version = expect_field(fields, "format", int)
    if version > FORMAT:
        raise MalformedError(f"format {quote(version)} needs a later release of Second Helpings")
    if version != FORMAT:
        raise MalformedError(f"unknown format {quote(version)}")


def expect_list(fields: Mapping[str, Any], name: str, most: int) -> list[Any]:
    items = expect_field(fields, name, list)
    if len(items) > most:
        raise MalformedError(f"more {name} than the limit of {most:,}")
    return items


def _rotation(first: int, seats: int) -> tuple[int, ...]:
    return tuple((first + seat) % seats for seat in range(seats))


def _read_avatars(fields: Mapping[str, Any], seats: int) -> tuple[int, ...]:
    first = expect(fields.get("first_look", 0), int, '"first_look"')
    listed = fields.get("avatars")
    if type(listed) is list and len(listed) == seats:
        usable = {avatar for avatar in listed if type(avatar) is int and avatar in AVATARS}
        if len(usable) == seats:
            return tuple(listed)
    return _rotation(first, seats)


def _write_avatars(avatars: tuple[int, ...]) -> dict[str, Any]:
    if avatars and avatars == _rotation(avatars[0], len(avatars)):
        return {"first_look": avatars[0]}
    return {"avatars": list(avatars)}
