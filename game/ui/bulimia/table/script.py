"""What the bots say during a reveal, and which of its cards is shown large."""

from typing import NamedTuple

from game.bulimia.bots.temperament import temperament
from game.bulimia.history import weigh_in
from game.bulimia.reveal_progress import RevealProgress
from game.bulimia.reveal_timing import biggest_swing, occasions
from game.bulimia.state import Reveal
from game.bulimia.view import Board
from game.ui.bulimia.press.printer import Phrasebook, Printer


class Reaction(NamedTuple):
    seat: int
    words: str


class Beat(NamedTuple):
    big: bool  # the turn's largest swing
    reaction: Reaction | None


def script(board: Board, bots: tuple[str | None, ...], book: Phrasebook) -> list[Beat]:
    """The beats of the latest reveal. No bot says a line twice in a game."""
    printer, reveal = Printer(book, weigh_in(board.ladies, board.reveals)), board.reveals[-1]
    *_, reactions = (_reactions(it, board, bots, printer) for it in board.reveals)
    swing = biggest_swing(reveal)
    return [
        Beat(it.beat == swing, reactions.get(it.beat)) for it in RevealProgress.beats_of(reveal)
    ]


def _reactions(
    reveal: Reveal, board: Board, bots: tuple[str | None, ...], printer: Printer
) -> dict[int, Reaction]:
    said: dict[int, Reaction] = {}
    for beat, seat, topic in occasions(reveal, bots):
        stem = f"{temperament(board, seat).voice}.{topic}"
        if beat not in said and (words := printer.fresh(stem)):
            said[beat] = Reaction(seat, words)
    return said
