"""The chances of one throw, counted from the rules' own scoring."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from game.gutbuster import scoring


class Landing(NamedTuple):
    """All that matters about a throw."""

    ones: int
    spicy: bool
    bites: int  # once any 1s are cancelled


@cache
def landings(dice: int, big_bite: bool = False, spicy: bool = False) -> dict[Landing, float]:
    """Every way that so many dice can land, with its chance."""
    ways: Counter[Landing] = Counter()
    for faces in combinations_with_replacement(scoring.FACES, dice):
        sweats = spicy and scoring.is_spicy(faces)
        landing = Landing(scoring.ones(faces), sweats, scoring.bites(faces, big_bite))
        ways[landing] += factorial(dice) // prod(factorial(faces.count(f)) for f in set(faces))
    return {landing: count / ways.total() for landing, count in sorted(ways.items())}


def bust_risk(dice: int, tokens: int = 0) -> float:
    """The chance of more 1s than these tokens can cancel. With no tokens, of any 1."""
    return sum((chance for landing, chance in landings(dice).items() if landing.ones > tokens), 0.0)


def average_gain(dice: int, big_bite: bool) -> float:
    """The bites in a throw that shows no 1."""
    throws = landings(dice, big_bite).items()
    eaten = sum(chance * landing.bites for landing, chance in throws if not landing.ones)
    return eaten / (1 - bust_risk(dice))
