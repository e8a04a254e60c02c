"""What one seat can do about pacts just now, and what she has promised."""

from collections.abc import Iterable

from game.bulimia.cards import Card
from game.bulimia.talk.pacts import Proposal
from game.bulimia.talk.rules import bar_to_offer
from game.bulimia.view import View


def open_offers(view: View) -> tuple[Proposal, ...]:
    """Those she can still accept or refuse."""
    return tuple(
        proposal
        for proposal in view.proposals
        if proposal.to == view.seat and proposal.accepted is None
        if set(proposal.parties) <= set(view.actors)
    )


def approachable(view: View) -> tuple[int, ...]:
    """The seats to whom she can make an offer."""
    rivals = [seat for seat in view.actors if seat != view.seat and view.seat in view.actors]
    return tuple(to for to in rivals if not bar_to_offer(view.proposals, view.seat, to))


def targets(view: View, partner: int) -> tuple[int, ...]:
    """Those against whom the two of them could plot."""
    return tuple(seat for seat in view.living if seat not in (view.seat, partner))


def promises(view: View) -> dict[int, frozenset[Card]]:
    """For each seat that her pacts concern, the cards that would keep her word."""
    return demands(view, (proposal for proposal in view.proposals if proposal.accepted))


def demands(view: View, proposals: Iterable[Proposal]) -> dict[int, frozenset[Card]]:
    """No card will do for a seat that she has sworn both to spare and to attack."""
    weights = [lady.weight for lady in view.ladies]
    cards: dict[int, frozenset[Card]] = {}
    for proposal in proposals:
        seat, keeping = proposal.recipient(view.seat), proposal.keeping(view.seat, weights)
        cards[seat] = cards.get(seat, keeping) & keeping
    return cards
