"""A hand being arranged, and a line being written. Nothing counts until it is sent."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from game.bulimia.cards import ORDER, Card
from game.bulimia.moves import Play
from game.bulimia.view import View
from game.core.errors import MalformedError
from game.core.text import plain
from game.core.typed_json import from_json


@dataclass(frozen=True)
class Draft:
    turn: int
    hand: tuple[Card, ...]
    order: tuple[int, ...]  # the living: the player first, then in seat order
    given: tuple[tuple[int, int], ...] = ()  # a seat, and a place in the hand
    target: int | None = None  # who gets the next card
    text: str = ""
    signed: bool = True

    def holder(self, place: int) -> int | None:
        """The seat that has been given the card at this place in the hand, if any."""
        return next((seat for seat, given in self.given if given == place), None)

    def giving(self, place: int, seat: int) -> Self:
        """The draft with that card given to that seat. If another seat had it, the two swap."""
        given = dict(self.given)
        holder, displaced = self.holder(place), given.get(seat)
        if holder is not None:
            del given[holder]
            if displaced is not None:
                given[holder] = displaced
        given[seat] = place
        start = self.order.index(seat)
        onward = (it for it in self.order[start:] + self.order[:start] if it not in given)
        return replace(self, given=tuple(given.items()), target=next(onward, None))

    def arranged(self, cards: Mapping[int, Card]) -> Self:
        """The draft with every card given anew. `cards` has one for each seat."""
        spare: list[Card | None] = [*self.hand]
        given = []
        for seat, card in cards.items():
            given.append((seat, place := spare.index(card)))
            spare[place] = None
        return replace(self, given=tuple(given), target=None)

    @property
    def gifts(self) -> dict[int, Card]:
        """The card for each seat so far. A last card with only one place to go needs no tap."""
        places = dict(self.given)
        waiting = [seat for seat in self.order if seat not in places]
        spare = [place for place in range(len(self.hand)) if place not in places.values()]
        if len(waiting) == len(spare) == 1:
            places[waiting[0]] = spare[0]
        return {seat: self.hand[place] for seat, place in places.items()}

    @property
    def complete(self) -> bool:
        return len(self.gifts) == len(self.order)

    def unsent_line(self, view: View) -> str:
        """What the player has typed for the press, unless a line has gone there this turn."""
        return "" if view.press else plain(self.text)

    def play(self, view: View) -> Play:
        return Play(view.seat, tuple(map(self.gifts.get, range(len(view.ladies)))))


def restored(stored: object, view: View) -> Draft:
    """The stored draft, if it is sound and of this very hand. Otherwise a fresh one."""
    hand = tuple(sorted(view.hand, key=ORDER.__getitem__))
    order = view.from_own_seat
    with suppress(MalformedError):
        draft: Draft | None = from_json(Draft, stored) if stored else None
        if draft and (draft.turn, draft.hand, draft.order) == (view.turn, hand, order):
            seats, places = dict(draft.given).keys(), set(dict(draft.given).values())
            distinct = len(places) == len(draft.given) and places <= set(range(len(hand)))
            if distinct and seats <= set(order) and draft.target in (None, *order):
                return draft
    return Draft(view.turn, hand, order, target=order[0])
