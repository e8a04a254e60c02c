"""What a game must provide to be played live, beyond its rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic

from game.core.bots import Work
from game.core.match import Match
from game.core.record import Record
from game.core.reveal_timing import RevealTiming
from game.core.rules import Move, State


@dataclass(frozen=True)
class LiveRules(Generic[State, Move]):
    # What a seat is told.
    public: Callable[[Match[State, Move]], Any]
    private: Callable[[Match[State, Move], int], Any]  # that seat's secrets and legal moves
    types: tuple[Any, Any, Any]  # of those two, and of an event

    # What a seat may do.
    mover: Callable[[State, Move], int | None]  # whose move it would be; None for chance's
    retractable: Callable[[Match[State, Move], int], int | None]  # a step that it may take back
    seats_to_come: Callable[[State], Iterable[int]]  # those that may yet play
    actors: Callable[[Any], tuple[int, ...]]  # from the public view: those that are to move

    # For a seat on another phone, whose moves take time to arrive.
    decision: Callable[[Match[State, Move]], object]  # a move is stale once this has changed
    predict: Callable[[Any, Move], Any]  # a private view, as it will be after that seat's move

    # What happens by itself.
    next_bot: Callable[[Match[State, Move]], int | None]
    play_bot: Callable[[Match[State, Move], int, str, Random], Work[Match[State, Move]]]
    with_chance: Callable[[Match[State, Move], Random], Match[State, Move]] = Match.with_chance
    react: Callable[[Match[State, Move], Random], Match[State, Move]] = lambda match, _: match
    rests: Callable[[State], bool] = lambda _: False  # whether chance waits to be asked for
    data_files: Callable[[Match[State, Move]], tuple[str, ...]] = lambda _: ()  # that bots read
    bot_pause_ms: float = 0

    # Showing an unwatched play, from the public view and each seat's bot level.
    reveal_timing: Callable[[Any, tuple[str | None, ...]], RevealTiming] = lambda *_: RevealTiming()
    gathers_for_reveal: Callable[[Any], bool] = lambda _: False  # on one phone, it waits for a tap

    # Whether it is against people elsewhere, as a daily is, and so leaves the party as it was.
    is_contest: Callable[[Record], bool] = lambda _: False
    # A rematch's record, with whatever its bots remember of this match.
    carry_over: Callable[[Match[State, Move], Record], Record] = lambda _, record: record
    # The match without anything that a seat's holder wrote, and that a new holder must not see.
    vacated: Callable[[Match[State, Move], int], Match[State, Move]] = lambda match, _: match
    # A kind of move that waits on a guest's phone for another, as its timing would be a clue.
    travels_with: Mapping[type, type] = field(default_factory=dict)
