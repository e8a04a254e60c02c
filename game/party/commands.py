"""Everything that can be asked of a party. `apply.py` says who may ask, and what it does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import dataclass_transform

from game.core.rules import Options
from game.party.party import Member


@dataclass_transform(frozen_default=True)
class Command:
    """The base class, which makes each command a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


# About members.


class Add(Command):
    member: Member
    in_place_of: str = ""  # the id of a member at the host's phone, who leaves


class Remove(Command):
    member_id: str  # or a bot's id


class Rename(Command):
    member_id: str
    name: str


class SetFace(Command):
    member_id: str
    avatar: int


class Nudge(Command):
    member_id: str


class LendSeat(Command):
    """A bot plays this member's seat until she takes it back."""

    member_id: str


class TakeSeat(Command):
    """A member, or someone new at the host's phone, takes a seat that a bot is playing."""

    member: Member
    seat: int


# About the next game.


class ChooseGame(Command):
    """It puts an unfinished match aside."""

    game: str


class AddBot(Command):
    pass


class SetLevel(Command):
    bot_id: str
    level: str


class SetOption(Command):
    name: str
    value: bool | int


class SetOrder(Command):
    ids: tuple[str, ...]


class Start(Command):
    pass


class Rematch(Command):
    match_id: str


# About the evening.


class ResetScore(Command):
    pass


class Open(Command):
    """A saved game becomes the party's match."""

    game: str
    match_id: str
    players: tuple[str, ...] | None  # ids. None if it is a contest, and so not the party's own
    began: int = 0  # when, if it is a new game


class Finish(Command):
    """The party's match has ended, and the next line-up follows from it."""

    players: tuple[Member, ...]  # who finished it
    options: Options
    counts: bool  # for the score: it had opponents
    now: int


class Count(Command):
    """A game that was played as someone's guest counts for this device's evening too."""

    game_id: str
    people: tuple[str, ...]
    now: int


# About other phones.


class OpenToPhones(Command):
    as_screen: bool = False


class LetIn(Command):
    phone: str
    in_place_of: str = ""  # the id of the person whose place and score it gets


class Refuse(Command):
    phone: str


class BringHere(Command):
    member_id: str


class PassControls(Command):
    phone: str


class Share(Command):
    settings: Mapping[str, str]


class Settle(Command):
    """The host catches up with who is at the door, and who is long gone."""

    gone: tuple[str, ...]  # phones


MemberCommand = Remove | Rename | SetFace | Nudge | LendSeat
NextGameCommand = ChooseGame | AddBot | SetLevel | SetOption | SetOrder | Start | Rematch
HostingCommand = LetIn | Refuse | PassControls | Share
# These act on a match, so a guest cannot show what they do before the host has answered.
MatchCommand = Start | Rematch | LendSeat | TakeSeat
# Only these can be written in a message. The others are the host's alone.
GuestCommand = MemberCommand | TakeSeat | NextGameCommand | HostingCommand | ResetScore
