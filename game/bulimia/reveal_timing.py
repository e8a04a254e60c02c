"""The beats of a reveal: what each one shows, and for how long."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.state import Lady, Reveal
from game.bulimia.view import Public
from game.core.reveal_timing import RevealTiming

Bots = tuple[str | None, ...]  # by seat: a level, or None for a person

# An ordinary turn.
ENTRANCE_MS, DUD_MS, CARD_MS, KEPT_MS = 450, 330, 560, 900
SWING_MS, BROKEN_MS, FATAL_MS = 1400, 1500, 2000
RESULT_MS, REACTION_MS = 500, 800  # on top of the card's own time
BOT_PILE_MS = 1500
LONGEST_MS = 27_000

# The finale.
OPENING_MS, PILE_MS, SORTING_MS, LAST_CARD_MS = 500, 850, 900, 1300
HELD_MS, HELD_FOR_BOTS_MS = 10_000, 1200  # unless a tap comes first
DECIDER_MS, VERDICT_MS, AWARD_MS = 1600, 2300, 2300
AWARDS = 3

BIG_SWING = 20
REMARKABLE_CHANGE = 25  # how much nearer or further a pile must leave a bot for it to speak


class Beat(NamedTuple):
    moment: RevealProgress
    milliseconds: float
    new_cards: int = 0  # of the moment's pile, which land on this beat
    big: bool = False  # the last of them is the turn's largest swing
    award: int = 0  # which one, at that stage

    @property
    def landing(self) -> range:
        """The places in the pile of the new cards."""
        return range(self.moment.cards_shown - self.new_cards, self.moment.cards_shown)

    @property
    def is_fatal(self) -> bool:
        """Whether one of the new cards puts the pile's owner out."""
        earlier = self.moment.pile.effects[: self.landing.start]
        return not self.moment.lady.alive and not any(effect.fate for effect in earlier)


def is_last_turn(reveal: Reveal, turns: int) -> bool:
    """Whether this turn was due to end the game, as everyone knew before it was played."""
    return reveal.turn >= turns


def beats(board: Public, bots: Bots) -> list[Beat]:
    """The beats of the latest reveal, and of the ceremony if the game is over."""
    reveal = board.reveals[-1]
    last_turn = is_last_turn(reveal, board.turns)
    shown = list(_finale(reveal, bots)) if last_turn else ordinary_beats(reveal, bots)
    end = shown[-1].moment
    if last_turn or board.outcome:
        shown.append(Beat(replace(end, stage="verdict"), VERDICT_MS))
    if board.outcome:
        shown += [Beat(replace(end, stage="award"), AWARD_MS, award=n) for n in range(AWARDS)]
    return shown


def timing(board: Public, bots: Bots) -> RevealTiming:
    shown = beats(board, bots)
    held = next((n for n, beat in enumerate(shown) if beat.moment.stage == "held"), None)
    return RevealTiming(tuple(beat.milliseconds for beat in shown), held)


def _finale(reveal: Reveal, bots: Bots) -> Iterator[Beat]:
    """Every pile but for its last card, and then the last cards. The nearest to 120 goes last.

    Each beat's pile and length depend only on cards that are face up, so neither tells the ending.
    """
    moment = RevealProgress(reveal, "piles")
    yield Beat(moment, OPENING_MS)
    for place in _furthest_first(moment):
        effects = reveal.piles[place].effects
        cards = len(effects) if effects[-2].fate else len(effects) - 1
        moment = moment.turned(place, cards)
        yield Beat(moment, PILE_MS, cards)
    waiting = [it for it in _furthest_first(moment) if not moment.of_pile(it).pile_is_done]
    if not waiting:
        return
    *others, last = waiting
    moment, cards = replace(moment, stage="last-cards"), len(reveal.piles)
    yield Beat(moment, SORTING_MS)
    for place in others:
        moment = moment.turned(place, cards)
        yield Beat(moment, LAST_CARD_MS, 1)
    only_bots = all(bots[pile.seat] for pile in reveal.piles)
    yield Beat(
        replace(moment, stage="held", place=last), HELD_FOR_BOTS_MS if only_bots else HELD_MS
    )
    yield Beat(replace(moment.turned(last, cards), stage="decider"), DECIDER_MS, 1)


