"""Whom each bot plays, and what she remembers of the game before, as the record has it."""

from functools import lru_cache
from typing import NamedTuple

from game.core.record import Player, Record

VOICES = ("loyal", "dreamy", "sweet", "grand", "bitter", "shrewd")  # by avatar


class Role(NamedTuple):
    voice: str
    regard: tuple[int, ...]  # for each seat, from -100 to 100


Cast = tuple[Role, ...]  # by seat; empty for a record that names no characters


def cast_of(record: Record) -> Cast:
    return _cast(record.players, record.avatars)


@lru_cache(maxsize=4)  # every seat's view holds it, after every move
def _cast(players: tuple[Player, ...], avatars: tuple[int, ...]) -> Cast:
    if any(player.character not in VOICES for player in players):
        return ()
    return tuple(
        Role(it.character, tuple(_regard(it.regard, avatar) for avatar in avatars))
        for it in players
    )


def _regard(by_avatar: tuple[int, ...], avatar: int) -> int:
    return max(-100, min(100, by_avatar[avatar])) if avatar < len(by_avatar) else 0
