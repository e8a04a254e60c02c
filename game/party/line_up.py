"""Who sits where in the party's next game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.record import AVATARS, Player, Record
from game.core.rules import Options
from game.core.text import distinct_names
from game.party.party import Party
from game.party.plan import TablePlan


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

    @property
    def people(self) -> tuple[Place, ...]:
        return tuple(it for it in self.places if not it.bot)

    def record(self) -> Record:
        """The record of the game, which has yet to begin."""
        players = tuple(Player(it.name, it.bot, "" if it.bot else it.id) for it in self.seats)
        avatars = tuple(it.avatar for it in self.seats)
        return Record(self.game, dict(self.options), players, avatars=avatars)


def bot_id(avatar: int) -> str:
    return f"bot:{avatar}"


def plan_of(party: Party) -> TablePlan:
    return TablePlan(party.game, party.choices.get(party.game), len(party.members))


def line_up(party: Party, bot_name: Callable[[int, str], str] = lambda *_: "") -> LineUp:
    """The next game. `bot_name` is given an avatar and a level.

    Where two players would have one face or one name, the later person or the bot gives way.
    """
    plan = plan_of(party)
    playing = party.evening.in_turn(it.id for it in party.members)[: plan.people]
    people = [it for it in party.members if it.id in playing]
    faces = _distinct_faces([*(it.avatar for it in people), *(it.face for it in plan.bots)])
    worn = {it.id: face for it, face in zip(people, faces, strict=False)}
    places = [Place(it.id, it.name, worn.get(it.id, it.avatar)) for it in party.members]
    for (_, level), face in zip(plan.bots, faces[len(people) :], strict=True):
        places.append(Place(bot_id(face), bot_name(face, level), face, level))
    names = distinct_names(it.name for it in places)
    places = [place._replace(name=name) for place, name in zip(places, names, strict=True)]
    order = {place_id: seat for seat, place_id in enumerate(party.order)}
    seated = (it for it in places if it.bot or it.id in playing)
    seats = sorted(seated, key=lambda it: order.get(it.id, len(order)))
    return LineUp(party.game, plan.options, tuple(places), tuple(seats))


def _distinct_faces(wanted: Sequence[int]) -> list[int]:
    """The faces that are wanted, with a free one for any that is unknown or already taken."""
    free, faces = (it for it in AVATARS if it not in wanted), list[int]()
    for face in wanted:
        is_free = face in AVATARS and face not in faces
        faces.append(face if is_free else next(free))
    return faces
