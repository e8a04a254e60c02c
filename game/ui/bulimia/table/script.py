"""A reveal's beats, with what the bots say on each."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bulimia.bots.temperament import temperament
from game.bulimia.history import weigh_in
from game.bulimia.reveal_timing import Beat, Bots, beats, is_last_turn, occasions, ordinary_beats
from game.bulimia.view import Board
from game.ui.bulimia.press.printer import Phrasebook, Printer


class Reaction(NamedTuple):
    seat: int
    words: str


Script = list[tuple[Beat, Reaction | None]]


def script(board: Board, bots: Bots, book: Phrasebook) -> Script:
    """The latest reveal. No bot says a line twice in a game, and none speaks in the finale."""
    *earlier, reveal = board.reveals
    if is_last_turn(reveal, board.turns):
        return [(beat, None) for beat in beats(board, bots)]
    printer = Printer(book, weigh_in(board.ladies, board.reveals))

    def reactions(beat: Beat) -> Iterator[Reaction]:
        for seat, topic in occasions(beat, bots):
            if words := printer.fresh(f"{temperament(board, seat).voice}.{topic}"):
                yield Reaction(seat, words)

    for beat in (beat for it in earlier for beat in ordinary_beats(it, bots)):
        next(reactions(beat), None)  # uses up the line that was said then
    return [(beat, next(reactions(beat), None)) for beat in beats(board, bots)]
