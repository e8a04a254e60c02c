"""The card expert against five rivals who think, and whom she was not fitted to.

python -m tools.card_rivals deeper|climber GAMES SEED
"""

import sys
from collections import Counter
from itertools import combinations
from random import Random

from game.bulimia import RULES, bots
from game.bulimia.bots import levels
from game.bulimia.bots.choices import Choice, allowed_choices, as_play
from game.bulimia.bots.packed import CODES, outcomes
from game.bulimia.cards import DECK, Card
from game.bulimia.moves import Play
from game.bulimia.pile import FATAL, IDEAL
from game.bulimia.view import View
from game.core.arena import play_games
from game.core.bots import Bots, Work

DEEPER_DEALS = 16
CLIMBER_DEALS = 30
OUT = 1000  # the distance of a lady who is out


def deeper(view: View, rng: Random) -> Work[Choice]:
    return levels.normal(view, allowed_choices(view, {}), rng, DEEPER_DEALS)


def climber(view: View, rng: Random) -> Work[Choice]:
    """She shares no model with the expert. She drops unseen cards on each lady at random, scores a
    play by whom it beats in each whole deal, and swaps two cards for as long as that helps."""
    living, unseen = view.living, list((Counter(DECK) - Counter(view.hand)).elements())
    others, me = len(living) - 1, living.index(view.seat)
    deals = [rng.sample(unseen, len(living) * others) for _ in range(CLIMBER_DEALS)]
    distances: list[dict[Card, list[int]]] = []
    for place, seat in enumerate(living):
        piles = [sum(CODES[card] for card in deal[place :: len(living)]) for deal in deals]
        ends = {card: outcomes(view.ladies[seat].weight, piles, card) for card in view.hand}
        distances.append(
            {card: [abs(it - IDEAL) if it > FATAL else OUT for it in ends[card]] for card in ends}
        )
        yield

    def score(hand: list[Card]) -> float:
        by_deal = zip(
            *(by_card[card] for by_card, card in zip(distances, hand, strict=False)), strict=True
        )
        # Each lady who is as near as she is halves a deal's worth, and being out loses it all.
        return sum(0.5 ** sum(it <= row[me] for it in row) for row in by_deal if row[me] < OUT)

    hand = rng.sample(view.hand, len(view.hand))
    while True:
        best = max(
            [hand, *(_swapped(hand, *it) for it in combinations(range(len(hand)), 2))], key=score
        )
        if best is hand:
            return tuple(hand[: len(living)])
        hand = best


def _swapped(hand: list[Card], one: int, other: int) -> list[Card]:
    swapped = list(hand)
    swapped[one], swapped[other] = hand[other], hand[one]
    return swapped


RIVALS = {"deeper": deeper, "climber": climber}


def think(view: View, strategy: str, rng: Random) -> Work[Play]:
    if strategy in RIVALS:
        return as_play(view, (yield from RIVALS[strategy](view, rng)))
    return (yield from bots.think(view, strategy, rng))


def report(rival: str, games: int, seed: int) -> str:
    players = Bots((*bots.BOTS.strategies, *RIVALS), think, bots.advise)
    won = play_games(RULES, players, {}, ["expert", *[rival] * 5], games, seed).win_rates["expert"]
    return f"expert against five of {rival}: {won.mean:.1%} ({won.low:.1%} to {won.high:.1%})"


if __name__ == "__main__":
    print(report(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
