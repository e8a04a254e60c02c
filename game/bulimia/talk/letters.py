"""A turn's press, as it is published."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from game.bulimia.talk.moves import Line, Press, Words


class Letter(NamedTuple):
    author: int | None  # None if anonymous
    words: Words


def stock_keys(letters: Iterable[Letter]) -> set[str]:
    return {letter.words.key for letter in letters if isinstance(letter.words, Line)}


def publish(filed: Sequence[Press], earlier: Iterable[Letter]) -> tuple[Letter, ...]:
    """Signed lines in seat order, then the anonymous, sorted by nothing but what they say."""
    taken = stock_keys(earlier) if filed else set()
    letters = []
    for press in filed:
        words = press.words
        if isinstance(words, Line):
            words = _reworded(words, taken)
            taken.add(words.key)
        letters.append(Letter(press.seat if press.signed else None, words))
    return tuple(sorted(letters, key=lambda it: (it.author is None, it.author, ascii(it.words))))


def _reworded(line: Line, taken: set[str]) -> Line:
    """Two who write in secret may pick one wording. The second gets another for the same stem."""
    if line.key not in taken:
        return line
    keys = (f"{line.stem}.{number}" for number in count())
    return line._replace(key=next(key for key in keys if key not in taken))
