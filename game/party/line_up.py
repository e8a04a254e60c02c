"""Who sits where in the next game."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.record import AVATARS, Player, Record
from game.core.text import distinct_names
from game.party.services import Options

MOST_MEMBERS = 8  # people


class Whereabouts(StrEnum):
    WITH_HOST = auto()  # at the device that runs the match
    OWN_PHONE = auto()
    AWAY = auto()  # that phone is silent
    LEFT = auto()  # for good


class Member(NamedTuple):
    """A person in a party, or a bot in its line-up."""

    id: str
    name: str
    avatar: int
    bot: str | None = None
    where: Whereabouts = Whereabouts.WITH_HOST


def bot_id(avatar: int) -> str:
    return f"bot:{avatar}"


def line_up(
    people: Sequence[Member],
    levels: Sequence[str],
    bot_name: Callable[[int, str], str],
    order: Sequence[str],
) -> tuple[Member, ...]:
    """These people, and a bot of each level, each with a name and an avatar of its own.

    They sit in the `order` of their ids, with any others after them. Where two people have one
    avatar, or a bot has a person's name, it is the later person or the bot that gives way.
    """
    wanted = [person.avatar for person in people]
    free = (avatar for avatar in AVATARS if avatar not in wanted)
    members = [
        person._replace(avatar=next(free)) if person.avatar in wanted[:place] else person
        for place, person in enumerate(people)
    ]
    for level, avatar in zip(levels, free, strict=False):
        members.append(Member(bot_id(avatar), bot_name(avatar, level), avatar, level))
    places = {member_id: place for place, member_id in enumerate(order)}
    return tuple(sorted(named_apart(members), key=lambda it: places.get(it.id, len(order))))


def named_apart(members: Sequence[Member]) -> tuple[Member, ...]:
    """The same members, with a number after any name that an earlier one has."""
    names = distinct_names(member.name for member in members)
    return tuple(member._replace(name=name) for member, name in zip(members, names, strict=True))


def record_of(game: str, options: Options, seats: Sequence[Member]) -> Record:
    """The record of a game that has yet to begin."""
    players = tuple(Player(it.name, it.bot, "" if it.bot else it.id) for it in seats)
    return Record(game, dict(options), players, avatars=tuple(it.avatar for it in seats))
