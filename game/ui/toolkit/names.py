"""Keeps a name apart from the sentence round it, and away from a browser's translator."""

import re
from collections.abc import Iterable

START, END = "\u2068", "\u2069"  # Unicode's marks for text that has a direction of its own
NAME = re.compile(f"{START}([^{START}{END}]*){END}")
TEXT_WITH_A_NAME = re.compile(f"(<(?!textarea|option)[^>]*>)([^<{START}]*{START}[^<]*)")


def isolated(name: str) -> str:
    """A name for use in a sentence, marked so that a right-to-left one cannot reorder the rest."""
    return f"{START}{name}{END}"


def in_sentences(names: Iterable[str]) -> tuple[str, ...]:
    """The names, each `isolated` for use in a sentence."""
    return tuple(map(isolated, names))


def unmarked(text: str) -> str:
    """The text without the marks that plain text has no need of: those round names in ASCII."""
    return NAME.sub(lambda name: name[1] if name[1].isascii() else name[0], text)


def with_names_kept(html: str) -> str:
    """The HTML with each `isolated` name in an element that translators leave alone.

    Its sentence gets an element too, so that it stays one box in a flex or grid layout.
    """

    def sentence(text: re.Match[str]) -> str:
        words = NAME.sub(r'<bdi translate="no">\1</bdi>', text[2])
        return f"{text[1]}<with-names>{words}</with-names>"

    return unmarked(TEXT_WITH_A_NAME.sub(sentence, html)) if START in html else html
