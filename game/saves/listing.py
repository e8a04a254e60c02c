"""A saved game as lists show it, and the summary that can stand for it once it is removed."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.catalog import record_from_json, replay, rules_of
from game.core import limits
from game.core.errors import MalformedError
from game.core.match import Match
from game.core.record import Moves, Record, canonical, compact
from game.core.seating import Seating, read_seat_move
from game.core.values import expect, expect_field
from game.saves.storage import fingerprint

_SEAT_MOVES = (["bot"], ["person"])


class Listing(NamedTuple):
    id: str
    record: Record  # with only the moves by which seats changed hands
    over: bool
    winners: list[int]
    scores: list[int]  # by seat; none in a card game that the first release saved
    mark: int | None
    seating: Seating  # after the last move
    digest: str | None = None  # of its moves, if only this summary of the game is kept

    @property
    def people(self) -> set[str]:
        """The ids of all who played in it."""
        return {player.person for _, player in self.seating.everyone}


def result_of(match: Match[Any, Any]) -> dict[str, Any]:
    """The figures that are saved beside a record, so that lists need not replay it."""
    outcome = match.state.outcome
    return {
        "over": match.over,
        "winners": list(outcome.winners) if outcome else [],
        "scores": match.rules.scores(match.state),
        "mark": outcome.mark.value if outcome and outcome.mark else None,
    }


def listing_of(match: Match[Any, Any]) -> Listing:
    return _listing(match.record, result_of(match))


def digest_of(record: Record) -> str:
    """A fingerprint of a finished game's moves. It tells nothing of who wrote anonymously."""
    return fingerprint(canonical(without_names(rules_of(record.game).anonymised(record).moves)))


def without_names(moves: Moves) -> Moves:
    """The moves, less the names of people who took seats over, which a rename changes."""
    return tuple(
        [*it[:2], *it[3:]] if type(it) is list and it[:1] == ["person"] else it for it in moves
    )


def digests_of(record: Record) -> set[str]:
    """The digests that a summary of this game may hold.

    Release 1.1.0 hashed the moves without anonymising them.
    """
    return {digest_of(record), fingerprint(compact(record.moves))}


def read_listing(game_id: str, value: object) -> Listing:
    record, result = _read(game_id, value)
    result = result or result_of(replay(record))
    return _listing(record, result | {"over": result["over"] and not record.unwatched})


def read_summary(game_id: str, value: Any) -> Listing:
    record, result = _read(game_id, value)
    stand_ins = expect_field(value, "stand_ins", list)
    if not (result and result["over"] and _are_seats(stand_ins, len(record.players))):
        raise MalformedError("its result is damaged")
    # A summary from release 1.1.0 has no moves, and does not give its stand-ins' levels.
    moves = record.moves or tuple(["bot", seat, "normal"] for seat in stand_ins)
    listing = _listing(replace(record, moves=moves), result)
    return listing._replace(digest=expect_field(value, "digest", str))


def summary_of(listing: Listing) -> dict[str, Any]:
    result = {name: getattr(listing, name) for name in ("over", "winners", "scores", "mark")}
    extra = {"result": result, "stand_ins": listing.seating.stand_ins, "digest": listing.digest}
    return {**extra, **replace(listing.record, id=listing.id).to_json()}


def _listing(record: Record, result: dict[str, Any]) -> Listing:
    seat_moves = tuple(it for it in record.moves if type(it) is list and it[:1] in _SEAT_MOVES)
    seating = Seating.opening(record)
    for move in filter(None, map(read_seat_move, seat_moves)):
        seating = seating.after(move)
    figures = result["over"], result["winners"], result["scores"], result["mark"]
    return Listing(record.id, replace(record, moves=seat_moves), *figures, seating)


def _read(game_id: str, value: object) -> tuple[Record, dict[str, Any] | None]:
    """The record, and its stored result if that is sound."""
    fields = expect(value, dict, "a record")
    record = replace(record_from_json(fields), id=game_id)
    seats = len(record.players)
    rules_of(record.game).start(record.options, seats)  # lists rely on these
    result: Any = fields.get("result")
    match result:
        case {"over": bool(), "winners": list(won), "scores": list(scores), "mark": int() | None}:
            numbers = [*scores, result["mark"] or 0]
            whole = all(type(number) is int and 0 <= number < limits.SCORE for number in numbers)
            if whole and _are_seats(won, seats) and len(scores) in (0, seats):
                return record, result
    return record, None


def _are_seats(values: list[object], seats: int) -> bool:
    return all(type(value) is int and 0 <= value < seats for value in values)
