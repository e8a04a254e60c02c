"""Every seat's chance to win between turns, as a spectator would put it.

It goes by the weights and by how each seat has played so far. It knows no hand and assumes no
coach, so it is not the figure that the coach gives. A few reveals cannot show how strong a seat is,
so only a certainty is reliable: the rest may be drawn as a graph, but not printed.
"""

from collections.abc import Sequence
from math import exp, log
from operator import mul

from game.bulimia import rules
from game.bulimia.advice.figure import Figure
from game.bulimia.bots import fitted_chances
from game.bulimia.bots.beliefs import Beliefs, infer, style_shares
from game.bulimia.bots.styles import STYLES
from game.bulimia.bots.win_chance import HORIZON, farness
from game.bulimia.pile import IDEAL
from game.bulimia.state import SEAT_COUNTS, State
from game.bulimia.view import View
from game.core.bots import Work

Chances = tuple[Figure, ...]  # by seat. They add up to 1, or to 0 if nobody has won

SPECTATOR = -1


def chances_after(state: State) -> Work[Chances]:
    """The chances after the state's latest reveal, or after its weigh-in."""
    shares = win_shares(state, (yield from spectator_beliefs(state)))
    return tuple(Figure(share, reliable=share in (0, 1)) for share in shares)


def spectator_beliefs(state: State) -> Work[Beliefs]:
    """The styles of all who began the latest turn."""
    ladies = state.reveals[-1].before if state.reveals else state.ladies
    return infer(View(SPECTATOR, state.turns, ladies, (), state.reveals))


def win_shares(state: State, beliefs: Beliefs) -> tuple[float, ...]:
    if outcome := rules.outcome_of(state):
        return tuple(float(seat in outcome.winners) for seat in range(state.seats))
    weights = fitted_chances.STANDINGS[turns_to_come(state)]
    odds = dict(zip(state.living, softmax(weights, features(state, beliefs)), strict=True))
    return tuple(odds.get(seat, 0.0) for seat in range(state.seats))


def turns_to_come(state: State) -> int:
    return min(max(state.turns - len(state.reveals), 1), HORIZON)


def features(state: State, beliefs: Beliefs) -> list[list[float]]:
    """A row for each living seat: its style, and its place among rivals of these styles."""
    shares = style_shares({seat: beliefs[seat] for seat in state.living})
    distances = [state.ladies[seat].distance for seat in state.living]
    rows = []
    for seat, distance in zip(state.living, distances, strict=True):
        far, above = farness(state.ladies[seat]), state.ladies[seat].weight > IDEAL
        ahead = sum(it < distance for it in distances) + (distances.count(distance) - 1) / 2
        place = (far, far**2, far * above, log(1 + ahead))
        styles = (beliefs[seat][style] for style in STYLES.values())
        few = far * log(max(SEAT_COUNTS) / len(distances))
        blended = (it * shares[style] for style in STYLES.values() for it in place)
        rows.append([*styles, *place, few, *blended])
    return rows


def softmax(weights: Sequence[float], rows: Sequence[Sequence[float]]) -> list[float]:
    logs = [sum(map(mul, weights, row)) for row in rows]
    odds = [exp(it - max(logs)) for it in logs]
    return [it / sum(odds) for it in odds]
