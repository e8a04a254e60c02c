"""Who has done what to whom, read from the reveals alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.state import Lady, Pile, Reveal
from game.bulimia.talk.pacts import harm


class Gift(NamedTuple):
    """One card that one player sent to another."""

    sender: int
    to: int
    card: Card
    harm: int  # what it would have done on its own: the malice in it
    change: int  # what it did


def gifts(reveals: Iterable[Reveal]) -> Iterator[Gift]:
    for reveal in reveals:
        for pile in reveal.piles:
            for sender, (card, _, change, *_) in zip(pile.senders, pile.effects, strict=True):
                yield Gift(sender, pile.seat, card, harm(pile.before, card), change)


def harm_done(reveals: Iterable[Reveal]) -> Counter[tuple[int, int]]:
    """The total harm of the cards sent to others, by sender and recipient. Help is negative."""
    totals: Counter[tuple[int, int]] = Counter()
    for gift in (it for it in gifts(reveals) if it.sender != it.to):
        totals[gift.sender, gift.to] += gift.harm
    return totals


def fatal_card(pile: Pile) -> tuple[int, Card]:
    """The sender of the card that put a pile's owner out, and the card."""
    cards = zip(pile.senders, pile.effects, strict=True)
    return next((sender, effect.card) for sender, effect in cards if effect.fate)


def fatal_pile(reveals: Sequence[Reveal], seat: int) -> Pile:
    """The pile that put this seat out."""
    piles = (pile for reveal in reveals for pile in reveal.piles)
    return next(pile for pile in piles if pile.seat == seat and pile.after.fate)


def weigh_in(ladies: Sequence[Lady], reveals: Sequence[Reveal]) -> int:
    """The starting weights as one number: a seed that is public, and lasts the whole game."""
    seed = 0
    for lady in reveals[0].before if reveals else ladies:
        seed = (seed * 7919 + lady.weight) % 1_000_003
    return seed
