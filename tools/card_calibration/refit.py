"""`python -m tools.card_calibration.refit`: play games, and write `fitted_chances.py`.

It needs NumPy. Run it after any change to the expert.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from game.bulimia.advice import standings
from game.bulimia.bots import fitted_chances, win_chance
from game.bulimia.bots.beliefs import infer, table_style
from game.bulimia.state import FULL_GAME, SHORT_GAME
from game.core.bots import finish
from tools.card_calibration.games import Game, opening, play, with_few_alive

GAMES = 5000
# Each design's share of the games. `climber` is kept for testing.
DESIGNS = {"random": 3, "greedy": 3, "easy": 3, "normal": 3, "deeper": 3, "mixed": 3, "expert": 1}
SHORT, FIVE_SEATS, FEW_ALIVE, CARELESS = 0.2, 0.3, 0.12, 0.25  # shares of games, and of hands
CURVE_PENALTY, STANDINGS_PENALTY = 0.2, 1.0  # on the squares of the weights
STEPS = 12

Weights = tuple[float, ...]
# A row of features for each possible result, and the share of the time that it came about.
Case = tuple[Sequence[Sequence[float]], Sequence[float]]


def training_game(number: int) -> Game:
    rng = Random(f"fit/{number}")
    (design,) = rng.choices(list(DESIGNS), list(DESIGNS.values()))
    turns = SHORT_GAME if rng.random() < SHORT else FULL_GAME
    state, seating = opening(design, 5 if rng.random() < FIVE_SEATS else 6, turns, rng)
    if rng.random() < FEW_ALIVE:
        state = with_few_alive(state, rng.choice((2, 3, 4)))
    careless = [turn for turn in range(1, turns + 1) if rng.random() < CARELESS]
    return play(design, state, seating, careless, rng)


def fit_curves(games: Sequence[Game]) -> dict[tuple[int, bool], Weights]:
    """From the last turn backwards, each hand as played is fitted to the next hand's best chance.

    That is far less noisy than who won, and a careless play spoils none of the hands before it.
    """
    curves, later = {}, [game.wins[0] for game in games]
    cases = defaultdict[tuple[int, bool], list[Case]](list)
    for turns_to_go in range(FULL_GAME):
        pending = {}
        for number, game in enumerate(games):
            for view, looks_ahead, best, played, _ in game.hands:
                if view.turns - view.turn == turns_to_go:
                    key, beliefs = win_chance.curve_key(view, looks_ahead), finish(infer(view))
                    row = partial(win_chance.features, view, table_style(beliefs))
                    shares = later[number], played.survival - later[number]
                    cases[key].append((_or_not(row(played.log_odds)), shares))
                    pending[number] = key, row(best.log_odds), best.survival
        for key in sorted({key for key, *_ in pending.values()}):
            curves[key] = _regress(cases[key], CURVE_PENALTY)
        for number, (key, features, survival) in pending.items():
            later[number] = survival * standings.softmax(curves[key], _or_not(features))[0]
    return curves


def fit_standings(games: Sequence[Game]) -> dict[int, Weights]:
    cases = defaultdict[int, list[Case]](list)
    for game in games:
        for state in game.states:
            rows = standings.features(state, finish(standings.spectator_beliefs(state)))
            wins = [game.wins[seat] for seat in state.living]
            cases[standings.turns_to_come(state)].append((rows, wins))
    return {key: _regress(cases[key], STANDINGS_PENALTY) for key in sorted(cases)}


def _or_not(row: Sequence[float]) -> list[Sequence[float]]:
    """A logistic curve is a softmax between this row and one of zeros."""
    return [row, [0.0] * len(row)]


def _regress(cases: Sequence[Case], penalty: float) -> Weights:
    """The weights under which a softmax over each case's rows is likeliest, by Newton's method."""
    rows = np.array([row for case, _ in cases for row in case])
    shares = np.array([share for _, case in cases for share in case])
    owner = np.repeat(np.arange(len(cases)), [len(case) for case, _ in cases])
    totals, weights = np.bincount(owner, shares)[owner], np.zeros(rows.shape[1])
    for _ in range(STEPS):
        odds = np.exp(rows @ weights)
        chances = odds / np.bincount(owner, odds)[owner]
        means = np.stack([np.bincount(owner, chances * column) for column in rows.T], axis=1)
        centred = rows - means[owner]
        slope = rows.T @ (shares - totals * chances) - penalty * weights
        curvature = (centred.T * totals * chances) @ centred + penalty * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope)
    return tuple(round(weight, 3) for weight in weights.tolist())


def source(games: Sequence[Game]) -> Iterator[str]:
    yield '"""Written by `make card-chances`, for `win_chance.py` and `advice/standings.py`."""\n'
    yield "# ruff: noqa: E501\n# fmt: off"
    for name, fitted in (("CURVES", fit_curves(games)), ("STANDINGS", fit_standings(games))):
        yield f"\n{name} = {{"
        yield from (f"    {key}: {weights}," for key, weights in fitted.items())
        yield "}"


def refit(path: Path, games: Sequence[Game]) -> None:
    path.write_text("\n".join(source(games)) + "\n")


if __name__ == "__main__":
    refit(Path(fitted_chances.__file__), [training_game(number) for number in range(GAMES)])
