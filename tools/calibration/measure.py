"""How far the estimates are from what experts make of the same positions."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple
from unittest.mock import patch

from game.core.bots import finish
from game.gutbuster.solver import correction, turn
from game.gutbuster.solver.sides import worth_to_sides
from game.gutbuster.state import State
from tools.calibration.play_out import estimates, play_out
from tools.calibration.positions import draw

LIMIT = 0.05
LEAST_GAMES, MOST_GAMES = 6, 48
STEADY = 0.02  # play-outs stop when every side's standard error is this small


class Trial(NamedTuple):
    """One position. Each list is by side."""

    state: State
    estimated: list[float]  # between turns, as the expert weighs a bank or a bust
    shown: list[float]  # with the next turn solved, as the coach and the review give it
    played: list[float]
    noise: float  # the largest standard error in `played`
    luck: list[float]  # by game: what was taken out of the result, for the side to move

    @property
    def error(self) -> float:
        """The worst of any side. The play-outs' noise is left in, so this errs on the high side."""
        claims = (self.estimated, self.shown)
        return max(abs(a - b) for claim in claims for a, b in zip(claim, self.played, strict=True))


def trial(state: State, rng: Random, least_games: int = LEAST_GAMES) -> Trial:
    mover = state.sides.index(state.side_of(state.turn.seat))
    results: list[list[float]] = []
    luck, noise = [], 1.0
    while len(results) < least_games or (noise > STEADY and len(results) < MOST_GAMES):
        game = play_out(state, rng)
        results.append(game.steadied())
        luck.append(sum(by_side[mover] for by_side in game.luck))
        if len(results) > 1:
            noise = max(map(stdev, zip(*results, strict=True))) / sqrt(len(results))
    played = list(map(fmean, zip(*results, strict=True)))
    return Trial(state, *_claims(state), played, noise, luck)


def uncorrected(found: Trial) -> Trial:
    """The same position and play-outs, with the first guess in place of the corrected estimate."""
    with _no_correction():
        estimated, shown = _claims(found.state)
    return found._replace(estimated=estimated, shown=shown)


def _claims(state: State) -> tuple[list[float], list[float]]:
    return estimates(state), list(finish(worth_to_sides(state)))


@contextmanager
def _no_correction() -> Iterator[None]:
    with (
        patch.object(correction, "corrected", lambda guesses, *_: guesses),
        patch.object(turn, "_solved_turn", turn.SolvedTurn),  # past the cache of corrected turns
    ):
        yield


def trials(table: str, moment: str, positions: int) -> list[Trial]:
    """The fit draws from other seeds. These positions do not depend on how the play-outs go."""
    seeds = (Random(f"held out {table} {moment} {number}") for number in range(positions))
    return [trial(draw(table, moment, rng), rng) for rng in seeds]


def root_mean_square(errors: Iterable[float]) -> float:
    """Unlike a mean, it lets no error cancel another."""
    return sqrt(fmean(error**2 for error in errors))
