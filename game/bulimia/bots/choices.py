"""The ways to hand out a hand."""

from collections.abc import Collection, Mapping
from itertools import permutations

from game.bulimia.cards import Card
from game.bulimia.moves import Play
from game.bulimia.view import View

Choice = tuple[Card, ...]  # a card for each living lady, in seat order
Wishes = Mapping[int, Collection[Card]]  # for some seats, the cards that the bot wants to send


def allowed_choices(view: View, wishes: Wishes) -> list[Choice]:
    """Every distinct choice that meets as many of the wishes as the hand allows."""
    living = view.living
    wanted = [(place, wishes[seat]) for place, seat in enumerate(living) if seat in wishes]
    every = dict.fromkeys(permutations(sorted(view.hand), len(living)))
    if not wanted:
        return list(every)
    met = [sum([choice[place] in cards for place, cards in wanted]) for choice in every]
    most = max(met)
    return [choice for choice, count in zip(every, met, strict=True) if count == most]


def as_play(view: View, choice: Choice) -> Play:
    gifts = dict(zip(view.living, choice, strict=True))
    return Play(view.seat, tuple(gifts.get(seat) for seat in range(len(view.ladies))))
