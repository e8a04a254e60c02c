"""A simple computer player, who judges each card as if it were the whole pile."""

from random import Random

from game.bulimia.cards import Card
from game.bulimia.moves import Move, Play
from game.bulimia.pile import IDEAL, resolve
from game.bulimia.view import View
from game.core.bots import Bots, Work
from game.core.record import LEVELS


def choose(view: View) -> Play:
    hand = list(view.hand)
    gifts: list[Card | None] = [None] * len(view.ladies)
    for seat in sorted(
        view.living, key=lambda seat: (seat != view.seat, view.ladies[seat].distance)
    ):
        distances = {
            card: abs(resolve(view.ladies[seat].weight, [card]).weight - IDEAL) for card in hand
        }
        gifts[seat] = card = (min if seat == view.seat else max)(hand, key=distances.__getitem__)
        hand.remove(card)
    return Play(view.seat, tuple(gifts))


def think(view: View, _strategy: str, _rng: Random) -> Work[Move]:
    yield
    return choose(view)


BOTS = Bots(LEVELS, think, advise=lambda view: (choose(view), {}))
