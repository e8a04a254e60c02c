"""An edition is only words and pictures: one engine and one record serve both."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple, cast

from htpy import Node

from game.bulimia.cards import Card
from game.bulimia.pile import Fate, Verdict
from game.bulimia.state import Lady
from game.ui.bulimia.press import Gazette
from game.ui.screen import Screen


class Face(NamedTuple):
    name: str
    picture: str
    rule: str


class Ending(NamedTuple):
    label: str  # beside a name
    picture: str
    cry: str  # stamped across the reveal
    sentence: str  # with {name}


@dataclass(frozen=True)
class Edition:
    id: str
    title: str
    skin: str
    unit: str
    player: str
    emblem: str  # each seat's picture is this, and its number
    gauge: Callable[[Sequence[Lady], int | None], Node]  # everybody, and the seat in the spotlight
    families: tuple[str, str, str]  # the cards that add, those that take away, and the specials
    faces: Mapping[Card, Face]
    # What a card did, by its verdict; a key without a card serves the rest. May use {before}.
    explanations: Mapping[tuple[Card | None, Verdict], str]
    endings: Mapping[Fate, Ending]
    opening: str  # what the first figures are called
    conferring: str
    no_survivor: str
    sole_survivor: str  # with {name}
    premise: str
    dangers: str
    rulings: tuple[str, ...]
    names: tuple[str, ...]

    def figure(self, weight: int) -> str:
        return f"{weight}{self.unit}"

    def gazette(self, names: Sequence[str]) -> Gazette:
        return Gazette(self.id, names, {card: face.name for card, face in self.faces.items()})

    def avatar(self, seat: int, lady: Lady | None = None) -> str:
        return self.endings[lady.fate].picture if lady and lady.fate else f"{self.emblem}-{seat}"


def edition_named(name: str) -> Edition:
    module = import_module(f"game.ui.bulimia.editions.{name.replace('-', '_')}")
    return cast(Edition, module.EDITION)


class InEdition(Screen):
    """A screen that follows the edition, even if it is changed in mid-game."""

    @property
    def edition(self) -> Edition:
        return edition_named(self.app.settings.edition or "hot-air")

    @property
    def skin(self) -> str:
        return self.edition.skin
