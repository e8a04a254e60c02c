"""The card game's own fields in a record: each seat's character and grudges."""

from dataclasses import replace
from typing import NamedTuple

from game.core import limits
from game.core.record import Player, Record, expect_list, without_empty
from game.core.values import expect, expect_text

VOICES = ("loyal", "dreamy", "sweet", "grand", "bitter", "shrewd")  # by avatar


class Role(NamedTuple):
    voice: str
    regard: tuple[int, ...]  # for each seat, from -100 to 100


Cast = tuple[Role, ...]  # by seat; empty for a record that names no characters


def character_of(player: Player) -> str:
    """The voice of a bot in this player's seat, or "" if the record names none."""
    return str(player.game_fields.get("character", ""))


def cast_of(record: Record) -> Cast:
    if any(character_of(player) not in VOICES for player in record.players):
        return ()
    return tuple(
        Role(character_of(player), tuple(_regard(player, avatar) for avatar in record.avatars))
        for player in record.players
    )


def in_role(player: Player, character: str, regard: list[int]) -> Player:
    """The player with that character, and that regard for each avatar, in per cent."""
    return replace(player, game_fields=without_empty({"character": character, "regard": regard}))


def keep_own_fields(record: Record) -> Record:
    """The record with its card-game fields checked, and unknown ones dropped.

    A `rota` is kept as it is, so that a stored record comes back whole. Nothing reads it.
    """
    rota = expect_text(record.game_fields.get("rota", ""), limits.NAME_LENGTH, '"rota"')
    players = tuple(map(_checked, record.players))
    return replace(record, players=players, game_fields=without_empty({"rota": rota}))


def _checked(player: Player) -> Player:
    fields = {"character": "", "regard": [], **player.game_fields}
    character = expect_text(fields["character"], limits.NAME_LENGTH, '"character"')
    regard = expect_list(fields, "regard", limits.PLAYERS)
    return in_role(player, character, [expect(it, int, "a regard") for it in regard])


def _regard(player: Player, avatar: int) -> int:
    by_avatar: list[int] = player.game_fields.get("regard", [])
    return max(-100, min(100, by_avatar[avatar])) if avatar < len(by_avatar) else 0
