"""Two fixed yardsticks for the arena."""

from random import Random

from game.bulimia.bots.choices import Choice
from game.bulimia.cards import Card
from game.bulimia.pile import IDEAL, resolve
from game.bulimia.view import View


def at_random(view: View, rng: Random) -> Choice:
    return tuple(rng.sample(view.hand, len(view.living)))


def greedy(view: View, rng: Random) -> Choice:
    """Keep the best card, then give each rival, nearest the ideal first, the worst one left."""
    # Sorting, min and max are stable, so shuffling beforehand breaks their ties at random.
    seats = rng.sample(view.living, len(view.living))
    seats.sort(key=lambda seat: (seat != view.seat, view.ladies[seat].distance))
    hand = list(view.hand)
    gifts = {}
    for seat in seats:
        rng.shuffle(hand)
        weight = view.ladies[seat].weight
        pick = min if seat == view.seat else max
        gifts[seat] = pick(hand, key=lambda card: distance_after(weight, card))
        hand.remove(gifts[seat])
    return tuple(gifts[seat] for seat in view.living)


def distance_after(weight: int, card: Card) -> int:
    """The distance from the ideal that this card would leave, if it were the whole pile."""
    return abs(resolve(weight, [card]).weight - IDEAL)
