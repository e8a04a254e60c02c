"""The fields that a record of solo Ambassador may have: its seed, and what goes with one."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.core import limits
from game.core.record import Record, without_empty
from game.core.text import distinct_names, plain
from game.core.values import expect_text


class Rival(NamedTuple):
    """Someone who played alone on the same seed, and sent the score to be beaten."""

    name: str
    choices: str  # a character for each: see `seeded.CHOICES`
    coached: bool = False
    practice: bool = False


class Solo(NamedTuple):
    seed: str = ""  # fixes the dice that are still to be thrown
    par: int | None = None  # what the expert scores on that seed
    practice: bool = False  # the player had met that seed before
    rival: Rival | None = None


def solo_of(record: Record) -> Solo:
    """A record's solo fields. One of the wrong type is ignored: it may be another program's."""
    fields = record.game_fields
    seed, par = fields.get("seed"), fields.get("par")
    if type(seed) is not str or not (seed.isascii() and 0 < len(seed) <= limits.NAME_LENGTH):
        return Solo()
    par = par if type(par) is int and 0 <= par < limits.SCORE else None
    return Solo(seed, par, fields.get("practice") is True, _read_rival(fields.get("rival")))


def with_solo(record: Record, **changes: Any) -> Record:
    """The record with some fields of `Solo` changed, and with no other fields of its game."""
    seed, par, practice, rival = solo_of(record)._replace(**changes)
    fields = without_empty({"seed": seed, "practice": practice, "rival": rival and rival._asdict()})
    return replace(record, game_fields=fields if par is None else fields | {"par": par})


def keep_own_fields(record: Record) -> Record:
    players = tuple(replace(it, game_fields={}) if it.game_fields else it for it in record.players)
    return with_solo(replace(record, players=players))


def rival_name(record: Record) -> str:
    """What to call the challenger: never blank, and never the player's own name."""
    rival = solo_of(record).rival
    return distinct_names([record.names[0], plain(rival.name) or "Your friend"])[1] if rival else ""


def rival_avatar(record: Record) -> int:
    """An avatar for the challenger that is not the player's own."""
    return 0 if record.avatars[0] == 1 else 1


def _read_rival(value: object) -> Rival | None:
    match value:
        case {"name": str(name), "choices": str(choices), **rest}:
            return Rival(
                expect_text(name, limits.NAME_LENGTH, "a name"),
                expect_text(choices, limits.MOVES, '"choices"'),
                rest.get("coached") is True,
                rest.get("practice") is True,
            )
    return None
