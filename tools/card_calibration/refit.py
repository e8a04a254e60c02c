"""`python -m tools.card_calibration.refit`: play games, and write `win_chance.json`.

It needs NumPy. Run it after any change to the expert.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from game.bulimia.bots import win_chance
from game.bulimia.bots.beliefs import infer, table_style
from game.bulimia.state import FULL_GAME, SHORT_GAME
from game.core.bots import finish
from tools.card_calibration.games import Game, opening, play, with_few_alive
from tools.fitted import GAME, write_numbers

GAMES = 5000
# Each design's share of the games. `climber` is kept for testing.
DESIGNS = {"random": 3, "greedy": 3, "easy": 3, "normal": 3, "deeper": 3, "mixed": 3, "expert": 1}
SHORT, FIVE_SEATS, FEW_ALIVE, CARELESS = 0.2, 0.3, 0.12, 0.25  # shares of games, and of hands
PENALTY = 0.2  # on the squares of the weights
STEPS = 12

Weights = tuple[float, ...]
Case = tuple[Sequence[float], float, float]  # features, and the shares of wins and of survivals


def training_game(number: int) -> Game:
    rng = Random(f"fit/{number}")
    (design,) = rng.choices(list(DESIGNS), list(DESIGNS.values()))
    turns = SHORT_GAME if rng.random() < SHORT else FULL_GAME
    state, seating = opening(design, 5 if rng.random() < FIVE_SEATS else 6, turns, rng)
    if rng.random() < FEW_ALIVE:
        state = with_few_alive(state, rng.choice((2, 3, 4)))
    careless = [turn for turn in range(1, turns + 1) if rng.random() < CARELESS]
    return play(design, state, seating, careless, rng)


def fit_curves(games: Sequence[Game]) -> dict[str, Weights]:
    """From the last turn backwards, each hand as played is fitted to the next hand's best chance.

    That is far less noisy than who won, and a careless play spoils none of the hands before it.
    """
    curves, later = {}, [game.wins[0] for game in games]
    cases = defaultdict[str, list[Case]](list)
    for turns_to_go in range(FULL_GAME):
        pending = {}
        for number, game in enumerate(games):
            for view, looks_ahead, best, played, _ in game.hands:
                if view.turns - view.turn == turns_to_go:
                    key, beliefs = win_chance.curve_key(view, looks_ahead), finish(infer(view))
                    row = partial(win_chance.features, view, table_style(beliefs))
                    cases[key].append((row(played.log_odds), later[number], played.survival))
                    pending[number] = key, row(best.log_odds), best.survival
        for key in sorted({key for key, *_ in pending.values()}):
            curves[key] = _regress(cases[key])
        for number, (key, features, survival) in pending.items():
            later[number] = survival / (1 + np.exp(-np.dot(curves[key], features)))
    return curves


def _regress(cases: Sequence[Case]) -> Weights:
    """The weights of the logistic curve that best fits the cases, by Newton's method."""
    rows, wins, survivals = map(np.array, zip(*cases, strict=True))
    weights = np.zeros(rows.shape[1])
    for _ in range(STEPS):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (wins - survivals * chances) - PENALTY * weights
        curvature = (rows.T * survivals * chances * (1 - chances)) @ rows
        weights += np.linalg.solve(curvature + PENALTY * np.eye(len(weights)), slope)
    return tuple(round(weight, 3) for weight in weights.tolist())


def refit(path: Path, games: Sequence[Game]) -> None:
    write_numbers(path, fit_curves(games))


if __name__ == "__main__":
    refit(GAME / win_chance.FITTED_FILE, [training_game(number) for number in range(GAMES)])
