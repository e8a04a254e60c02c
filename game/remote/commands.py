"""What a guest may ask of the host's party, and on what conditions."""

from typing import Protocol

from game.catalog import GAMES, rules_of
from game.core.errors import MalformedError, require
from game.core.match import read_move
from game.core.record import AVATARS, LEVELS
from game.core.seating import HandOver, TakeOver
from game.core.typed_json import from_json
from game.core.values import expect_one_of
from game.party.line_up import MOST_MEMBERS
from game.party.open_match import OpenMatch
from game.party.services import Options
from game.play.seat import Request
from game.remote.hosted import GuestMember
from game.remote.shared_party import SharedParty

MOST_OPTIONS = 16


class Commanded(Protocol):
    """What commands need of the host's party, beyond the requests of any party."""

    @property
    def open_match(self) -> OpenMatch | None: ...

    def seat_guest(self, guest: GuestMember, seat: int) -> None: ...


def carry_out(
    party: SharedParty, host: Commanded, guest: GuestMember, command: object, in_time: bool
) -> None:
    """Raises RecordError, and changes nothing, if this guest may not ask for that now.

    A command is `in_time` if the party has come to no new decision since the guest gave it.
    """
    match command:
        case ["move", notation] if host.open_match:
            move = read_move(rules_of(host.open_match.game), notation)
            require(not isinstance(move, TakeOver), "a seat is asked for with its own command")
            _send(party, host, guest, move, in_time or isinstance(move, HandOver))
        case ["request", name]:
            request = from_json(Request, name)
            _send(party, host, guest, request, in_time or request is Request.COACHED)
        case ["take_seat", int(seat)]:
            host.seat_guest(guest, seat)
        case ["nudge", str(member_id)]:
            party.nudge(member_id)
        case _:
            require(party.controller == guest.id, "only the phone with the controls may do that")
            _control(party, host, command, in_time)


def _send(
    party: SharedParty, host: Commanded, guest: GuestMember, message: object, in_time: bool
) -> None:
    seat = party.seat_of(guest.id)
    require(in_time, "the game has moved on")
    require(seat is not None, "a spectator makes no moves")
    assert host.open_match
    host.open_match.seats[seat or 0].send(message)


def _control(party: SharedParty, host: Commanded, command: object, in_time: bool) -> None:
    match command:
        case ["let_in", str(key), str(in_place_of)]:
            party.let_in(key, in_place_of)
        case ["refuse", str(key)]:
            party.refuse(key)
        case ["remove", str(member_id)]:
            party.remove(member_id)
        case ["lend_seat", str(member_id)]:
            party.lend_seat(member_id)
        case ["pass_controls", str(member_id)]:
            party.pass_controls(member_id)
        case ["reset_score"]:
            party.reset_score()
        case _:
            require(in_time, "the party has moved on")
            _steer(party, host, command)


def _steer(party: SharedParty, host: Commanded, command: object) -> None:
    in_lobby, latest = party.due.match_id is None, host.open_match
    match command:
        case ["control", name] if latest:
            latest.shared.send(from_json(Request, name))
        case ["go_to_lobby", game]:
            party.go_to_lobby(expect_one_of(game, GAMES, "game"))
        case ["rematch"] if latest and latest.live.finished:
            party.rematch(latest.live.match)
        case ["start"] if in_lobby:
            party.start()
        case ["set_options", dict(options)] if in_lobby and len(options) <= MOST_OPTIONS:
            checked: Options = from_json(Options, options)
            rules_of(party.due.game).start(checked, len(party.lobby.line_up))
            party.set_options(checked)
        case ["set_bots", list(levels)] if in_lobby and len(levels) <= len(AVATARS):
            party.set_bots([expect_one_of(level, LEVELS, "bot level") for level in levels])
        case ["set_order", list(ids)] if in_lobby and len(ids) <= MOST_MEMBERS:
            party.set_order(from_json(tuple[str, ...], ids))
        case _:
            raise MalformedError("that is no command, or not one for now")
