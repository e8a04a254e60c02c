"""A race: ten rounds alone, beside runners who had the same dice. They are bots, or a friend."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from random import Random

from game.core.bots import Work
from game.core.record import LEVELS
from game.gutbuster import rules
from game.gutbuster.seeds import DAILY_OPTIONS, DAILY_PREFIX, landing
from game.gutbuster.state import AMBASSADOR_ROUNDS, Eater, State
from game.gutbuster.value_files import value_files_for

OPENING = rules.start(DAILY_OPTIONS, 1)
DATA_FILES = value_files_for(OPENING)  # that `run_bots` reads


@dataclass(frozen=True)
class Runner:
    name: str  # a friend's, or a bot's level
    is_bot: bool
    rounds: tuple[Eater, ...]  # after no rounds, after one, and so on up to ten

    @property
    def score(self) -> int:
        return self.rounds[-1].score


class Medal(IntEnum):
    """What a daily earns. The value is the number of bots that were beaten or matched."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


BOTS_AT_THE_START = tuple(
    Runner(level, True, (Eater(),) * (AMBASSADOR_ROUNDS + 1)) for level in LEVELS
)
_bots_by_day: dict[str, tuple[Runner, ...]] = {}


def medal_for(score: int, bot_scores: Iterable[int]) -> Medal:
    return Medal(sum(score >= theirs for theirs in bot_scores))


def by_round(states: Sequence[State]) -> tuple[Eater, ...]:
    """The eater of a finished solo game as each round begins, played or missed, and at the end."""
    last = states[-1].eater
    starts = (
        next((state.eater for state in states if state.turn.round >= number), last)
        for number in range(1, AMBASSADOR_ROUNDS + 1)
    )
    return (*starts, last)


def known_bots(day: str) -> tuple[Runner, ...] | None:
    """The bots of a day's daily, if `run_bots` has run them since the app was opened."""
    return _bots_by_day.get(day)


def run_bots(day: str) -> Work[tuple[Runner, ...]]:
    """The easy, normal and expert bots' runs on a day's dice, which they cannot see ahead.

    Medals rest on these, so they must be the same on every phone and in every release.
    """
    if day not in _bots_by_day:
        runners = []
        for level in LEVELS:
            runners.append((yield from _run(DAILY_PREFIX + day, level)))
        _bots_by_day[day] = tuple(runners)
    return _bots_by_day[day]


def _run(seed: str, level: str) -> Work[Runner]:
    from game.gutbuster.bots import think  # only now is the solver loaded

    states, rng = [OPENING], Random(f"{seed}/{level}")
    while not (state := states[-1]).outcome:
        move = (yield from think(state, level, rng)) if state.actors else landing(seed, state.turn)
        states.append(rules.apply(state, move)[0])
        yield
    return Runner(level, True, by_round(states))
