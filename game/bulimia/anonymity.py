"""Taking the writers of anonymous lines out of a game's moves.

These work on moves as a record writes them, which may be unchecked and so may hold anything.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from game.core.record import Moves, Notation, canonical


def forget_writers(moves: Moves) -> Moves:
    """The same game, with nothing to tell who wrote its anonymous lines.

    Each line loses its seat, and moves up to its turn's deal in the order of its words. If any is
    a stock line, that deal's hands are sorted: their order chose the lines that a seat was offered.
    """
    return tuple(move for turn in _turns(moves) for move in _without_writers(turn))


def includes(whole: Moves, part: Moves) -> bool:
    """Whether `part` is all or the start of `whole`, where one has had its writers removed."""
    if whole[:1] != part[:1] or not any(_is_leak(it) and it[1] is None for it in (*whole, *part)):
        return False
    outline = _outline(part)
    turns = zip_longest(_turns(whole), _turns(part), fillvalue=())
    return _outline(whole)[: len(outline)] == outline and all(
        _anonymous_words(of_part) <= _anonymous_words(of_whole) for of_whole, of_part in turns
    )


def _turns(moves: Moves) -> Iterator[Moves]:
    """The moves before the first deal, and then those from each deal to the next."""
    deals = [number for number, move in enumerate(moves) if _is_deal(move)]
    return (moves[start:end] for start, end in zip([0, *deals], [*deals, len(moves)], strict=True))


def _without_writers(turn: Moves) -> Moves:
    lines = sorted((move[2] for move in turn if _is_leak(move)), key=canonical)
    if not (lines and _is_deal(turn[0])):
        return turn
    deal, *others = (move for move in turn if not _is_leak(move))
    if any(isinstance(words, dict) for words in lines):
        deal = _with_sorted_hands(deal)
    return (deal, *(["leak", None, words] for words in lines), *others)


def _outline(moves: Moves) -> list[Notation]:
    """The moves without anonymous lines and with sorted hands: what `forget_writers` keeps."""
    return [_with_sorted_hands(it) if _is_deal(it) else it for it in moves if not _is_leak(it)]


def _anonymous_words(turn: Moves) -> Counter[str]:
    return Counter(canonical(move[2]) for move in turn if _is_leak(move))


def _with_sorted_hands(deal: Notation) -> Notation:
    return [sorted(hand, key=str) if isinstance(hand, list) else hand for hand in deal]


def _is_deal(move: object) -> bool:
    return isinstance(move, list) and move[:1] == ["deal"]


def _is_leak(move: object) -> bool:
    return isinstance(move, list) and len(move) == 3 and move[0] == "leak"
