"""The chance to win after a choice, for a player who goes on choosing as well as possible.

The expert's worth of a choice is not that chance. It may look only one turn ahead, it takes the
piles as independent, and no real rival is quite one of its styles. A logistic curve, fitted to
whole games, turns one into the other.
"""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from typing import NamedTuple

from game.bulimia.bots.beliefs import Belief
from game.bulimia.bots.styles import STYLES, THINKING
from game.bulimia.pile import IDEAL
from game.bulimia.state import SEAT_COUNTS, Lady
from game.bulimia.view import View
from game.core import data

FITTED_FILE = "bulimia/bots/win_chance.json"  # written by `make card-chances`
CURVES: dict[str, list[float]] = data.read_json(FITTED_FILE)
FIRST_RELIABLE_TURN = 3
MOST_DOUBT = 0.05  # a reliable chance's standard deviation, over the styles the rivals may have
# Rivals who think share one style, however well they think. The expert wins 31% of games among
# `normal` and 20% among `deeper`: this is half of that gap, in log odds.
THINKERS_DIFFER = 0.3
HORIZON = 3  # turns to go: any more count as this many
MARGIN = 0.005  # keeps the odds of a sure thing finite
LEAST_SLOPE = 0.05  # where worth says next to nothing, more of it must still be no worse
KNEE = -1  # the log odds at which the curve's slope may change
FAR = 70  # from the target: any further counts as this far


class Prospect(NamedTuple):
    """What a forecast says of a choice."""

    survival: float  # the chance to be in the game after this turn
    worth: float  # the mean of the expert's value, which is 0 for a player who is out

    @property
    def log_odds(self) -> float:
        """Of the worth, given survival."""
        worth = min(self.worth / self.survival, 1) if self.survival else 0
        return log((worth + MARGIN) / (1 - worth + MARGIN))


class Curve(NamedTuple):
    """Two straight lines in log odds, which meet at `KNEE`."""

    at_knee: float
    slope_below: float
    slope_above: float

    def chance(self, prospect: Prospect) -> float:
        beyond = prospect.log_odds - KNEE
        slope = self.slope_above if beyond > 0 else self.slope_below
        return prospect.survival / (1 + exp(-self.at_knee - slope * beyond))


def curve_for(view: View, styles: Belief, looks_ahead: bool) -> Curve:
    """The curve among rivals of these styles: see `beliefs.table_style`."""
    weights = CURVES[curve_key(view, looks_ahead)]
    below, at_knee, above = (
        sum(map(mul, weights, features(view, styles, KNEE + it))) for it in (-1, 0, 1)
    )
    return Curve(at_knee, max(at_knee - below, LEAST_SLOPE), max(above - at_knee, LEAST_SLOPE))


def is_reliable(view: View, styles: Belief, looks_ahead: bool, best: Prospect) -> bool:
    """Whether the rivals have shown enough for this hand's chances to be true.

    The same hand wins half its games among some rivals and a fifth among others. One reveal does
    not tell them apart, and sometimes several do not. No reveal tells how well a rival thinks, and
    that matters until the last turn.
    """
    chances = {
        style: curve_for(view, {style: 1}, looks_ahead).chance(best) for style in STYLES.values()
    }
    mean = sum(styles[style] * chance for style, chance in chances.items())
    variance = sum(styles[style] * (chance - mean) ** 2 for style, chance in chances.items())
    if view.turn < view.turns:
        thinking = chances[THINKING]
        variance += styles[THINKING] * (THINKERS_DIFFER * thinking * (1 - thinking)) ** 2
    return view.turn >= FIRST_RELIABLE_TURN and variance < MOST_DOUBT**2


def curve_key(view: View, looks_ahead: bool) -> str:
    """The turns to go, and which kind of worth the curve reads."""
    turns_to_go = min(max(view.turns - view.turn, 0), HORIZON)
    return f"{turns_to_go} {'ahead' if looks_ahead else 'now'}"


def features(view: View, styles: Belief, log_odds: float) -> Sequence[float]:
    """What a curve's weights multiply: the table, the player's place at it, and their products."""
    shares = [styles.get(style, 0) for style in STYLES.values()]
    table = [1, log(max(SEAT_COUNTS) / len(view.living)), *shares]
    own = view.ladies[view.seat]
    rivals = [view.ladies[seat] for seat in view.living if seat != view.seat]
    far, their_farness = farness(own), [farness(it) for it in rivals]
    behind = sum(it.distance < own.distance for it in rivals) / len(rivals)
    return [
        *(it * log_odds for it in table),
        *(it * max(log_odds - KNEE, 0) for it in table),
        *table,
        *(place * it for place in (far, behind) for it in (1, *shares)),
        far**2 * (own.weight < IDEAL),
        sum(their_farness) / len(rivals),
        min(their_farness),
    ]


def farness(lady: Lady) -> float:
    """From 0 at the target to 1."""
    return min(lady.distance / FAR, 1)
