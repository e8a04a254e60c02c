"""What a pile of cards does to one lady."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.bulimia.cards import FATTENERS, MOODS, ONE_TO_A_PILE, OPERATIONS, ORDER, SLIMMERS, Card

FATAL = 50
IDEAL = 120
OPERABLE = 150
EXPLOSIVE = 200
DOCTORS_ORDERS = 20


class Fate(StrEnum):
    WASTED_AWAY = auto()
    EXPLODED = auto()


class Verdict(StrEnum):
    """Whether a card worked, and if not, why."""

    WORKED = auto()
    IDLE = auto()  # it found nothing to act on
    CALMED = auto()  # by Prozac
    CANCELLED = auto()  # Comfort and Paranoia, by each other
    DUPLICATE = auto()
    REFUSED = auto()
    TOO_LATE = auto()  # the lady was already out


class Effect(NamedTuple):
    card: Card
    verdict: Verdict
    change: int
    weight: int  # afterwards
    fate: Fate | None  # afterwards


class Resolution(NamedTuple):
    weight: int
    fate: Fate | None
    effects: tuple[Effect, ...]  # one for each card, in order of effect


def resolve(weight: int, cards: Iterable[Card]) -> Resolution:
    pile = sorted(cards, key=ORDER.__getitem__)
    fate = None
    effects = []
    for place, card in enumerate(pile):
        verdict, change = (Verdict.TOO_LATE, 0) if fate else _judge(pile, place, weight)
        weight += change
        if weight <= FATAL:
            fate = Fate.WASTED_AWAY
        elif card is Card.MINT and verdict is Verdict.WORKED:
            fate = Fate.EXPLODED
        effects.append(Effect(card, verdict, change, weight, fate))
    return Resolution(weight, fate, tuple(effects))


def _judge(pile: Sequence[Card], place: int, weight: int) -> tuple[Verdict, int]:
    card = pile[place]
    repeated = card in pile[:place]
    if card in FATTENERS:
        return Verdict.WORKED, FATTENERS[card]
    if card is Card.PROZAC:
        return Verdict.IDLE if repeated or MOODS.isdisjoint(pile) else Verdict.WORKED, 0
    if card in MOODS:
        return _judge_mood(card, pile)
    if card in ONE_TO_A_PILE and repeated:
        return Verdict.DUPLICATE, 0
    if card in OPERATIONS and weight < OPERABLE:
        return Verdict.REFUSED, 0
    if card in SLIMMERS:
        return Verdict.WORKED, -SLIMMERS[card]
    if card is Card.DOCTORS and weight != IDEAL:
        return Verdict.WORKED, DOCTORS_ORDERS if weight < IDEAL else -DOCTORS_ORDERS
    if card is Card.MINT and weight >= EXPLOSIVE:
        return Verdict.WORKED, 0
    return Verdict.IDLE, 0


def _judge_mood(mood: Card, pile: Sequence[Card]) -> tuple[Verdict, int]:
    if Card.PROZAC in pile:
        return Verdict.CALMED, 0
    if MOODS.issubset(pile):
        return Verdict.CANCELLED, 0
    largest_food = max(FATTENERS.get(card, 0) for card in pile)
    if not largest_food:
        return Verdict.IDLE, 0
    return Verdict.WORKED, largest_food if mood is Card.COMFORT else -largest_food
