"""The offers that one seat may make and answer, and the cards that its promises ask of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.bulimia.cards import Card
from game.bulimia.regard import Attitude, attitude
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.talk_rules import bar_to_offer
from game.bulimia.view import View

Promised = dict[int, frozenset[Card]]  # for some seats, the cards that would keep a promise there


@dataclass(frozen=True)
class OwnView:
    """One seat's secrets and legal moves. A play is legal whenever the seat has yet to make one."""

    view: View
    may_heckle: bool

    @cached_property
    def promised(self) -> Promised:
        return promised_cards(self.view)

    @cached_property
    def attitudes(self) -> tuple[Attitude | None, ...]:
        """The attitude that a bot in each seat would have to the player."""
        return tuple(attitude(self.view, seat) for seat in range(len(self.view.ladies)))


def open_offers(view: View) -> tuple[MadeOffer, ...]:
    """The offers that the player can still accept or refuse."""
    to_player = (it for it in view.offers if it.to == view.seat and view.seat in view.actors)
    return tuple(it for it in to_player if it.accepted is None)


def approachable(view: View) -> tuple[int, ...]:
    """The seats to which the player can make an offer."""
    rivals = [seat for seat in view.actors if seat != view.seat and view.seat in view.actors]
    return tuple(to for to in rivals if not bar_to_offer(view.offers, view.seat, to))


def targets(view: View, partner: int) -> tuple[int, ...]:
    """The seats against which the player and this partner could team up."""
    return tuple(seat for seat in view.living if seat not in (view.seat, partner))


def promised_cards(view: View) -> Promised:
    return cards_to_keep(view, binding_offers(view))


def binding_offers(view: View) -> list[MadeOffer]:
    """The offers that are accepted, and those of the player's own that may yet be."""
    standing = (it for it in view.offers if it.accepted is not False)
    return [it for it in standing if it.accepted or it.seat == view.seat]


def cards_to_keep(view: View, offers: Iterable[MadeOffer]) -> Promised:
    """For each seat that these offers concern, the cards that would keep them all.

    The set is empty for a seat that the player has promised both to spare and to attack.
    """
    weights = [lady.weight for lady in view.ladies]
    cards: Promised = {}
    for offer in offers:
        seat, keeping = offer.recipient(view.seat), offer.keeping(view.seat, weights)
        cards[seat] = cards.get(seat, keeping) & keeping
    return cards
