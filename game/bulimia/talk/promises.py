"""What a promise asks of each of its two players, and whether they did it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.pile import IDEAL, resolve

OFFERS_A_TURN = 2
SHOVE = 10  # the least that a plotter's card must do
MORTAL = 50  # the harm of a fatal card: more than any other can do


class MadeOffer(NamedTuple):
    """An offer and what became of it. Only its two parties know."""

    turn: int
    seat: int
    to: int
    target: int | None  # None for a truce
    accepted: bool | None = None  # None while unanswered

    @property
    def parties(self) -> tuple[int, int]:
        return self.seat, self.to

    def partner(self, party: int) -> int:
        return self.to if party == self.seat else self.seat

    def recipient(self, party: int) -> int:
        """The seat whose card shows whether this player kept the promise."""
        return self.partner(party) if self.target is None else self.target

    def keeping(self, party: int, weights: Sequence[int]) -> frozenset[Card]:
        """The cards with which this player would keep the promise."""
        return _keeping(_spares if self.target is None else _shoves, weights[self.recipient(party)])


class Promise(NamedTuple):
    """An accepted offer, judged by the cards revealed."""

    parties: tuple[int, int]  # who offered, who accepted
    target: int | None  # None for a truce
    cards: tuple[Card, ...]  # what each party sent
    kept: tuple[bool, ...]  # by each party

    @property
    def verdicts(self) -> dict[tuple[int, int], bool]:
        """Whether each of the promise's two cards kept it, by sender and recipient."""
        terms = MadeOffer(0, *self.parties, self.target)
        cards = ((party, terms.recipient(party)) for party in self.parties)
        return dict(zip(cards, self.kept, strict=True))

    @property
    def breakers(self) -> tuple[int, ...]:
        return tuple(seat for seat, kept in zip(self.parties, self.kept, strict=True) if not kept)


@lru_cache(1024)
def harm(weight: int, card: Card) -> int:
    """How much further from the ideal this card would leave a lady, were it the whole pile."""
    after = resolve(weight, [card])
    return MORTAL if after.fate else abs(after.weight - IDEAL) - abs(weight - IDEAL)


def outwards(weight: int) -> int:
    """The direction away from the ideal, in which plotters push: 1 for up, -1 for down.

    At the ideal, it is up.
    """
    return 1 if weight >= IDEAL else -1


def judge(
    offer: MadeOffer, weights: Sequence[int], plays: Sequence[Sequence[Card | None] | None]
) -> Promise:
    sent = {
        party: card
        for party in offer.parties
        if (gifts := plays[party]) and (card := gifts[offer.recipient(party)])
    }
    kept = tuple(card in offer.keeping(party, weights) for party, card in sent.items())
    return Promise(offer.parties, offer.target, tuple(sent.values()), kept)


@cache
def _keeping(keeps: Callable[[int, Card], bool], weight: int) -> frozenset[Card]:
    return frozenset(card for card in Card if keeps(weight, card))


def _spares(weight: int, card: Card) -> bool:
    return harm(weight, card) <= 0


def _shoves(weight: int, card: Card) -> bool:
    after = resolve(weight, [card])
    return after.fate is not None or (after.weight - weight) * outwards(weight) >= SHOVE
