"""The reveal's timing, and what the bots say during it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bulimia.bots.temperament import temperament
from game.bulimia.history import weigh_in
from game.bulimia.state import Lady, Reveal
from game.bulimia.view import Board
from game.ui.bulimia.press.printer import Phrasebook, Printer
from game.ui.bulimia.table.progress import RevealProgress

ENTRANCE_MS, DUD_MS, CARD_MS, KEPT_MS = 450, 330, 560, 900
SWING_MS, BROKEN_MS, FATAL_MS = 1400, 1500, 2000
RESULT_MS, REACTION_MS = 500, 800  # on top of the card's own time
LONGEST_MS = 27_000
BIG_SWING = 20
WORTH_A_WORD = 25  # how much nearer or further a pile must leave a bot


class Reaction(NamedTuple):
    seat: int
    words: str


class Beat(NamedTuple):
    milliseconds: float
    big: bool  # the turn's largest swing
    reaction: Reaction | None


def script(board: Board, bots: tuple[str | None, ...], book: Phrasebook) -> list[Beat]:
    """Of the latest reveal, by beat. No bot says a line twice in a game."""
    printer, reveal = Printer(book, weigh_in(board.ladies, board.reveals)), board.reveals[-1]
    *_, reactions = (_reactions(it, board, bots, printer) for it in board.reveals)
    moments = RevealProgress.beats_of(reveal)
    sizes = [abs(it.effect.change) if it.effect else 0 for it in moments]
    swing = sizes.index(max(sizes)) if max(sizes) >= BIG_SWING else None
    holds = [_hold(it, it.beat == swing) + REACTION_MS * (it.beat in reactions) for it in moments]
    squeeze = min(1, LONGEST_MS / sum(holds))
    return [
        Beat(hold * squeeze, beat == swing, reactions.get(beat)) for beat, hold in enumerate(holds)
    ]


def _hold(moment: RevealProgress, swing: bool) -> int:
    if moment.effect is None:
        return ENTRANCE_MS
    kept = moment.kept_her_word(moment.cards_shown - 1)
    reasons = {FATAL_MS: moment.is_fatal, BROKEN_MS: kept is False, SWING_MS: swing, KEPT_MS: kept}
    usual = CARD_MS if moment.effect.change else DUD_MS
    return (
        next((ms for ms, true in reasons.items() if true), usual) + RESULT_MS * moment.pile_is_done
    )


def _reactions(
    reveal: Reveal, board: Board, bots: tuple[str | None, ...], printer: Printer
) -> dict[int, Reaction]:
    said: dict[int, Reaction] = {}
    for beat, seat, topic in _occasions(reveal):
        still_in = RevealProgress(reveal, "piles", beat).ladies[seat].alive
        speaks = bots[seat] and still_in and beat not in said
        if speaks and (words := printer.fresh(f"{temperament(board, seat).voice}.{topic}")):
            said[beat] = Reaction(seat, words)
    return said


def _occasions(reveal: Reveal) -> Iterator[tuple[int, int, str]]:
    """A beat, who might speak at it, and of what."""
    for number, pile in enumerate(reveal.piles):
        end = RevealProgress.at_end_of(reveal, number)
        for card, sender in enumerate(pile.senders if reveal.pacts else ()):
            beat = end.beat - len(pile.senders) + card + 1
            for pact in (pact for pact, kept in end.pacts_on(card) if not kept):
                yield beat, sum(pact.parties) - sender, "betrayed"
                yield beat, sender, "caught"
        worse = pile.after.distance - Lady(pile.before).distance
        if pile.after.alive and abs(worse) >= WORTH_A_WORD:
            yield end.beat, pile.seat, "hit" if worse > 0 else "helped"
