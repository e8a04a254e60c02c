"""A hand being arranged, and a letter being written. Nothing counts until it is sent."""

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
        waiting = [it for it in self.order if it not in given]
        spare = [it for it in range(len(self.hand)) if it not in given.values()]
        if len(waiting) == len(spare) == 1:  # the last card needs no tap
            given[waiting.pop()] = spare[0]
        return replace(self, given=tuple(given.items()), target=next(iter(waiting), None))

    def aimed_at(self, seat: int) -> Self:
        """The draft with that seat next to get a card. Any card that it had is back in the hand."""
        return replace(self, given=tuple(it for it in self.given if it[0] != seat), target=seat)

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
        return {seat: self.hand[place] for seat, place in sorted(self.given)}

    @property
    def complete(self) -> bool:
        return len(self.given) == len(self.order)

    def unsent_letter(self, view: View) -> str:
        """What the player has typed, unless she has sent a letter this turn."""
        return "" if view.letter else plain(self.text)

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
            if distinct and seats <= set(order):
                waiting = [seat for seat in order if seat not in seats]
                is_aimed = draft.target in waiting
                return draft if is_aimed else replace(draft, target=next(iter(waiting), None))
    return Draft(view.turn, hand, order, target=order[0])
