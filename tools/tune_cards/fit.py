"""Smooth tables that explain the expert's lessons, by gradient descent on the log loss."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from game.bulimia.bots.styles import UNIT, WEIGHTS, Table, place_of
from game.bulimia.cards import ORDER
from tools.tune_cards.practice import Lesson

Array = Any  # NumPy's types are there only when NumPy is

STEPS = 600
RATE = 0.08


def prospects(lessons: Sequence[Lesson]) -> Table:
    """Her own strength and a rival's at each weight, such that her share is her chance."""
    own = np.array([place_of(view.ladies[view.seat].weight) for view, _, _ in lessons])
    rivals = np.zeros((len(lessons), len(WEIGHTS)))
    for row, (view, _, _) in zip(rivals, lessons, strict=True):
        for seat in set(view.living) - {view.seat}:
            row[place_of(view.ladies[seat].weight)] += 1
    chances = np.array([lesson.chance for lesson in lessons])

    def gradient(logs: Array) -> Array:
        mine, theirs = np.exp(logs[0, own]), rivals * np.exp(logs[1])
        against = theirs.sum(axis=1)
        error = mine / (mine + against) - chances
        return np.array([np.bincount(own, error, len(WEIGHTS)), -(error / against) @ theirs])

    logs = _descend(gradient, np.zeros((2, len(WEIGHTS))), along=1, stiffness=(0.05, 3.0))
    return _rounded(logs - logs[1].max())


def taste(lessons: Sequence[Lesson], own: bool) -> Table:
    """Each card's appeal at each weight, such that a style draws as the expert chose."""
    places, drawn, held = [], [], []
    for view, choice, _ in lessons:
        hand = [view.hand.count(card) for card in ORDER]
        gifts = dict(zip(view.living, choice, strict=True))
        for seat in sorted(gifts, key=lambda s: (s != view.seat, view.ladies[s].distance)):
            if (seat == view.seat) == own:
                places.append(place_of(view.ladies[seat].weight))
                drawn.append(ORDER[gifts[seat]])
                held.append(hand.copy())
            hand[ORDER[gifts[seat]]] -= 1
    at, chosen, hands = np.eye(len(WEIGHTS))[places], np.eye(len(ORDER))[drawn], np.array(held)
    rows = np.array(places)

    def gradient(logs: Array) -> Array:
        appeal = hands * np.exp(logs)[rows]
        return at.T @ (appeal / appeal.sum(axis=1, keepdims=True) - chosen) + 0.05 * logs

    logs = _descend(gradient, np.zeros((len(WEIGHTS), len(ORDER))), along=0, stiffness=(2.0, 2.0))
    return _rounded(logs - logs.max(axis=1, keepdims=True))


def _descend(
    gradient: Callable[[Array], Array], logs: Array, along: int, stiffness: tuple[float, float]
) -> Array:
    """Adam, with a penalty on the slope and on the bend from each weight to the next."""
    slope, bend = (np.diff(np.eye(len(WEIGHTS)), order, axis=0) for order in (1, 2))
    penalty = stiffness[0] * slope.T @ slope + stiffness[1] * bend.T @ bend
    mean, square = np.zeros_like(logs), np.zeros_like(logs)
    for step in range(1, STEPS + 1):
        push = gradient(logs) + (logs @ penalty if along else penalty @ logs)
        mean += 0.1 * (push - mean)
        square += 0.05 * (push**2 - square)
        logs = logs - RATE * min(1, 4 * (1 - step / STEPS)) * mean / (np.sqrt(square) + 1e-9)
    return logs


def _rounded(logs: Array) -> Table:
    return tuple(tuple(round(UNIT * log) for log in row) for row in logs.tolist())
