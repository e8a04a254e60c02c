"""A match in progress: a record, and every position along it."""

from dataclasses import dataclass, replace
from functools import reduce
from random import Random
from typing import Any, Generic, Self

from game.core.errors import MalformedError, RecordError, require
from game.core.record import LEVELS, Notation, Record
from game.core.rules import HandOver, Move, Rules, State
from game.core.tuples import with_item
from game.core.values import expect, expect_one_of, quote


@dataclass(frozen=True)
class Step(Generic[State, Move]):
    """A move, what it caused, and the position after it. The opening step has no move."""

    move: Move | HandOver | None
    events: tuple[object, ...]
    state: State
    bots: tuple[str | None, ...]  # each seat's level, or None for a human


@dataclass(frozen=True)
class Match(Generic[State, Move]):
    rules: Rules[State, Move]
    record: Record
    steps: tuple[Step[State, Move], ...]  # steps[n] is the game after n moves

    @classmethod
    def replay(cls, rules: Rules[State, Move], record: Record) -> Self:
        opening = rules.start(record.options, len(record.players))
        bots = tuple(player.bot for player in record.players)
        steps = [Step[State, Move](None, (), opening, bots)]
        for number, notation in enumerate(record.moves, start=1):
            try:
                steps.append(_advance(rules, steps[-1], _read(rules, notation)))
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
        """Of each move that had any."""
        return tuple(step.events for step in self.steps if step.events)

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """The seats whose players have left them to bots."""
        return tuple(n for n, it in enumerate(self.record.players) if it.bot != self.bots[n])

    def rematch(self) -> Record:
        """The next seat starts, and a bot that took a seat over keeps it."""
        seats = zip(self.record.players, self.bots, strict=True)
        players = tuple(replace(player, bot=bot) for player, bot in seats)
        return replace(self.record, players=players).starting_from(1)

    def summary(self) -> dict[str, Any]:
        """Where the game stands, as JSON: what `replay --json` prints."""
        outcome = self.state.outcome
        winners = list(outcome.winners) if outcome else []
        return {"over": self.over, "winners": winners, **self.rules.standing(self.state)}

    def play(self, move: Move | HandOver) -> Self:
        """The match after one more move. An illegal one raises, and this match is untouched."""
        step = _advance(self.rules, self.steps[-1], move)
        record = replace(self.record, moves=(*self.record.moves, _write(self.rules, move)))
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
        """The match had that one move not been made."""
        later = (it.move for it in self.steps[step + 1 :] if it.move is not None)
        return reduce(type(self).play, later, self.after(step - 1))

    def anonymised(self) -> Self:
        """A finished match without the makers of its anonymous moves. Any other is unchanged."""
        record = self.rules.anonymised(self.record) if self.over else self.record
        return self if record == self.record else self.replay(self.rules, record)

    def marked(self, **labels: Any) -> Self:
        """With some of the record's optional fields changed."""
        return replace(self, record=replace(self.record, **labels))


def _advance(
    rules: Rules[State, Move], last: Step[State, Move], move: Move | HandOver
) -> Step[State, Move]:
    require(last.state.outcome is None, "no move is made once the game is over")
    if isinstance(move, HandOver):
        require(0 <= move.seat < len(last.bots), "only a seat at the table can be handed over")
        require(last.bots[move.seat] is None, "only a human can hand a seat to a bot")
        bots = with_item(last.bots, move.seat, move.level)
        return Step(move, (move,), last.state, bots)
    state, events = rules.apply(last.state, move)
    return Step(move, events, state, last.bots)


def _read(rules: Rules[State, Move], notation: object) -> Move | HandOver:
    match notation:
        case ["bot", seat, level]:
            return HandOver(expect(seat, int, "a seat"), expect_one_of(level, LEVELS, "bot level"))
        case [str(), *_] if isinstance(notation, list):
            return rules.read_move(notation)
    raise MalformedError(f"a move is a list that starts with its name, not {quote(notation)}")


def _write(rules: Rules[State, Move], move: Move | HandOver) -> Notation:
    return ["bot", move.seat, move.level] if isinstance(move, HandOver) else rules.write_move(move)
