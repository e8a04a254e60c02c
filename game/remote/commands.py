"""What a guest may ask of the host's party, and on what conditions."""

from abc import abstractmethod

from game.catalog import GAMES, rules_of
from game.core.errors import MalformedError, require
from game.core.match import read_move
from game.core.record import AVATARS, LEVELS
from game.core.seating import HandOver, TakeOver
from game.core.typed_json import from_json
from game.core.values import expect_one_of
from game.party.line_up import MOST_MEMBERS, Whereabouts
from game.party.open_match import OpenMatch
from game.party.services import Options
from game.play.seat import Request
from game.remote.hosted import GuestMember
from game.remote.shared_party import SharedParty

MOST_OPTIONS = 16


class RunsMatches(SharedParty):
    """What commands need of the host's party, beyond the requests of any shared one."""

    open_match: OpenMatch | None

    @abstractmethod
    def seat_guest(self, guest: GuestMember, seat: int) -> None:
        """Give a guest a seat that a bot is playing. Raises RecordError if it is not free."""


def carry_out(party: RunsMatches, guest: GuestMember, command: object, in_time: bool) -> None:
    """Do what a guest asks. Raises RecordError if this guest may not ask for that now.

    A command is `in_time` if the party has come to no new decision since the guest gave it.
    """
    match command:
        case ["move", notation] if party.open_match:
            move = read_move(rules_of(party.open_match.game), notation)
            require(not isinstance(move, TakeOver), "a seat is asked for with its own command")
            _send(party, guest, move, in_time or isinstance(move, HandOver))
        case ["request", name]:
            request = from_json(Request, name)
            _send(party, guest, request, in_time or request is Request.COACHED)
        case ["take_seat", int(seat)]:
            party.seat_guest(guest, seat)
        case ["nudge", str(member_id)]:
            party.nudge(member_id)
        case _:
            require(party.controller == guest.id, "only the phone with the controls may do that")
            _control(party, command, in_time)


def _send(party: RunsMatches, guest: GuestMember, message: object, in_time: bool) -> None:
    seat = party.seat_of(guest.id)
    require(in_time, "the game has moved on")
    require(seat is not None, "a spectator makes no moves")
    assert party.open_match
    party.open_match.seats[seat or 0].send(message)


def _control(party: RunsMatches, command: object, in_time: bool) -> None:
    match command:
        case ["let_in", str(key), str(in_place_of)]:
            absent = [it.id for it in party.lobby.members if it.where is Whereabouts.AWAY]
            require(in_place_of in ("", *absent), "only the host moves a place that is in use")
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
            _steer(party, command)


def _steer(party: RunsMatches, command: object) -> None:
    latest = party.open_match
    in_lobby = party.due.match_id is None or (latest is not None and latest.live.finished)
    match command:
        case ["control", name] if latest:
            latest.shared.send(from_json(Request, name))
        case ["go_to_lobby", game]:
            party.go_to_lobby(expect_one_of(game, GAMES, "game"))
        case ["rematch"] if latest and latest.live.finished:
            party.rematch(latest.live.match)
        case [str(), *_] if in_lobby:
            if party.due.match_id:  # the guest has left the result before the host
                party.go_to_lobby(party.due.game)
            _set_up(party, command)
        case _:
            raise MalformedError("that is no command, or not one for now")


def _set_up(party: RunsMatches, command: object) -> None:
    match command:
        case ["start"]:
            party.start()
        case ["set_options", dict(options)] if len(options) <= MOST_OPTIONS:
            checked: Options = from_json(Options, options)
            rules_of(party.due.game).start(checked, len(party.lobby.line_up))
            party.set_options(checked)
        case ["set_bots", list(levels)] if len(levels) <= len(AVATARS):
            party.set_bots([expect_one_of(level, LEVELS, "bot level") for level in levels])
        case ["set_order", list(ids)] if len(ids) <= MOST_MEMBERS:
            party.set_order(from_json(tuple[str, ...], ids))
        case _:
            raise MalformedError("that is no command")
