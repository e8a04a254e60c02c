"""How a bot makes offers, answers them, and decides which promises to keep."""

from collections.abc import Collection, Sequence
from random import Random

from game.bulimia.bots.temperament import temperament
from game.bulimia.cards import Card
from game.bulimia.regard import regard
from game.bulimia.talk.moves import Answer, Offer
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.talk_options import approachable, binding_offers, cards_to_keep, targets
from game.bulimia.view import View

OUT_OF_THE_RUNNING = 25  # so far behind the leader, a lady frightens nobody
MERIT = 0.6  # how far a good or bad bargain moves the chance of accepting
TEMPTATION = 0.5  # how far the highest stakes move the chance of keeping a promise
WHIM = 0.8  # the noise in the choice of offer


def offer(view: View, among: Collection[int], rng: Random) -> Offer | None:
    """The bot's preferred offer, if any. Unless it is bluffing, its hand can honour the offer."""
    feelings = regard(view)
    bluffing = rng.random() > temperament(view, view.seat).faithful
    ideas = [
        MadeOffer(view.turn, view.seat, to, target)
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


def answer(view: View, offer: MadeOffer, rng: Random) -> Answer:
    nature, feelings = temperament(view, view.seat), regard(view)
    chance = nature.agreeable + nature.touchy * feelings[offer.seat]
    chance += MERIT * _merit(view, offer, feelings)
    if not _can_honour(view, offer):
        chance = min(chance, 1 - nature.faithful)
    return Answer(view.seat, offer.seat, accept=rng.random() < chance)


def wishes(view: View, rng: Random) -> dict[int, frozenset[Card]]:
    """By seat, the cards for the promises that the bot means to keep. It ignores the rest."""
    nature, feelings = temperament(view, view.seat), regard(view)
    lateness = min(view.turn / view.turns, 1)

    def honours(promise: MadeOffer) -> bool:
        stakes = lateness * (_threat(view, promise.recipient(view.seat)) - 0.25)
        temptation = TEMPTATION * (stakes if promise.target is None else -stakes / 2)
        goodwill = nature.touchy * feelings[promise.partner(view.seat)]
        return rng.random() < nature.faithful + goodwill - temptation

    honoured = [promise for promise in view.offers if promise.accepted and honours(promise)]
    return {seat: cards for seat, cards in cards_to_keep(view, honoured).items() if cards}


def _threat(view: View, seat: int) -> float:
    """How likely a seat looks to win, from 1 for the leader down to 0."""
    behind = view.ladies[seat].distance - min(view.ladies[it].distance for it in view.living)
    return max(0, 1 - behind / OUT_OF_THE_RUNNING)


def _merit(view: View, offer: MadeOffer, feelings: Sequence[float]) -> float:
    """An offer's value to the bot.

    It is above 0 for a truce while the bot is ahead, and for a plot against a threat or an enemy.
    """
    if offer.target is None:
        partner = offer.partner(view.seat)
        return 0.1 + 0.5 * _threat(view, view.seat) - 0.3 * _threat(view, partner)
    return 0.8 * _threat(view, offer.target) - 0.5 - 0.4 * feelings[offer.target]


def _can_honour(view: View, offer: MadeOffer) -> bool:
    """Whether the bot's hand can keep this offer as well as its promises and its open offers."""
    needs = cards_to_keep(view, [*binding_offers(view), offer])
    return _covers(list(view.hand), list(needs.values()))


def _covers(hand: list[Card], needs: list[frozenset[Card]]) -> bool:
    """Whether the hand has a different card for each of these sets of cards."""
    return not needs or any(
        _covers(hand[:place] + hand[place + 1 :], needs[1:])
        for place, card in enumerate(hand)
        if card in needs[0]
    )
