"""A hand being arranged. Nothing is played until it is sealed."""

from game.bulimia.cards import ORDER, Card
from game.bulimia.moves import Play
from game.bulimia.view import View


class Draft:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = sorted(view.hand, key=ORDER.__getitem__)
        seats = len(view.ladies)
        # Her own lady first, then round the table.
        self.order = sorted(view.living, key=lambda seat: (seat - view.seat) % seats)
        self.given: dict[int, int] = {}  # for each seat, a place in the hand
        self.target: int | None = view.seat  # who gets the next card

    def holder(self, place: int) -> int | None:
        return next((seat for seat, given in self.given.items() if given == place), None)

    def give(self, place: int, seat: int) -> None:
        """If the card was someone else's, the two swap."""
        holder, displaced = self.holder(place), self.given.get(seat)
        if holder is not None:
            del self.given[holder]
            if displaced is not None:
                self.given[holder] = displaced
        self.given[seat] = place
        start = self.order.index(seat)
        onward = self.order[start:] + self.order[:start]
        self.target = next((seat for seat in onward if seat not in self.given), None)

    @property
    def gifts(self) -> dict[int, Card]:
        """What she has given. A last card with only one place to go needs no tap."""
        places = dict(self.given)
        waiting = [seat for seat in self.order if seat not in places]
        spare = [place for place in range(len(self.hand)) if place not in places.values()]
        if len(waiting) == len(spare) == 1:
            places[waiting[0]] = spare[0]
        return {seat: self.hand[place] for seat, place in places.items()}

    @property
    def play(self) -> Play | None:
        """The move, once everybody has a card."""
        gifts = self.gifts
        if len(gifts) < len(self.order):
            return None
        return Play(self.view.seat, tuple(map(gifts.get, range(len(self.view.ladies)))))
