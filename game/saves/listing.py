"""A saved game as lists show it, and the summary that can stand for it once it is removed."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.catalog import replay, rules_of
from game.core import limits
from game.core.errors import MalformedError
from game.core.match import Match
from game.core.record import LEVELS, Record, canonical, compact
from game.core.values import expect, expect_field
from game.saves.storage import fingerprint


class Listing(NamedTuple):
    id: str
    record: Record  # without its moves
    over: bool
    winners: list[int]
    scores: list[int]  # by seat; none in a card game that the first release saved
    mark: int | None
    stand_ins: list[int]  # the seats whose players left them to bots
    digest: str | None = None  # of its moves, if only this summary of the game is kept


def result_of(match: Match[Any, Any]) -> dict[str, Any]:
    """Saved beside a record, so that lists need not replay it."""
    outcome = match.state.outcome
    return {
        "over": match.over,
        "winners": list(outcome.winners) if outcome else [],
        "scores": match.rules.scores(match.state),
        "mark": outcome.mark.value if outcome and outcome.mark else None,
    }


def digest_of(record: Record) -> str:
    """Of a finished game's moves. It tells nothing of who wrote anonymously."""
    return fingerprint(canonical(rules_of(record.game).anonymised(record).moves))


def digests_of(record: Record) -> set[str]:
    """Each that a summary of this game may hold: release 1.1.0 took its moves as they stood."""
    return {digest_of(record), fingerprint(compact(record.moves))}


def read_listing(game_id: str, value: object) -> Listing:
    record, result = _read(game_id, value)
    result = result or result_of(replay(record))
    handed_over = [move for move in record.moves if type(move) is list and move[:1] == ["bot"]]
    seats = range(len(record.players))
    stand_ins = [n for n in seats if any(["bot", n, level] in handed_over for level in LEVELS)]
    over = result["over"] and not record.unwatched
    figures = result["winners"], result["scores"], result["mark"]
    return Listing(game_id, replace(record, moves=()), over, *figures, stand_ins)


def read_summary(game_id: str, value: Any) -> Listing:
    record, result = _read(game_id, value)
    stand_ins = expect_field(value, "stand_ins", list)
    if not (result and result["over"] and _are_seats(stand_ins, len(record.players))):
        raise MalformedError("its result is damaged")
    figures = result["winners"], result["scores"], result["mark"]
    digest = expect_field(value, "digest", str)
    return Listing(game_id, replace(record, moves=()), True, *figures, stand_ins, digest)


def summary_of(listing: Listing) -> dict[str, Any]:
    result = {name: getattr(listing, name) for name in ("over", "winners", "scores", "mark")}
    extra = {"result": result, "stand_ins": listing.stand_ins, "digest": listing.digest}
    return {**extra, **replace(listing.record, id=listing.id).to_json()}


def _read(game_id: str, value: object) -> tuple[Record, dict[str, Any] | None]:
    """The result is None unless it is sound."""
    fields = expect(value, dict, "a record")
    record = replace(Record.from_json(fields), id=game_id)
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
