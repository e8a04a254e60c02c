"""Piles packed into integers, so that thousands resolve in a millisecond or two.

A pile is the sum of its cards' codes. It resolves in three stages, and each stage remembers what
`pile.resolve` told it, so no rule is written twice.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from game.bulimia.cards import COPIES, FATTENERS, MOODS, ONE_TO_A_PILE, Card
from game.bulimia.pile import EXPLOSIVE, FATAL, Effect, Fate, resolve

# Each kind of card has a field of bits wide enough to count all of its copies.
_WIDTHS = {card: COPIES[card].bit_length() for card in Card}
_STARTS = accumulate(_WIDTHS.values(), initial=0)
CODES = {card: 1 << start for card, start in zip(Card, _STARTS, strict=False)}
_FIELDS = {card: (CODES[card] << _WIDTHS[card]) - CODES[card] for card in Card}

EATING = sum(_FIELDS[card] for card in (*FATTENERS, *MOODS, Card.PROZAC))
PURGING = sum(_FIELDS[card] for card in (Card.AEROBICS, *ONE_TO_A_PILE))
CONDITIONAL = sum(_FIELDS.values()) - EATING - PURGING  # the cards that depend on the weight


def outcomes(weight: int, piles: Iterable[int], card: Card) -> list[int]:
    """A lady's weight after each pile, with the card added to it.

    A death is `FATAL` or below: `FATAL` for wasting away, and the negated weight for exploding.
    """
    return [
        ending(weight + change(pile & EATING) + change(pile & PURGING), pile & CONDITIONAL)
        for pile in map(CODES[card].__add__, piles)
    ]


def effects(weight: int, piles: Iterable[int], card: Card) -> Counter[Effect]:
    """What the card does in each pile, coming after any other copies of itself.

    Only its own stage is resolved, so an effect's `weight` is not the lady's.
    """
    stage = next(it for it in (EATING, PURGING, CONDITIONAL) if it & CODES[card])
    cases = Counter(
        (weight + change(pile & EATING) + change(pile & PURGING), pile & stage)
        if stage == CONDITIONAL
        else (EXPLOSIVE, pile & stage)
        for pile in piles
    )
    found = Counter[Effect]()
    for (start, others), count in cases.items():
        every = resolve(start, [*_unpack(others), card]).effects
        found[next(it for it in reversed(every) if it.card is card)] += count
    return found


@lru_cache(maxsize=2048)
def change(pile: int) -> int:
    """The change in weight from a pile of cards whose effect does not depend on the weight."""
    return resolve(EXPLOSIVE, _unpack(pile)).weight - EXPLOSIVE


@lru_cache(maxsize=2048)
def ending(weight: int, pile: int) -> int:
    """The outcome, as in `outcomes`, after the cards whose effect depends on the weight."""
    if weight <= FATAL:
        return FATAL
    weight, fate, _ = resolve(weight, _unpack(pile))
    return -weight if fate is Fate.EXPLODED else weight


def _unpack(pile: int) -> list[Card]:
    return [
        card
        for card, field in _FIELDS.items()
        if pile & field
        for _ in range((pile & field) // CODES[card])
    ]
