"""Who sits where in the party's next game."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.record import AVATARS, Player, Record
from game.core.rules import Options
from game.core.text import distinct_names
from game.party.party import Party
from game.party.plan import Plan


class Place(NamedTuple):
    """A member or a bot, under the name and the face that they have in the next game."""

    id: str
    name: str
    avatar: int
    bot: str | None = None  # its level


class LineUp(NamedTuple):
    game: str
    options: Options
    places: tuple[Place, ...]  # the members as they came, and then the bots
    seats: tuple[Place, ...]  # those of them who play, by seat

    def record(self) -> Record:
        """The record of the game, which has yet to begin."""
        players = tuple(Player(it.name, it.bot, "" if it.bot else it.id) for it in self.seats)
        avatars = tuple(it.avatar for it in self.seats)
        return Record(self.game, dict(self.options), players, avatars=avatars)


def bot_id(avatar: int) -> str:
    return f"bot:{avatar}"


def plan_of(party: Party) -> Plan:
    return Plan(party.game, party.choices.get(party.game), len(party.members))


def line_up(party: Party, bot_name: Callable[[int, str], str] = lambda *_: "") -> LineUp:
    """The next game. `bot_name` is given an avatar and a level.

    Where two players would have one face or one name, the later person or the bot gives way.
    """
    plan = plan_of(party)
    playing = party.evening.in_turn(it.id for it in party.members)[: plan.people]
    wanted = {it.id: it.avatar for it in party.members if it.id in playing}
    free = (avatar for avatar in AVATARS if avatar not in wanted.values())
    faces: dict[str, int] = {}
    for member_id, avatar in wanted.items():
        faces[member_id] = next(free) if avatar in faces.values() else avatar
    places = [Place(it.id, it.name, faces.get(it.id, it.avatar)) for it in party.members]
    for level, avatar in zip(plan.levels, free, strict=False):
        places.append(Place(bot_id(avatar), bot_name(avatar, level), avatar, level))
    names = distinct_names(it.name for it in places)
    places = [place._replace(name=name) for place, name in zip(places, names, strict=True)]
    order = {place_id: seat for seat, place_id in enumerate(party.order)}
    seated = (it for it in places if it.bot or it.id in playing)
    seats = sorted(seated, key=lambda it: order.get(it.id, len(order)))
    return LineUp(party.game, plan.options, tuple(places), tuple(seats))
