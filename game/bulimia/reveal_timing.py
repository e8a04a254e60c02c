"""The beats of a reveal: what each one shows, and for how long."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.bulimia.history import telling_card, without_card
from game.bulimia.state import Lady, Pile, Reveal
from game.bulimia.view import Public
from game.core.reveal_timing import RevealTiming
from game.core.tuples import with_item

Bots = tuple[str | None, ...]  # by seat: a level, or None for a person

# An ordinary turn.
OTHER_CARDS_MS, CARD_MS, BOT_PILE_MS = 700, 2000, 1500
FATAL_MS, REACTION_MS = 500, 800  # on top of the card's own time

# The finale.
PILE_MS, LAST_CARD_MS = 850, 1500
HELD_MS, HELD_FOR_BOTS_MS = 10_000, 1200  # unless a tap comes first
VERDICT_MS, AWARD_MS = 2300, 2300

AWARDS = 3
REMARKABLE_CHANGE = 25  # how much nearer or further a pile must leave a bot for it to speak

# "others" shows a pile but for one card, "held" waits on that card, and "card" turns it over.
Stage = Literal["others", "held", "card", "verdict", "award"]


class Beat(NamedTuple):
    stage: Stage
    milliseconds: float
    ladies: tuple[Lady, ...]  # counting only the cards that are face up
    pile: Pile
    card: int  # the place in the pile of the card that is turned over last
    award: int = 0  # which one, at that stage


def is_last_turn(reveal: Reveal, turns: int) -> bool:
    """Whether this turn was due to end the game, as everyone knew before it was played."""
    return reveal.turn >= turns


def beats(public: Public, bots: Bots) -> list[Beat]:
    """The beats of the latest reveal, and of the ceremony if the game is over."""
    reveal = public.reveals[-1]
    last_turn = is_last_turn(reveal, public.turns)
    shown = list(_finale(reveal, bots) if last_turn else ordinary_beats(reveal, bots))
    if last_turn or public.outcome:
        shown.append(shown[-1]._replace(stage="verdict", milliseconds=VERDICT_MS))
    if public.outcome:
        award = shown[-1]._replace(stage="award", milliseconds=AWARD_MS)
        shown += [award._replace(award=number) for number in range(AWARDS)]
    return shown


def timing(public: Public, bots: Bots) -> RevealTiming:
    shown = beats(public, bots)
    held = next((number for number, beat in enumerate(shown) if beat.stage == "held"), None)
    return RevealTiming(tuple(beat.milliseconds for beat in shown), held)


def ordinary_beats(reveal: Reveal, bots: Bots) -> Iterator[Beat]:
    """The piles in seat order. A person's lands in two beats, and a bot's in one."""
    ladies = reveal.before
    for pile in reveal.piles:
        card = telling_card(pile)
        if not bots[pile.seat]:
            ladies = with_item(ladies, pile.seat, without_card(pile, card))
            yield Beat("others", OTHER_CARDS_MS, ladies, pile, card)
        ladies = with_item(ladies, pile.seat, pile.after)
        length = BOT_PILE_MS if bots[pile.seat] else CARD_MS
        length += FATAL_MS * (not pile.after.alive)
        length += REACTION_MS * any(occasions(reveal, pile, bots))
        yield Beat("card", length, ladies, pile, card)


def _finale(reveal: Reveal, bots: Bots) -> Iterator[Beat]:
    """Every pile but for its last card, and then the last cards. The nearest to 120 goes last.

    Each beat's pile and length depend only on cards that are face up, so neither tells the ending.
    """
    ladies, last_card, waiting = reveal.before, len(reveal.piles) - 1, []
    for pile in sorted(reveal.piles, key=lambda it: -Lady(it.before).distance):
        if pile.effects[-2].fate:
            ladies = with_item(ladies, pile.seat, pile.after)
            yield Beat("card", LAST_CARD_MS, ladies, pile, telling_card(pile))
        else:
            ladies = with_item(ladies, pile.seat, without_card(pile, last_card))
            waiting.append(pile)
            yield Beat("others", PILE_MS, ladies, pile, last_card)
    waiting.sort(key=lambda it: -ladies[it.seat].distance)
    for pile in waiting:
        if pile is waiting[-1]:
            only_bots = all(bots[it.seat] for it in reveal.piles)
            yield Beat("held", HELD_FOR_BOTS_MS if only_bots else HELD_MS, ladies, pile, last_card)
        ladies = with_item(ladies, pile.seat, pile.after)
        yield Beat("card", LAST_CARD_MS, ladies, pile, last_card)


def occasions(reveal: Reveal, pile: Pile, bots: Bots) -> Iterator[tuple[int, str]]:
    """Each bot that stays in the game and has cause to speak about this pile, with the topic."""
    causes = []
    for promise in reveal.promises:
        for (sender, to), kept in promise.verdicts.items():
            if to == pile.seat and not kept:
                partner = next(seat for seat in promise.parties if seat != sender)
                causes += [(partner, "betrayed"), (sender, "caught")]
    worse = pile.after.distance - Lady(pile.before).distance
    if abs(worse) >= REMARKABLE_CHANGE:
        causes.append((pile.seat, "hit" if worse > 0 else "helped"))
    return ((seat, topic) for seat, topic in causes if bots[seat] and reveal.after[seat].alive)
