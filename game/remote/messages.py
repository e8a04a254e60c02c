"""The two messages. Each holds all that is unacknowledged, so the next one mends any loss."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from game.catalog import live_rules_of
from game.core.errors import MalformedError
from game.core.reader import read_json
from game.core.record import AVATARS, compact
from game.core.typed_json import from_json, to_json
from game.party.party import Facts, Party, Playing
from game.play.seat import AnyUpdate, Request, Update
from game.remote.channel import pack, unpack

HELLO_BYTES, HELLO_UNPACKED_BYTES = 4_200, 32_000
BULLETIN_BYTES, BULLETIN_UNPACKED_BYTES = 256_000, 2_000_000
MOST_COMMANDS = 12  # in one hello
MOST_CALLERS = 24  # members and strangers that a host keeps in mind

SMALL_BLOCK = 32
STATE_BLOCK = 128
COMMAND_BLOCK = 1024  # room for a play and the longest letter, so that none looks different

# A guest's command: ["party", a GuestCommand], ["move", a move as a record writes it],
# ["request", a seat's Request], or ["control", a spectator's Request].
Order = list[Any]


class Sent(NamedTuple):
    """A guest's command, on its way to the host."""

    id: int
    decision: int  # that it answers
    command: Any


class Hello(NamedTuple):
    """From a guest."""

    name: str
    person: str  # the guest's id on the guest's own phone
    avatar: int
    heard: int  # the count of the host's latest frame, which shows that this is no replay
    version: int  # of the latest state that the guest holds
    commands: tuple[Sent, ...] = ()  # all that are unanswered
    kept: str = ""  # the id of the last finished game that the guest was sent
    awake: bool = True
    leaving: bool = False


class Status(StrEnum):
    CALLING = auto()  # not yet known to the host
    KNOCKING = auto()  # the guest must be let in
    FULL = auto()
    SEATED = auto()  # a member
    # These are final.
    REMOVED = auto()
    MOVED = auto()
    ENDED = auto()


FINAL = (Status.REMOVED, Status.MOVED, Status.ENDED)


class Bulletin(NamedTuple):
    """From the host. A state goes with it if the guest may lack the latest."""

    status: Status = Status.SEATED
    version: int = 0  # of the latest state
    answered: int = 0  # the id of the guest's last command that was dealt with
    refused: int = 0  # and of the last that came too late
    check: str = ""  # the number that a knocking guest shows to whoever lets people in
    awake: bool = True  # the host's page is on show
    cannot_save: bool = False  # so the host sends no new state
    ending: bool = False  # the party ends as soon as this guest has every game
    # A change in these alone is not worth a message.
    roll_call: bool = False  # the guest is to answer at once
    beat: int = 0  # how far a reveal has got
    round_trip_ms: int = 0  # between the host and its quickest relay


class Report(NamedTuple):
    """The party, as one guest may know it."""

    party: Party
    facts: Facts
    decision: int
    requests: tuple[Request, ...] = ()  # those of the controls, for the guest who has them
    finished: tuple[str, str] | None = None  # the id and the record of a game to keep


class HostState(NamedTuple):
    report: Report
    update: AnyUpdate | None  # of the guest's seat, or a spectator's


def pack_hello(hello: Hello) -> bytes:
    return pack(compact(to_json(Hello, hello)), COMMAND_BLOCK if hello.commands else SMALL_BLOCK)


def read_hello(packed: bytes) -> Hello:
    hello: Hello = from_json(Hello, read_json(unpack(packed, HELLO_UNPACKED_BYTES)))
    if len(hello.commands) > MOST_COMMANDS:
        raise MalformedError("too many commands")
    return hello


def pack_bulletin(
    bulletin: Bulletin, state: HostState | None, base: tuple[int, HostState] | None = None
) -> bytes:
    """A state is written as its difference from the `base`, a version that the guest holds."""
    parts = [to_json(Bulletin, bulletin, Bulletin())]
    if state:
        parts += [base[0], write_state(state, base[1])] if base else [0, write_state(state)]
    return pack(compact(parts), STATE_BLOCK if state else SMALL_BLOCK)


def read_bulletin(
    packed: bytes, held: Mapping[int, HostState]
) -> tuple[Bulletin, int, HostState | None]:
    """The bulletin, its base's version, and its state. That is None if the base is not held."""
    match read_json(unpack(packed, BULLETIN_UNPACKED_BYTES)):
        case [bulletin]:
            return from_json(Bulletin, bulletin, Bulletin()), 0, None
        case [bulletin, int(base), state]:
            readable = base == 0 or base in held
            state = read_state(state, held.get(base)) if readable else None
            return from_json(Bulletin, bulletin, Bulletin()), base, state
    raise MalformedError("it is not a bulletin")


def write_state(state: HostState, base: HostState | None = None) -> list[Any]:
    report, update = state
    written, playing = to_json(Report, report, base and base.report), report.facts.playing
    if playing is None:
        return [written, None]
    return [written, to_json(_update_type(playing.game), update, _base_update(playing, base))]


def read_state(data: object, base: HostState | None = None) -> HostState:
    match data:
        case [written, update]:
            report: Report = from_json(Report, written, base and base.report)
            live_rules_of(report.party.game)
            if (playing := report.facts.playing) is None:
                return HostState(report, None)
            update = from_json(_update_type(playing.game), update, _base_update(playing, base))
            return HostState(report, _checked(update, len(playing.people)))
    raise MalformedError("it is not a state")


def _base_update(playing: Playing, base: HostState | None) -> AnyUpdate | None:
    before = base and base.report.facts.playing
    return base.update if base and before and before[:2] == playing[:2] else None


@cache
def _update_type(game: str) -> Any:
    generic: Any = Update
    return generic[live_rules_of(game).types]


def _checked(update: AnyUpdate, seats: int) -> AnyUpdate:
    players = update.players
    whole = set(map(len, players)) == {seats} and set(players.avatars) <= set(AVATARS)
    if not whole or update.seat not in (None, *range(seats)):
        raise MalformedError("there is no such seat")
    return update
