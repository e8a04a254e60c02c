"""Who has done what to whom, read from the reveals alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.bulimia.cards import Card
from game.bulimia.pile import Verdict
from game.bulimia.state import Lady, Pile, Reveal
from game.bulimia.talk.promises import harm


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


def telling_card(pile: Pile) -> int:
    """The place in a pile of the card that mattered.

    It is the fatal card, or else the rival's card that did most to leave the pile's owner further
    from the ideal, or nearer if that is how she ended. Her own counts only if no rival's did so.
    """
    way = -1 if pile.after.distance < Lady(pile.before).distance else 1

    def importance(place: int) -> tuple[bool, bool, bool, int, int]:
        effect = pile.effects[place]
        is_fatal = bool(effect.fate) and effect.verdict is Verdict.WORKED
        share = way * (pile.after.distance - without_card(pile, place).distance)
        is_culprit = bool(effect.change) and share >= 0 and pile.senders[place] != pile.seat
        return is_fatal, is_culprit, bool(effect.change), share, abs(effect.change)

    return max(range(len(pile.effects)), key=importance)


def without_card(pile: Pile, place: int) -> Lady:
    """The pile's owner, moved by all of its cards but that one."""
    return Lady(pile.after.weight - pile.effects[place].change)


def keeps_promises(reveal: Reveal, sender: int, to: int) -> bool | None:
    """Whether that card kept every promise that applied to it. None if none applied."""
    verdicts = [it.verdicts[sender, to] for it in reveal.promises if (sender, to) in it.verdicts]
    return all(verdicts) if verdicts else None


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
