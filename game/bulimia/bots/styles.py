"""The kinds of player that a bot can imagine its rivals to be.

All of them serve themselves first and then the others, nearest the ideal first, each time drawing
from the cards left with odds set by their appeal. They differ in what appeals to them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import exp

from game.bulimia.bots.baselines import distance_after
from game.bulimia.bots.packed import CODES
from game.bulimia.cards import Card
from game.bulimia.pile import FATAL
from game.core import data

FITTED_FILE = "bulimia/bots/styles.json"  # written by `make tune`
OUTCOMES = range(FATAL, 255, 5)  # the first stands for any death, the last for any greater weight

# A fitted row has a natural logarithm, in hundredths, for each living outcome.
UNIT = 100
Row = Sequence[int]
Matrix = Sequence[Row]
Preferences = Sequence[Sequence[Matrix]]  # by [own card][last turn]: a row for each card
# The bot's factor, and two matrices whose product is a rival's: by its weight, and by the rival's.
FittedValue = tuple[Row, Matrix, Matrix]

Appeal = dict[int, float]  # by the card's code
# From a lady's weight, whether that lady is the sender, and whether this may be the last turn,
# to the logarithm of each card's appeal.
Preference = Callable[[int, bool, bool], Sequence[float]]


@dataclass(frozen=True, eq=False)
class Style:
    preference: Preference
    values: Sequence[FittedValue]  # among such rivals, with one turn to go, two, and more

    def appeal(self, weight: int, own: bool, last: bool) -> Appeal:
        return dict(zip(CODES.values(), map(exp, self.preference(weight, own, last)), strict=True))


def place_of(outcome: int) -> int:
    """The index of an outcome in `OUTCOMES`."""
    return OUTCOMES.index(min(max(outcome, OUTCOMES[0]), OUTCOMES[-1]))


def no_preference(_weight: int, _own: bool, _last: bool) -> Sequence[float]:
    return [0.0] * len(CODES)


def plain_preference(sharpness: float, weight: int, own: bool, _last: bool) -> Sequence[float]:
    """Judge each card as if it were the whole pile, as the greedy baseline does."""
    return [(-sharpness if own else sharpness) * harm for harm in _harms(weight)]


def learned_preference(
    preferences: Preferences, weight: int, own: bool, last: bool
) -> Sequence[float]:
    column = place_of(weight) - 1
    return [row[column] / UNIT for row in preferences[own][last]]


@lru_cache(maxsize=128)
def _harms(weight: int) -> tuple[int, ...]:
    distances = [distance_after(weight, card) for card in Card]
    return tuple(distance - min(distances) for distance in distances)


_fitted = data.read_json(FITTED_FILE)
_values, _preferences = _fitted["values"], _fitted["preferences"]

# A rival who samples deals and plays to lead after this turn. No fitted values beat doing the same.
THINKING = Style(partial(learned_preference, _preferences["thinking"]), ())
STYLES = {
    "random": Style(no_preference, _values["random"]),
    "casual": Style(partial(plain_preference, 0.12), _values["casual"]),
    "greedy": Style(partial(plain_preference, 1.0), _values["greedy"]),
    "shrewd": Style(partial(learned_preference, _preferences["shrewd"]), _values["shrewd"]),
    "thinking": THINKING,
}
