"""The moves of table talk, and how a record writes them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.bulimia.cards import ORDER, Card
from game.core import limits
from game.core.errors import MalformedError
from game.core.record import Notation
from game.core.values import expect, expect_field, expect_one_of, expect_text, quote


class Line(NamedTuple):
    """A stock line, which each edition puts into its own words."""

    key: str  # a stem and a number, such as "leader.3"
    about: int | None = None
    card: Card | None = None

    @property
    def stem(self) -> str:
        return self.key.rpartition(".")[0]


Words = str | Line  # the player's own, or from stock


@dataclass(frozen=True)
class Offer:
    """A truce, or with a target, a plot against that third lady. It is for this turn only."""

    seat: int
    to: int
    target: int | None = None


@dataclass(frozen=True)
class Answer:
    seat: int
    to: int  # who made the offer
    accept: bool


@dataclass(frozen=True)
class SendLetter:
    """A line to be published with this turn's results."""

    seat: int | None  # None once the game has forgotten who wrote an anonymous line
    words: Words
    signed: bool = True


@dataclass(frozen=True)
class Heckle:
    """A signed line from the dead, published at once. It is also its own event."""

    seat: int
    words: Words


Talk = Offer | Answer | SendLetter | Heckle


def read(notation: Notation) -> Talk:
    match notation:
        case ["truce", seat, to]:
            return Offer(_seat(seat), _seat(to))
        case ["plot", seat, to, target]:
            return Offer(_seat(seat), _seat(to), _seat(target))
        case ["accept" | "refuse" as answer, seat, to]:
            return Answer(_seat(seat), _seat(to), accept=answer == "accept")
        case ["leak", None, words]:
            return SendLetter(None, _read_words(words), signed=False)
        case ["press" | "leak" as kind, seat, words]:
            return SendLetter(_seat(seat), _read_words(words), signed=kind == "press")
        case ["heckle", seat, words]:
            return Heckle(_seat(seat), _read_words(words))
    raise MalformedError(f"unknown move {quote(notation)}")


def write(move: Talk) -> Notation:
    match move:
        case Offer(seat, to, target):
            return ["truce", seat, to] if target is None else ["plot", seat, to, target]
        case Answer(seat, to, accept):
            return ["accept" if accept else "refuse", seat, to]
        case SendLetter(seat, words, signed):
            return ["press" if signed else "leak", seat, _write_words(words)]
        case Heckle(seat, words):
            return ["heckle", seat, _write_words(words)]


def _seat(value: object) -> int:
    return expect(value, int, "a seat")


def _read_words(value: object) -> Words:
    if not isinstance(value, dict):
        return expect_text(value, limits.LETTER_LENGTH, "a letter")
    return Line(
        expect_text(expect_field(value, "line", str), limits.NAME_LENGTH, '"line"'),
        _seat(value["about"]) if "about" in value else None,
        Card(expect_one_of(value["card"], ORDER, "card")) if "card" in value else None,
    )


def _write_words(words: Words) -> str | dict[str, Any]:
    if isinstance(words, str):
        return words
    fields = {"line": words.key, "about": words.about, "card": words.card and words.card.value}
    return {name: value for name, value in fields.items() if value is not None}
