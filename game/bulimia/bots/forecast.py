"""Where each card in the bot's hand might leave each lady, from sampled deals of unseen cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import cycle
from random import Random

from game.bulimia.bots.beliefs import Belief, Beliefs
from game.bulimia.bots.packed import CODES, outcomes
from game.bulimia.bots.styles import Appeal
from game.bulimia.cards import DECK, Card
from game.bulimia.pile import FATAL
from game.bulimia.view import View
from game.core.bots import Work

Spread = Counter[int]  # how many deals led to each of `packed.outcomes`
Forecast = dict[int, dict[Card, Spread]]  # by the lady's seat, then by the card sent there
Plan = Sequence[tuple[int, Appeal]]  # the seats in the order that a rival serves them

PLANS = 24  # for each rival: enough to cover the likely styles and ways of breaking ties
DEALS_A_SLICE = 40
PILES_A_SLICE = 200


def forecast(view: View, beliefs: Beliefs, deals: int, rng: Random) -> Work[Forecast]:
    piles = yield from imagine_piles(view, beliefs, deals, rng)
    spreads: Forecast = {seat: {card: Spread() for card in sorted(view.hand)} for seat in piles}
    for seat, by_card in spreads.items():
        for start in range(0, deals, PILES_A_SLICE):
            batch = piles[seat][start : start + PILES_A_SLICE]
            for card, spread in by_card.items():
                spread.update(outcomes(view.ladies[seat].weight, batch, card))
                yield
    return spreads


def risk(spread: Spread) -> float:
    """The share of the deals that put the lady out of the game."""
    return sum(count for outcome, count in spread.items() if outcome <= FATAL) / spread.total()


def _hand_out(hand: list[int], plan: Plan, piles: list[int], random: Callable[[], float]) -> None:
    """Move a card from the hand to each pile. Most of the expert's time is spent here."""
    for seat, appeal in plan:
        total = 0.0
        for card in hand:
            total += appeal[card]
        mark = random() * total
        for card in hand:
            mark -= appeal[card]
            if mark <= 0:
                break
        hand.remove(card)
        piles[seat] += card


def _plans(view: View, rival: int, belief: Belief, count: int, rng: Random) -> list[Plan]:
    """Ways that the rival may go about this turn, with each style as often as it is believed."""
    ladies, seats, last = view.ladies, view.living, view.turn >= view.turns
    styles = rng.choices(list(belief), list(belief.values()), k=count)
    appeals = {
        style: {seat: style.appeal(ladies[seat].weight, seat == rival, last) for seat in seats}
        for style in dict.fromkeys(styles)
    }
    serving_order = {seat: -1 if seat == rival else ladies[seat].distance for seat in seats}
    return [
        sorted(appeals[style].items(), key=lambda item: serving_order[item[0]] + rng.random())
        for style in styles
    ]


def imagine_piles(
    view: View, beliefs: Beliefs, deals: int, rng: Random
) -> Work[dict[int, Sequence[int]]]:
    """What the rivals send to each living lady, deal by deal."""
    unseen = [CODES[card] for card in (Counter(DECK) - Counter(view.hand)).elements()]
    size, random = len(view.hand), rng.random
    rivals: list[Iterable[Plan]] = []
    for rival, belief in beliefs.items():
        rivals.append(cycle(_plans(view, rival, belief, min(PLANS, deals), rng)))
        yield
    imagined = []
    for deal, *their_plans in zip(range(1, deals + 1), *rivals, strict=False):
        unseen.sort(key=lambda _: random())  # a shuffle, at twice the speed of Random's
        piles = [0] * len(view.ladies)
        for number, plan in enumerate(their_plans):
            _hand_out(unseen[number * size : (number + 1) * size], plan, piles, random)
        imagined.append(piles)
        if deal % DEALS_A_SLICE == 0:
            yield
    return {seat: [piles[seat] for piles in imagined] for seat in view.living}
