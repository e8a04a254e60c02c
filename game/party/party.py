"""The party, as one frozen value, and the facts about it that are worked out and never stored."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.catalog import GAMES, live_rules_of
from game.party.evening import Evening, Tonight
from game.party.plan import TableChoices
from game.saves.people import Person

HOST = ""  # the phone that runs the party. Any other is named by its public key
MOST_MEMBERS = 8


class Member(NamedTuple):
    id: str  # the person's, in the host's list of people
    name: str
    avatar: int
    phone: str = HOST
    invented: bool = False  # a name that the app offered, until someone gives a real one
    nudges: int = 0  # since the match began to wait for her

    @classmethod
    def of(cls, person: Person) -> "Member":
        return cls(person.id, person.name, person.avatar)


SOMEONE = Member("someone", "Someone", 0)  # for asking whether anyone new could be added


class Farewell(StrEnum):
    REMOVED = auto()
    MOVED = auto()
    ENDED = auto()


class Hosting(NamedTuple):
    """What a party has only while it is open to other phones."""

    shared_screen: bool = False  # nobody plays on the host's device
    controller: str = HOST  # the phone that has the controls. The host always has them too
    settings: Mapping[str, str] = {}  # those that every phone plays under
    dismissed: tuple[tuple[str, Farewell], ...] = ()  # by phone
    displaced: tuple[Member, ...] = ()  # who were at the host's device before it became a screen


class Party(NamedTuple):
    members: tuple[Member, ...] = ()
    game: str = next(iter(GAMES))  # that is being played, or is next
    choices: Mapping[str, TableChoices] = {}  # by game
    order: tuple[str, ...] = ()  # the ids of people and bots, by seat
    match_id: str | None = None  # None once the party has gone on to choose its next game
    last_finished: str | None = None  # the id of the match that the line-up follows from
    evening: Evening = Evening()
    hosting: Hosting | None = None

    def member(self, member_id: str) -> Member | None:
        return next((it for it in self.members if it.id == member_id), None)

    def members_on(self, phone: str) -> tuple[Member, ...]:
        return tuple(it for it in self.members if it.phone == phone)

    @property
    def phones(self) -> list[str]:
        """Those of the guests."""
        return [it.phone for it in self.members if it.phone != HOST]

    def is_controlled_by(self, phone: str) -> bool:
        return phone == HOST or (self.hosting is not None and self.hosting.controller == phone)

    def with_member(self, member: Member) -> "Party":
        """With this member in place of the one who has her id, or else added."""
        members = {it.id: it for it in self.members} | {member.id: member}
        return self._replace(members=tuple(members.values()))


class Knock(NamedTuple):
    """A phone that asks to join."""

    member: Member  # whom it would add
    check: str  # four digits that it shows, to tell it from another that gives the same name
    known: Member | None = None  # whom the host knows by that name, if the phone is new to it


class Playing(NamedTuple):
    """The party's latest match."""

    game: str
    id: str
    people: tuple[tuple[str, ...], ...]  # by seat: the ids of all who have held it, in turn


class Facts(NamedTuple):
    playing: Playing | None = None
    update: Any = None  # a spectator's `Update` of it, which travels apart, by its game's types
    tonight: Tonight = Tonight()
    knocks: tuple[Knock, ...] = ()
    away: tuple[str, ...] = ()  # the phones that are silent

    @property
    def in_play(self) -> bool:
        """Whether a match is under way."""
        return self.update is not None and not self.update.finished

    @property
    def holders(self) -> tuple[str, ...]:
        """The id of each seat's last person, or "" for a seat that has had none."""
        return tuple(ids[-1] if ids else "" for ids in self.playing.people) if self.playing else ()

    @property
    def players(self) -> tuple[str, ...]:
        """The id of the person who plays each seat now, or "" for a bot."""
        bots = self.update.players.bots if self.update else ()
        return tuple("" if bot else it for it, bot in zip(self.holders, bots, strict=True))

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats whose people the match is waiting for: to move, or to say they are ready."""
        update = self.update
        if not (self.playing and update) or update.unwatched:
            return ()
        actors = live_rules_of(self.playing.game).actors(update.public)
        return tuple(seat for seat in (*actors, *update.not_ready) if not update.players.bots[seat])

    def is_waiting_for(self, member_id: str) -> bool:
        return any(self.holders[seat] == member_id for seat in self.awaited)
