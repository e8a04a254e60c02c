"""A card's face. Its family shows in its outline and its badge, as well as in its colour."""

from htpy import Node, fragment, small, span, strong

from game.bulimia.cards import FATTENERS, SLIMMERS, Card
from game.ui.bulimia.editions.edition import Edition, Face
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture

FAMILIES = ("up", "down", "special")


def family(card: Card) -> str:
    return "up" if card in FATTENERS else "down" if card in SLIMMERS else "special"


def face(edition: Edition, card: Card) -> Node:
    return _face(edition.faces[card], FATTENERS.get(card) or SLIMMERS.get(card))


def miniature(edition: Edition, card: Card) -> Node:
    return span(class_=f"mini {family(card)}")[picture(edition.faces[card].picture)]


@memoised_view
def _face(words: Face, size: int | None) -> Node:
    return fragment[
        span(".badge", aria_hidden="true")[size],
        picture(words.picture),
        strong[words.name],
        " ",
        small[words.rule],
    ]
