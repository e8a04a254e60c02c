"""What one seat can do about pacts just now, and what it has promised."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.pile import resolve
from game.bulimia.regard import Attitude, attitude
from game.bulimia.state import Lady
from game.bulimia.talk.moves import Offer
from game.bulimia.talk.pacts import Proposal
from game.bulimia.talk_rules import bar_to_offer
from game.bulimia.view import View


class Promise(NamedTuple):
    seat: int
    cards: tuple[Card, ...]  # any of these, sent to that seat, keeps it


@dataclass(frozen=True)
class Choices:
    """One seat's secrets and legal moves. A play is legal whenever the seat has yet to seal."""

    view: View
    offers: tuple[Offer, ...]  # that the player may make
    open_offers: tuple[Proposal, ...]  # that the player may answer
    promises: tuple[Promise, ...]
    may_heckle: bool

    @cached_property
    def attitudes(self) -> tuple[Attitude | None, ...]:
        """The attitude that a bot in each seat would have to the player."""
        return tuple(attitude(self.view, seat) for seat in range(len(self.view.ladies)))

    def alone(self, seat: int, card: Card) -> Lady:
        """The lady in that seat after this card, were it the whole pile."""
        weight, fate, _ = resolve(self.view.ladies[seat].weight, [card])
        return Lady(weight, fate)

    def keeping(self, proposal: Proposal) -> frozenset[Card]:
        """The cards in the player's hand that would keep this pact."""
        (cards,) = demands(self.view, [proposal]).values()
        return cards.intersection(self.view.hand)

    def betrayed(self, gifts: Mapping[int, Card]) -> frozenset[int]:
        """The seats whose card in `gifts` would break one of the player's promises."""
        return frozenset(s for s, cards in self.promises if s in gifts and gifts[s] not in cards)


def choices(view: View, may_heckle: bool) -> Choices:
    offers = tuple(
        Offer(view.seat, to, target)
        for to in approachable(view)
        for target in (None, *targets(view, to))
    )
    sworn = tuple(Promise(seat, tuple(sorted(cards))) for seat, cards in promises(view).items())
    return Choices(view, offers, open_offers(view), sworn, may_heckle)


def open_offers(view: View) -> tuple[Proposal, ...]:
    """The offers that the player can still accept or refuse."""
    return tuple(
        proposal
        for proposal in view.proposals
        if proposal.to == view.seat and proposal.accepted is None
        if view.seat in view.actors
    )


def approachable(view: View) -> tuple[int, ...]:
    """The seats to which the player can make an offer."""
    rivals = [seat for seat in view.actors if seat != view.seat and view.seat in view.actors]
    return tuple(to for to in rivals if not bar_to_offer(view.proposals, view.seat, to))


def targets(view: View, partner: int) -> tuple[int, ...]:
    """The seats against which the player and this partner could plot."""
    return tuple(seat for seat in view.living if seat not in (view.seat, partner))


def promises(view: View) -> dict[int, frozenset[Card]]:
    """For each seat that the player's pacts concern, the cards that would keep them."""
    return demands(view, binding(view))


def binding(view: View) -> list[Proposal]:
    """The player's pacts, and the player's own offers that may yet be accepted."""
    mine = (it for it in view.proposals if it.accepted is not False)
    return [it for it in mine if it.accepted or it.seat == view.seat]


def demands(view: View, proposals: Iterable[Proposal]) -> dict[int, frozenset[Card]]:
    """For each seat that these proposals concern, the cards that would keep them all.

    The set is empty for a seat that the player has promised both to spare and to attack.
    """
    weights = [lady.weight for lady in view.ladies]
    cards: dict[int, frozenset[Card]] = {}
    for proposal in proposals:
        seat, keeping = proposal.recipient(view.seat), proposal.keeping(view.seat, weights)
        cards[seat] = cards.get(seat, keeping) & keeping
    return cards
