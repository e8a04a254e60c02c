"""A card, at three sizes. Its family shows in its outline as well as in its colour."""

from htpy import Node, small, span, strong

from game.bulimia.cards import FATTENERS, SLIMMERS, Card
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import picture, unseen

FAMILIES = ("up", "down", "special")


def family(card: Card) -> str:
    return "up" if card in FATTENERS else "down" if card in SLIMMERS else "special"


@memoised_view
def face(edition: Edition, card: Card) -> Node:
    """What is printed on a full-sized card."""
    words = edition.faces[card]
    return [
        picture(words.picture),
        strong(".card-name")[words.name],
        " ",
        strong(".number")[words.number],
        " ",
        small[words.condition],
    ]


@memoised_view
def chip(edition: Edition, card: Card) -> Node:
    """A card that fits a lane of the board."""
    words = edition.faces[card]
    return span(class_=f"chip {family(card)}", title=f"{words.name}. {words.rule}")[
        picture(words.picture),
        unseen(f"{words.name} "),
        strong[words.number],
        words.condition and [" ", small[words.condition]],
    ]


@memoised_view
def miniature(edition: Edition, card: Card) -> Node:
    return span(class_=f"mini {family(card)}")[picture(edition.faces[card].picture)]
