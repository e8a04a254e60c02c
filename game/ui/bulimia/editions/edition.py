"""An edition is only words and pictures: one engine and one record serve both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from htpy import Node

from game.bulimia.cards import Card
from game.bulimia.pile import Fate, Verdict
from game.bulimia.state import Lady
from game.core.record import AVATARS
from game.ui.bulimia.editions.gauge import Marker, gauge
from game.ui.bulimia.press.gazette import Gazette
from game.ui.bulimia.press.printer import Wordings


class Face(NamedTuple):
    name: str
    picture: str
    rule: str


class Ending(NamedTuple):
    label: str  # beside a name
    picture: str
    cry: str  # stamped across the reveal
    sentence: str  # with {name}


@dataclass(frozen=True, eq=False)
class Edition:
    id: str
    title: str
    skin: str
    unit: str
    player: str
    emblem: str  # a player's picture is this, and the number of the avatar
    scenery: tuple[str, ...]  # pictures behind the gauge
    families: tuple[str, str, str]  # the cards that add, those that take away, and the specials
    food: str  # what Comfort and Paranoia need
    marks: Mapping[int, str]  # what each number on the gauge means, in a word or two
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
    names: tuple[str, ...]  # for people
    cast: tuple[str, ...]  # the bots' names, by avatar
    wordings: Wordings
    avatars: tuple[int, ...] = tuple(AVATARS)  # by seat, in one match

    def figure(self, weight: int) -> str:
        return f"{weight}{self.unit}"

    def gazette(self, names: Sequence[str]) -> Gazette:
        return Gazette(self.wordings, names, {card: face.name for card, face in self.faces.items()})

    def portrait(self, seat: int, lady: Lady | None = None) -> str:
        if lady and lady.fate:
            return self.endings[lady.fate].picture
        return f"{self.emblem}-{self.avatars[seat]}"

    def colour(self, seat: int) -> str:
        return f"seat-{self.avatars[seat]}"

    def gauge(self, ladies: Sequence[Lady], spotlight: int | None = None) -> Node:
        markers = (
            Marker(
                lady.weight, self.portrait(seat, lady), self.colour(seat), spotlight in (None, seat)
            )
            for seat, lady in enumerate(ladies)
        )
        return gauge(self.scenery, tuple(markers))
