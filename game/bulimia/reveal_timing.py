"""How long each beat of a reveal is shown, and the beats at which a bot may speak."""

from collections.abc import Iterator

from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.state import Lady, Reveal

ENTRANCE_MS, DUD_MS, CARD_MS, KEPT_MS = 450, 330, 560, 900
SWING_MS, BROKEN_MS, FATAL_MS = 1400, 1500, 2000
RESULT_MS, REACTION_MS = 500, 800  # on top of the card's own time
LONGEST_MS = 27_000

BIG_SWING = 20
REMARKABLE_CHANGE = 25  # how much nearer or further a pile must leave a bot for it to speak


def beat_lengths(reveal: Reveal, bots: tuple[str | None, ...]) -> tuple[float, ...]:
    """Each beat's length in milliseconds, scaled down if the total would pass LONGEST_MS."""
    swing, spoken = biggest_swing(reveal), {beat for beat, _, _ in occasions(reveal, bots)}
    lengths = [
        _beat_length(moment, moment.beat == swing) + REACTION_MS * (moment.beat in spoken)
        for moment in RevealProgress.beats_of(reveal)
    ]
    scale = min(1, LONGEST_MS / sum(lengths))
    return tuple(length * scale for length in lengths)


def biggest_swing(reveal: Reveal) -> int | None:
    """The beat of the card that moves someone furthest, if that is far enough to dwell on."""
    sizes = [abs(it.effect.change) if it.effect else 0 for it in RevealProgress.beats_of(reveal)]
    return sizes.index(max(sizes)) if max(sizes) >= BIG_SWING else None


def occasions(reveal: Reveal, bots: tuple[str | None, ...]) -> Iterator[tuple[int, int, str]]:
    """Each beat at which a bot that is still in may speak, with its seat and the topic."""
    for beat, seat, topic in _occasions(reveal):
        if bots[seat] and RevealProgress(reveal, "piles", beat).ladies[seat].alive:
            yield beat, seat, topic


def _beat_length(moment: RevealProgress, swing: bool) -> int:
    if moment.effect is None:
        return ENTRANCE_MS
    kept = moment.keeps_pacts(moment.cards_shown - 1)
    reasons = {FATAL_MS: moment.is_fatal, BROKEN_MS: kept is False, SWING_MS: swing, KEPT_MS: kept}
    usual = CARD_MS if moment.effect.change else DUD_MS
    length = next((milliseconds for milliseconds, applies in reasons.items() if applies), usual)
    return length + RESULT_MS * moment.pile_is_done


def _occasions(reveal: Reveal) -> Iterator[tuple[int, int, str]]:
    for number, pile in enumerate(reveal.piles):
        end = RevealProgress.at_end_of(reveal, number)
        for card, sender in enumerate(pile.senders if reveal.pacts else ()):
            beat = end.beat - len(pile.senders) + card + 1
            for pact in (pact for pact, kept in end.pacts_on(card) if not kept):
                yield beat, sum(pact.parties) - sender, "betrayed"
                yield beat, sender, "caught"
        worse = pile.after.distance - Lady(pile.before).distance
        if pile.after.alive and abs(worse) >= REMARKABLE_CHANGE:
            yield end.beat, pile.seat, "hit" if worse > 0 else "helped"
