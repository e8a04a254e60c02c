"""What a card needs from the rest of a pile, and how likely it is to find it."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.bulimia.advice.figure import Figure
from game.bulimia.bots.appraisal import seeded_by
from game.bulimia.bots.beliefs import infer, pooled
from game.bulimia.bots.forecast import imagine_piles
from game.bulimia.bots.packed import effects
from game.bulimia.cards import MOODS, ONE_TO_A_PILE, OPERATIONS, Card
from game.bulimia.pile import EXPLOSIVE, IDEAL, OPERABLE, Effect, Verdict
from game.bulimia.view import View
from game.core.bots import Work

DEALS = 400
FIRST_RELIABLE_TURN = 2


class Condition(Enum):
    """Those that name a mark read the weight at the moment when the card acts."""

    AT_LEAST = auto()  # the mark
    ABOVE = auto()  # the mark
    BELOW = auto()  # the mark
    ONLY_COPY = auto()  # nobody else sends the same card
    FOOD = auto()  # a food card, and neither Prozac nor the opposite mood
    MOOD = auto()  # Comfort or Paranoia, and no other Prozac


class Need(NamedTuple):
    condition: Condition
    mark: int | None  # for the conditions that have one
    chance: Figure  # that the condition holds, and so that the card works

    def met_by(self, effect: Effect) -> bool:
        """Whether the card found what it needed, in a pile where it had this effect."""
        return _meets(self.condition, effect)


Needs = Mapping[tuple[int, Card], Need]  # by the seat that the card would go to, and the card

# Doctors act either way. Their need is the likelier of the two.
CONDITIONS: Mapping[Card, tuple[tuple[Condition, int | None], ...]] = {
    **dict.fromkeys(OPERATIONS, ((Condition.AT_LEAST, OPERABLE),)),
    **dict.fromkeys(ONE_TO_A_PILE, ((Condition.ONLY_COPY, None),)),
    **dict.fromkeys(MOODS, ((Condition.FOOD, None),)),
    Card.PROZAC: ((Condition.MOOD, None),),
    Card.DOCTORS: ((Condition.ABOVE, IDEAL), (Condition.BELOW, IDEAL)),
    Card.MINT: ((Condition.AT_LEAST, EXPLOSIVE),),
}


def needs(view: View) -> Work[Needs]:
    """The need of each conditional card in the hand, on each living seat.

    A plain card has no entry. No need depends on where the player's other cards go, so one answer
    serves the whole turn.
    """
    found: dict[tuple[int, Card], Need] = {}
    if not (cards := sorted(CONDITIONS.keys() & view.hand)):
        return found
    beliefs = pooled((yield from infer(view)))
    piles = yield from imagine_piles(view, beliefs, DEALS, seeded_by(view))
    for seat in view.living:
        for card in cards:
            seen = effects(view.ladies[seat].weight, piles[seat], card)
            found[seat, card] = _likeliest(card, seen, view.turn >= FIRST_RELIABLE_TURN)
            yield
    return found


def _likeliest(card: Card, seen: Counter[Effect], reliable: bool) -> Need:
    options = []
    for condition, mark in CONDITIONS[card]:
        met = sum(count for effect, count in seen.items() if _meets(condition, effect))
        options.append(Need(condition, mark, Figure(met / seen.total(), reliable)))
    return max(options, key=lambda need: need.chance.value)


def _meets(condition: Condition, effect: Effect) -> bool:
    if condition is Condition.ABOVE:
        return effect.change < 0
    if condition is Condition.BELOW:
        return effect.change > 0
    return effect.verdict is Verdict.WORKED
