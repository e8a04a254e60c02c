"""Fills in an edition's wordings, and never uses the same one twice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.bulimia.cards import Card
from game.bulimia.talk.moves import Line, Words
from game.core.text import plain
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted, listed

Wordings = Mapping[str, tuple[str, ...]]  # by stem

# Slots that hold a seat, or several. Any other but `card` holds a figure.
SEAT_SLOTS = ("who", "other", "target")
Slot = int | tuple[int, ...] | Card | None


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """An edition's wordings, and this match's names to put in them."""

    wordings: Wordings
    names: Sequence[str]
    card_names: Mapping[str, str]

    def fixed(self, stem: str, **slots: Slot) -> str:
        """The filled-in text of a stem with only one wording, such as a label."""
        return self.fill(self.wordings[stem][0], **slots)

    def fill(self, wording: str, **slots: Slot) -> str:
        given = {slot: self._spell(slot, it) for slot, it in slots.items() if it is not None}
        return wording.format_map(given)

    def quote(self, words: Words) -> str:
        """The text of a letter. A stock line that this release lacks is printed as illegible."""
        if not isinstance(words, Line):
            return plain(words)
        numbered = enumerate(self.wordings.get(words.stem, ()))
        try:
            wording = {f"{words.stem}.{number}": it for number, it in numbered}[words.key]
            return self.fill(wording, who=words.about, card=words.card)
        except KeyError:
            illegible = self.wordings["illegible"]
            return illegible[sum(words.key.encode()) % len(illegible)]

    def _spell(self, slot: str, value: int | tuple[int, ...] | Card) -> str:
        if isinstance(value, Card):
            return f"the {self.card_names[value]}"
        if slot == "cards" and isinstance(value, int):
            return counted(value, "card")
        if slot not in SEAT_SLOTS:
            return str(value)
        seats = value if isinstance(value, tuple) else (value,)
        return listed(isolated(plain(self.names[seat])) for seat in seats)


class Printer:
    """Works through each stem's wordings in turn, from a place that the seed picks."""

    def __init__(self, book: Phrasebook, seed: int) -> None:
        self.book = book
        self.seed = seed
        self.used: Counter[str] = Counter()

    def has(self, stem: str) -> bool:
        """Whether the stem has a wording that is not yet used."""
        return self.used[stem] < len(self.book.wordings[stem])

    def fresh(self, *stems: str, **slots: Slot) -> str:
        """The next unused wording of the first of these stems that has one. Empty if none has."""
        for stem in filter(self.has, stems):
            wordings = self.book.wordings[stem]
            start = self.seed * sum(stem.encode()) % 10_007
            wording = wordings[(start + self.used[stem]) % len(wordings)]
            self.used[stem] += 1
            return self.book.fill(wording, **slots)
        return ""