def _furthest_first(moment: RevealProgress) -> list[int]:
    """The places of the piles, by where their owners stand at that moment."""
    places = range(len(moment.reveal.piles))
    return sorted(places, key=lambda it: moment.of_pile(it).lady.distance)[::-1]


def ordinary_beats(reveal: Reveal, bots: Bots) -> list[Beat]:
    """The piles in seat order, with every beat shortened alike if they would pass LONGEST_MS."""
    moment, swing = RevealProgress(reveal, "piles"), _biggest_swing(reveal)
    shown: list[Beat] = []
    for place, pile in enumerate(reveal.piles):
        moment = moment.of_pile(place)
        for cards in _stops(moment, bots):
            before, moment = moment.cards_shown, moment.turned(place, cards)
            beat = Beat(moment, 0, cards - before, big=(place, cards) == swing)
            length = _bot_length(beat) if bots[pile.seat] else _person_length(beat)
            speaks = any(occasions(beat, bots))
            shown.append(beat._replace(milliseconds=length + REACTION_MS * speaks))
    scale = min(1, LONGEST_MS / sum(beat.milliseconds for beat in shown))
    return [beat._replace(milliseconds=beat.milliseconds * scale) for beat in shown]


def _stops(moment: RevealProgress, bots: Bots) -> Iterator[int]:
    """The numbers of cards face up at which a pile pauses.

    A person's pauses at each. A bot's lands at once, but for a broken pact that a person made.
    """
    size = len(moment.pile.effects)
    if not bots[moment.pile.seat]:
        yield from range(size)
    else:
        for card in range(size - 1):
            broken = (pact for pact, kept in moment.pacts_on(card) if not kept)
            if any(not bots[seat] for pact in broken for seat in pact.parties):
                yield card + 1
    yield size


def _biggest_swing(reveal: Reveal) -> tuple[int, int] | None:
    """The card that moves someone furthest, if that is far enough to dwell on.

    It is given as its pile's place, and the number of cards face up once it has landed.
    """
    sizes = {
        (place, cards): abs(effect.change)
        for place, pile in enumerate(reveal.piles)
        for cards, effect in enumerate(pile.effects, start=1)
    }
    biggest = max(sizes, key=sizes.__getitem__)
    return biggest if sizes[biggest] >= BIG_SWING else None


def _bot_length(beat: Beat) -> int:
    return BOT_PILE_MS + RESULT_MS * beat.is_fatal


def _person_length(beat: Beat) -> int:
    moment = beat.moment
    if moment.effect is None:
        return ENTRANCE_MS
    kept = moment.keeps_pacts(moment.cards_shown - 1)
    reasons = {FATAL_MS: beat.is_fatal, BROKEN_MS: kept is False, SWING_MS: beat.big, KEPT_MS: kept}
    usual = CARD_MS if moment.effect.change else DUD_MS
    length = next((milliseconds for milliseconds, applies in reasons.items() if applies), usual)
    return length + RESULT_MS * moment.pile_is_done


def occasions(beat: Beat, bots: Bots) -> Iterator[tuple[int, str]]:
    """Each bot that is still in and has cause to speak on this beat, with the topic."""
    for seat, topic in _causes(beat):
        if bots[seat] and beat.moment.ladies[seat].alive:
            yield seat, topic


def _causes(beat: Beat) -> Iterator[tuple[int, str]]:
    moment, pile = beat.moment, beat.moment.pile
    for card in beat.landing:
        for pact in (pact for pact, kept in moment.pacts_on(card) if not kept):
            yield pact.parties[pact.parties[0] == pile.senders[card]], "betrayed"
            yield pile.senders[card], "caught"
    worse = pile.after.distance - Lady(pile.before).distance
    if moment.pile_is_done and abs(worse) >= REMARKABLE_CHANGE:
        yield pile.seat, "hit" if worse > 0 else "helped"
