"""The chances that `advise` gives, set beside what happened in simulated games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bulimia.advice.hint import hint_for
from game.bulimia.bots import win_chance
from game.bulimia.bots.beliefs import infer, table_style
from game.bulimia.state import FULL_GAME, SHORT_GAME, State
from game.bulimia.view import view_of
from game.core.bots import finish
from tools.card_calibration.games import Game, after_chance, opening, play, play_turn
from tools.card_rivals import think

SEED = 4  # change it after any change that was made with these games in view
LIMIT = 0.05
BANDS = 5
FEWEST_GAMES = 20  # in a band, for its noise to be estimated
UNRELIABLE = "in words"  # the stage of figures that the advice says are not to be printed


class Sample(NamedTuple):
    game: int
    stage: str
    said: float
    happened: float


class Band(NamedTuple):
    games: int
    said: float
    happened: float
    noise: float  # the standard error of the gap, taking whole games as the independent draws

    @property
    def gap(self) -> float:
        return abs(self.said - self.happened)

    @property
    def fails(self) -> bool:
        """Whether it is out by more than the limit, and by more than noise would explain."""
        return self.gap > max(LIMIT, 3 * self.noise)


def coached_games(design: str, count: int) -> Iterator[Game]:
    """Games that no number was fitted to. In every fourth, one hand is played carelessly."""
    for number in range(count):
        state, seating, rng = _opening(design, number, "check")
        careless = (
            [rng.randint(win_chance.FIRST_RELIABLE_TURN, state.turns)] if number % 4 == 3 else []
        )
        yield play(design, state, seating, careless, rng)


def chance_samples(games: Iterable[Game], careless: bool = False) -> Iterator[Sample]:
    """The expert's chances for its own plays, or for careless ones, with no careless play after."""
    for number, game in enumerate(games):
        for hand in reversed(game.hands):
            view = hand.view
            if hand.careless == careless:
                known = view, table_style(finish(infer(view))), hand.looks_ahead
                stage = _stage(view.turn, view.turns, win_chance.is_reliable(*known, hand.best))
                yield Sample(
                    number, stage, win_chance.curve_for(*known).chance(hand.played), game.wins[0]
                )
            if hand.careless:
                break


def costs(design: str, count: int, strategies: Sequence[str]) -> dict[str, list[float]]:
    """What a review would say that each strategy's play of the same hands had cost."""
    found, rng = defaultdict[str, list[float]](list), Random(0)
    for state in _dealt_turns(design, count):
        hint = finish(hint_for(view_of(state, 0)))
        for strategy in strategies:
            gifts = finish(think(hint.view, strategy, rng)).gifts
            found[strategy].append(hint.cost(tuple(filter(None, gifts))))
    return found


def by_width(samples: Sequence[Sample]) -> list[Band | None]:
    """Bands from 0 to 20%, 20 to 40% and so on."""
    places = [min(int(it.said * BANDS), BANDS - 1) for it in samples]
    pairs = list(zip(samples, places, strict=True))
    return [band([it for it, place in pairs if place == n]) for n in range(BANDS)]


def by_count(samples: Sequence[Sample]) -> list[Band | None]:
    """Bands that each hold a fifth of the samples, from the lowest figures to the highest."""
    ranked, size = sorted(samples, key=lambda it: it.said), len(samples)
    return [band(ranked[n * size // BANDS : (n + 1) * size // BANDS]) for n in range(BANDS)]


def band(samples: Sequence[Sample]) -> Band | None:
    if not samples:
        return None
    said, happened = fmean(it.said for it in samples), fmean(it.happened for it in samples)
    errors = defaultdict[int, float](float)
    for it in samples:
        errors[it.game] += it.happened - it.said - (happened - said)
    noise = sqrt(sum(error**2 for error in errors.values())) / len(samples)
    return Band(len(errors), said, happened, noise if len(errors) >= FEWEST_GAMES else inf)


def _stage(turn: int, turns: int, reliable: bool) -> str:
    return UNRELIABLE if not reliable else "early" if turns - turn >= 2 else "late"


def _opening(design: str, number: int, purpose: str) -> tuple[State, list[str], Random]:
    rng = Random(f"{purpose}/{design}/{number}/{SEED}")
    seats, turns = 6 - (rng.random() < 0.25), SHORT_GAME if rng.random() < 0.1 else FULL_GAME
    return *opening(design, seats, turns, rng), rng


def _dealt_turns(design: str, count: int) -> Iterator[State]:
    """The state after each deal of games in which seat 0 plays as `normal`."""
    for number in range(count):
        state, (_, *rivals), rng = _opening(design, number, "turns")
        while 0 in state.living and not state.outcome:
            yield (dealt := after_chance(state, rng))
            state = play_turn(dealt, ["normal", *rivals], rng)
