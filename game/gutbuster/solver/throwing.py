"""The worth of throwing again at every total of a turn, found from the highest total down.

Each answer is a weighted sum of up to 67 later ones, which is too slow in a Python loop. So the
weights are packed side by side in one long integer, a lane for each number of bites. Multiplying
by a total's worth then pays its share to every total that could lead to it, all at once.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from game.gutbuster import odds, scoring

LANE = 64  # bits, as in array("Q")
FIRST_LANE = (1 << LANE) - 1
OVERSHOOT = 42  # the most that one throw can score


@cache
def weights(dice: int, big_bite: bool, spicy: bool) -> dict[tuple[int, bool], int]:
    """For each count of 1s, spicy or not: how many throws score each number of bites."""
    packed: defaultdict[tuple[int, bool], int] = defaultdict(int)
    for landing, chance in odds.landings(dice, big_bite, spicy).items():
        packed[landing.ones, landing.spicy] += round(chance * throws(dice)) << LANE * landing.bites
    return dict(packed)


def throws(dice: int) -> int:
    return int(len(scoring.FACES) ** dice)


def worth_of_throwing(
    dice: int, banking: Sequence[int], staying: int, leaving: Iterable[tuple[int, Sequence[int]]]
) -> list[int]:
    """All lists run from the highest total down, and hold whole numbers from zero up.

    `staying` weighs the throws that only add bites. `leaving` pairs the weights of the other
    throws with what they lead to. Totals above the highest count as worthless, so the first
    OVERSHOOT answers are too low.
    """
    elsewhere = sum(packed * _pack(worths) for packed, worths in leaving)
    count, owed, throwing = throws(dice), 0, []
    for banked, share in zip(banking, _unpack(elsewhere, len(banking)), strict=True):
        thrown = (share + (owed & FIRST_LANE)) // count
        owed = (owed + staying * (thrown if thrown > banked else banked)) >> LANE
        throwing.append(thrown)
    return throwing


def _pack(lanes: Sequence[int]) -> int:
    return int.from_bytes(array("Q", lanes), "little")


def _unpack(packed: int, lanes: int) -> Sequence[int]:
    return array("Q", packed.to_bytes((lanes + OVERSHOOT) * LANE // 8, "little"))[:lanes]
