"""An edition is only words and pictures: one engine and one record serve both."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.bulimia.state import Lady
from game.core import data
from game.core.record import AVATARS
from game.core.typed_json import from_json
from game.ui.bulimia.news.printer import Phrasebook, Wordings

FOLDER = "ui/bulimia/editions"


class Face(NamedTuple):
    name: str
    picture: str
    number: str  # such as "+5" or "×2"
    condition: str  # a word or two, or none
    rule: str


class FateWords(NamedTuple):
    picture: str
    cry: str  # stamped across the reveal
    sentence: str  # with {name}


@dataclass(frozen=True, eq=False)
class Edition:
    title: str
    gives_advice: bool  # the original never recommends a card
    skin: str
    unit: str
    player: str
    emblem: str  # a player's picture is this, and the number of the avatar
    scenery: tuple[str, ...]  # pictures behind the board
    families: tuple[str, str, str]  # the cards that add, those that take away, and the specials
    faces: Mapping[str, Face]  # by card
    explanations: Mapping[str, str]  # by "card.verdict", or else by verdict. May use {before}
    endings: Mapping[str, FateWords]  # by fate
    moved_nearer: str  # with {sender} and {who}. The original calls no card a help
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

    def phrasebook(self, names: tuple[str, ...]) -> Phrasebook:
        return _phrasebook(self, names)

    def portrait(self, seat: int, lady: Lady | None = None) -> str:
        if lady and lady.fate:
            return self.endings[lady.fate].picture
        return f"{self.emblem}-{self.avatars[seat]}"

    def colour(self, seat: int) -> str:
        return f"seat-{self.avatars[seat]}"


@cache
def load_edition(name: str) -> Edition:
    wordings = data.read_json(f"{FOLDER}/facts.json")
    for file in ("jokes", "letters", "voices"):
        wordings |= data.read_json(f"{FOLDER}/{name}/{file}.json")
    cards = data.read_json(f"{FOLDER}/{name}/cards.json")
    edition: Edition = from_json(Edition, {**cards, "wordings": wordings})
    return edition


@lru_cache(8)
def _phrasebook(edition: Edition, names: tuple[str, ...]) -> Phrasebook:
    """The same object for the same names, so that what is printed from it can be cached."""
    card_names = {card: face.name for card, face in edition.faces.items()}
    return Phrasebook(edition.wordings, names, card_names)
