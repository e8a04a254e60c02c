"""What a game must provide to be played live, beyond its rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from game.core.bots import Work
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State


@dataclass(frozen=True)
class LiveRules(Generic[State, Move]):
    # What a seat is told.
    public: Callable[[Match[State, Move]], Any]
    private: Callable[[Match[State, Move], int], Any]  # her secrets, and her legal moves
    types: tuple[Any, Any, Any, Any]  # of those two, of an event and of a move

    # What a seat may do.
    mover: Callable[[State, Move], int | None]  # whose move it would be; None for chance's
    retractable: Callable[[Match[State, Move], int], int | None]  # a step that she may take back
    seats_to_come: Callable[[State], Iterable[int]]  # those who may yet play

    # For a seat on another phone, whose moves take time to arrive.
    decision: Callable[[Match[State, Move]], object]  # a move is stale once this has changed
    predict: Callable[[Any, Move], Any]  # her private view, once her own move has arrived

    # What happens by itself.
    next_bot: Callable[[Match[State, Move]], int | None]
    play_bot: Callable[[Match[State, Move], int, str, Random], Work[Match[State, Move]]]
    with_chance: Callable[[Match[State, Move], Random], Match[State, Move]] = Match.with_chance
    react: Callable[[Match[State, Move], Random], Match[State, Move]] = lambda match, _: match
    rests: Callable[[State], bool] = lambda _: False  # chance waits until it is asked for
    data_files: Callable[[Match[State, Move]], tuple[str, ...]] = lambda _: ()  # that bots read
    bot_pause_ms: float = 0
    rematch: Callable[[Match[State, Move]], Record] = Match.rematch  # the next game at that table

    # A kind of move that waits on her phone for another, since its timing would give her away.
    travels_with: Mapping[type, type] = field(default_factory=dict)
