"""How a bot makes offers, answers them, and decides which pacts to keep."""

from collections.abc import Collection, Sequence
from random import Random

from game.bulimia.bots.temperament import temperament
from game.bulimia.cards import Card
from game.bulimia.regard import regard
from game.bulimia.talk.moves import Answer, Offer
from game.bulimia.talk.pacts import Proposal
from game.bulimia.talk_options import approachable, binding, demands, targets
from game.bulimia.view import View

OUT_OF_THE_RUNNING = 25  # so far behind the leader, a lady frightens nobody
MERIT = 0.6  # how far a good or bad bargain moves the chance of accepting
TEMPTATION = 0.5  # how far the highest stakes move the chance of keeping a pact
WHIM = 0.8  # the noise in the choice of offer


def offer(view: View, among: Collection[int], rng: Random) -> Offer | None:
    """The bot's preferred offer, if any. Unless it is bluffing, its hand can honour the offer."""
    feelings = regard(view)
    bluffing = rng.random() > temperament(view, view.seat).faithful
    ideas = [
        Proposal(view.turn, view.seat, to, target)
        for to in approachable(view)
        if to in among
        for target in (None, *targets(view, to))
    ]
    rng.shuffle(ideas)
    appeal = {idea: _merit(view, idea, feelings) + feelings[idea.to] / 2 for idea in ideas}
    for idea in sorted(ideas, key=lambda idea: -appeal[idea] - WHIM * rng.random()):
        if appeal[idea] > 0 and (bluffing or _can_honour(view, idea)):
            return Offer(view.seat, idea.to, idea.target)
    return None


def answer(view: View, proposal: Proposal, rng: Random) -> Answer:
    nature, feelings = temperament(view, view.seat), regard(view)
    chance = nature.agreeable + nature.touchy * feelings[proposal.seat]
    chance += MERIT * _merit(view, proposal, feelings)
    if not _can_honour(view, proposal):
        chance = min(chance, 1 - nature.faithful)
    return Answer(view.seat, proposal.seat, accept=rng.random() < chance)


def wishes(view: View, rng: Random) -> dict[int, frozenset[Card]]:
    """By seat, the cards that keep the pacts which the bot means to keep. It ignores the rest."""
    nature, feelings = temperament(view, view.seat), regard(view)
    lateness = min(view.turn / view.turns, 1)

    def honours(pact: Proposal) -> bool:
        stakes = lateness * (_threat(view, pact.recipient(view.seat)) - 0.25)
        temptation = TEMPTATION * (stakes if pact.target is None else -stakes / 2)
        goodwill = nature.touchy * feelings[pact.partner(view.seat)]
        return rng.random() < nature.faithful + goodwill - temptation

    honoured = [pact for pact in view.proposals if pact.accepted and honours(pact)]
    return {seat: cards for seat, cards in demands(view, honoured).items() if cards}


def _threat(view: View, seat: int) -> float:
    """How likely a seat looks to win, from 1 for the leader down to 0."""
    behind = view.ladies[seat].distance - min(view.ladies[it].distance for it in view.living)
    return max(0, 1 - behind / OUT_OF_THE_RUNNING)


def _merit(view: View, proposal: Proposal, feelings: Sequence[float]) -> float:
    """A proposal's value to the bot.

    It is above 0 for a truce while the bot is ahead, and for a plot against a threat or an enemy.
    """
    if proposal.target is None:
        partner = proposal.partner(view.seat)
        return 0.1 + 0.5 * _threat(view, view.seat) - 0.3 * _threat(view, partner)
    return 0.8 * _threat(view, proposal.target) - 0.5 - 0.4 * feelings[proposal.target]


def _can_honour(view: View, proposal: Proposal) -> bool:
    """Whether the bot's hand can keep this proposal as well as its pacts and its open offers."""
    needs = demands(view, [*binding(view), proposal])
    return _covers(list(view.hand), list(needs.values()))


def _covers(hand: list[Card], needs: list[frozenset[Card]]) -> bool:
    """Whether the hand has a different card for each of these sets of cards."""
    return not needs or any(
        _covers(hand[:place] + hand[place + 1 :], needs[1:])
        for place, card in enumerate(hand)
        if card in needs[0]
    )
