"""A turn's letters, as they are published."""

from collections.abc import Iterable
from typing import NamedTuple

from game.bulimia.talk.moves import Line, SendLetter, Words


class Letter(NamedTuple):
    author: int | None  # None if anonymous
    words: Words


def stock_keys(letters: Iterable[Letter]) -> set[str]:
    return {letter.words.key for letter in letters if isinstance(letter.words, Line)}


def publish(filed: Iterable[SendLetter]) -> tuple[Letter, ...]:
    """Signed lines in seat order, then the anonymous, sorted by nothing but what they say."""
    letters = (Letter(letter.seat if letter.signed else None, letter.words) for letter in filed)
    return tuple(sorted(letters, key=lambda it: (it.author is None, it.author, ascii(it.words))))
