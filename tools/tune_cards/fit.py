"""Smooth tables that explain what the expert thought and did, by gradient descent."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.bulimia.bots.styles import UNIT, Prospects, Table
from game.bulimia.cards import Card
from game.bulimia.pile import IDEAL
from tools.tune_cards.practice import PLACES, WEIGHTS, Array

TERMS = 5  # in the product that stands for the table of rivalry
STEPS = 400
RATE = 0.06
MOST_DRAWS = 80_000


class Lessons(NamedTuple):
    """Hands that an expert played, a row for each, with her own seat in the first column."""

    tables: Array
    chances: Array
    hands: Array
    gifts: Array


def prospects(lessons: Lessons) -> Prospects:
    """Such that her standing, times her rivalry with each of the others, is her chance."""
    mine = lessons.tables[:, 0]
    pairs = lessons.tables[:, 1:] * PLACES + mine[:, None]
    alive = np.arange(PLACES) > 0

    def gradient(logs: Array) -> Array:
        standing, own, rival = logs[0], logs[1 : TERMS + 1], logs[TERMS + 1 :] * alive
        rivalry = (rival.T @ own).ravel()
        error = np.exp(standing[mine] + rivalry[pairs].sum(axis=1)) - lessons.chances
        by_pair = np.bincount(pairs.ravel(), error.repeat(pairs.shape[1]), PLACES**2)
        by_pair = by_pair.reshape(PLACES, PLACES)
        terms = np.vstack([rival @ by_pair, own @ by_pair.T]) + 0.1 * logs[1:]
        return np.vstack([np.bincount(mine, error, PLACES), terms])

    start = np.random.default_rng(0).normal(0, 0.05, (2 * TERMS + 1, PLACES))
    start[0] += np.log(lessons.chances.mean())
    rows = _rounded(_descend(gradient, start)[:, 1:])
    return rows[0], rows[1 : TERMS + 1], rows[TERMS + 1 :]


def taste(lessons: Lessons, own: bool) -> Table:
    """Each card's appeal at each weight, such that a style draws the way the expert chose."""
    places, drawn, held = _draws(lessons, own)
    options, chosen = held * PLACES + places[:, None], drawn * PLACES + places
    size = len(Card) * PLACES
    observed = np.bincount(chosen, minlength=size)

    def gradient(logs: Array) -> Array:
        appeal = np.exp(logs).ravel()[options] * (held >= 0)
        odds = appeal / appeal.sum(axis=1, keepdims=True)
        expected = np.bincount(options.ravel() % size, odds.ravel(), size)
        return (expected - observed).reshape(logs.shape) + 0.05 * logs

    logs = _descend(gradient, np.zeros((len(Card), PLACES)))[:, 1:]
    return _rounded(logs - logs.max(axis=0))


def _draws(lessons: Lessons, own: bool) -> tuple[Array, Array, Array]:
    """Her gifts as a style would draw them: to what weight, which card, and from which cards."""
    rng = np.random.default_rng(0)
    urgency = np.abs(WEIGHTS[lessons.tables] - IDEAL) + rng.random(lessons.tables.shape)
    urgency[:, 0] = -1
    rows, held = np.arange(len(urgency)), lessons.hands.astype(int)
    steps = []
    for seats in urgency.argsort(axis=1).T:
        place, gift = lessons.tables[rows, seats], lessons.gifts[rows, seats].astype(int)
        steps.append((place, gift, held.copy()))
        given = np.flatnonzero(gift >= 0)
        held[given, (held == gift[:, None]).argmax(axis=1)[given]] = -1
    places, drawn, held = map(np.concatenate, zip(*(steps[:1] if own else steps[1:]), strict=True))
    kept = rng.permutation(np.flatnonzero(drawn >= 0))[:MOST_DRAWS]
    return places[kept], drawn[kept], held[kept]


def _descend(gradient: Callable[[Array], Array], logs: Array) -> Array:
    """Adam, with a penalty on the change from each living weight to the next."""
    slope = np.diff(np.eye(PLACES), axis=0)[1:]
    penalty = 2 * slope.T @ slope
    mean, square = np.zeros_like(logs), np.zeros_like(logs)
    for step in range(1, STEPS + 1):
        push = gradient(logs) + logs @ penalty
        mean += 0.1 * (push - mean)
        square += 0.05 * (push**2 - square)
        logs = logs - RATE * min(1, 3 * (1 - step / STEPS)) * mean / (np.sqrt(square) + 1e-9)
    return logs


def _rounded(logs: Array) -> Table:
    return tuple(tuple(round(UNIT * log) for log in row) for row in logs.tolist())
