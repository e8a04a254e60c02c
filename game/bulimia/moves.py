"""The moves, and how a record writes them."""

from dataclasses import dataclass

from game.bulimia.cards import ORDER, Card
from game.bulimia.talk import moves as talk
from game.core.record import Notation
from game.core.values import expect, expect_one_of

Hand = tuple[Card, ...]
Gifts = tuple[Card | None, ...]  # a card for each seat, and None for the dead


@dataclass(frozen=True)
class Weigh:
    """Chance: each seat's starting weight."""

    weights: tuple[int, ...]


@dataclass(frozen=True)
class Deal:
    """Chance: a hand for each seat, empty for the dead."""

    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class Play:
    seat: int
    gifts: Gifts


Move = Weigh | Deal | Play | talk.Talk


def read(notation: Notation) -> Move:
    match notation:
        case ["weigh", *weights]:
            return Weigh(tuple(expect(weight, int, "a starting number") for weight in weights))
        case ["deal", *hands]:
            return Deal(tuple(tuple(map(_card, expect(hand, list, "a hand"))) for hand in hands))
        case ["play", seat, gifts]:
            cards = (
                None if gift is None else _card(gift) for gift in expect(gifts, list, "a play")
            )
            return Play(expect(seat, int, "a seat"), tuple(cards))
    return talk.read(notation)


def write(move: Move) -> Notation:
    match move:
        case Weigh(weights):
            return ["weigh", *weights]
        case Deal(hands):
            return ["deal", *([card.value for card in hand] for hand in hands)]
        case Play(seat, gifts):
            return ["play", seat, [gift and gift.value for gift in gifts]]
    return talk.write(move)


def _card(value: object) -> Card:
    return Card(expect_one_of(value, ORDER, "card"))
