"""A match in progress: a record, and every position along it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any, Generic, Self

from game.core.errors import MalformedError, RecordError, require
from game.core.record import Notation, Record
from game.core.rules import Move, Rules, State
from game.core.seating import SeatChanged, Seating, SeatMove, read_seat_move, write_seat_move
from game.core.values import quote


@dataclass(frozen=True)
class Step(Generic[State, Move]):
    """A move, what it caused, and the position after it. The opening step has no move."""

    move: Move | SeatMove | None
    events: tuple[object, ...]
    state: State
    seating: Seating

    @property
    def bots(self) -> tuple[str | None, ...]:
        return self.seating.bots


@dataclass(frozen=True)
class Match(Generic[State, Move]):
    rules: Rules[State, Move]
    record: Record
    steps: tuple[Step[State, Move], ...]  # steps[n] is the game after n moves

    @classmethod
    def replay(cls, rules: Rules[State, Move], record: Record) -> Self:
        opening = rules.start(record.options, len(record.players))
        steps = [Step[State, Move](None, (), opening, Seating.opening(record))]
        for number, notation in enumerate(record.moves, start=1):
            try:
                steps.append(_advance(rules, steps[-1], read_move(rules, notation)))
            except RecordError as error:
                raise type(error)(error.cause, number) from None
        return cls(rules, record, tuple(steps))

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def bots(self) -> tuple[str | None, ...]:
        return self.steps[-1].bots

    @property
    def over(self) -> bool:
        return self.state.outcome is not None

    @property
    def events(self) -> tuple[tuple[object, ...], ...]:
        """The events of each move that had any."""
        return tuple(step.events for step in self.steps if step.events)

    @property
    def seating(self) -> Seating:
        return self.steps[-1].seating

    @property
    def names(self) -> tuple[str, ...]:
        """The name of whoever plays each seat now."""
        return self.seating.names

    def summary(self) -> dict[str, Any]:
        """Where the game stands, as JSON: what `replay --json` prints."""
        outcome = self.state.outcome
        winners = list(outcome.winners) if outcome else []
        return {"over": self.over, "winners": winners, **self.rules.standing(self.state)}

    def play(self, move: Move | SeatMove) -> Self:
        """The match after one more move. An illegal one raises, and this match is untouched."""
        step = _advance(self.rules, self.steps[-1], move)
        record = replace(self.record, moves=(*self.record.moves, write_move(self.rules, move)))
        return replace(self, record=record, steps=(*self.steps, step))

    def with_chance(self, rng: Random) -> Self:
        """The match after every chance move that is due."""
        match = self
        while (move := self.rules.chance(match.state, rng)) is not None:
            match = match.play(move)
        return match

    def after(self, moves: int) -> Self:
        """The match as it stood after so many moves."""
        record = replace(self.record, moves=self.record.moves[:moves])
        return replace(self, record=record, steps=self.steps[: moves + 1])

    def without(self, step: int) -> Self:
        """The match replayed without the move at that step."""
        later = (it.move for it in self.steps[step + 1 :] if it.move is not None)
        return reduce(type(self).play, later, self.after(step - 1))

    def anonymised(self) -> Self:
        """A finished match without the makers of its anonymous moves. Any other is unchanged."""
        record = self.rules.anonymised(self.record) if self.over else self.record
        return self if record == self.record else self.replay(self.rules, record)

    def marked(self, **fields: Any) -> Self:
        """The match with some of its record's optional fields changed."""
        return replace(self, record=replace(self.record, **fields))

    def with_coached(self, seats: Iterable[int]) -> Self:
        return replace(self, record=self.record.with_coached(seats))


def _advance(
    rules: Rules[State, Move], last: Step[State, Move], move: Move | SeatMove
) -> Step[State, Move]:
    require(last.state.outcome is None, "no move is made once the game is over")
    if isinstance(move, SeatMove):
        seating, seat = last.seating.after(move), move.seat
        others_to_move = bool(last.state.actors) and seat not in last.state.actors
        event = SeatChanged(seat, last.seating.names[seat], seating.names[seat], others_to_move)
        return Step(move, (event,), last.state, seating)
    state, events = rules.apply(last.state, move)
    return Step(move, events, state, last.seating)


def read_move(rules: Rules[State, Move], notation: object) -> Move | SeatMove:
    """One of the game's own moves or a change of seat, from the way that a record writes it."""
    match notation:
        case [str(), *_] if isinstance(notation, list):
            return read_seat_move(notation) or rules.read_move(notation)
    raise MalformedError(f"a move is a list that starts with its name, not {quote(notation)}")


def write_move(rules: Rules[State, Move], move: Move | SeatMove) -> Notation:
    return write_seat_move(move) if isinstance(move, SeatMove) else rules.write_move(move)
