"""The card game's rules page, in either edition."""

from functools import partial

from htpy import Node, div, h2, h3, li, ol, p, section, small, ul

from game.bulimia.cards import COPIES, Card
from game.ui.bulimia import card_view
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.printed_example import printed_example
from game.ui.screens.rules import rules_page
from game.ui.toolkit.widgets import picture


class CardRules(InEdition):
    def view(self) -> Node:
        return rules_page(self.edition.title, _sections(self.edition), self.edition.rulings)


def _sections(edition: Edition) -> Node:
    player, (adding, taking, _) = edition.player, edition.families
    name = {card: face.name for card, face in edition.faces.items()}
    turn = (
        "You get a secret hand of cards.",
        f"Give one card to every {player} still in, yourself included. With six in, a hand has "
        "six cards; with five or four, five; with three, four; with two, three. A card left "
        "over is not played.",
        f"Each pile is turned over and takes effect in order: {adding.lower()}, then "
        f"{name[Card.PROZAC]}, {name[Card.COMFORT]} and {name[Card.PARANOIA]}, then "
        f"{taking.lower()} from the smallest up, then {name[Card.DOCTORS]}, and last "
        f"{name[Card.MINT]}.",
    )
    return [
        section(".panel.prose")[
            div(".cast")[(picture(edition.portrait(seat)) for seat in range(6))],
            p[edition.premise],
            h2["A turn"],
            ol(".steps")[(li[step] for step in turn)],
            p[edition.dangers],
            h2["The end"],
            p[
                f"After six turns (three in the short game), the {player} nearest 120 wins. "
                "While first place is tied, as 115 is with 125, everyone still in plays "
                "another turn, and any of them may win it."
            ],
            h2["Your hand"],
            p[
                "Tap a card to give it to the player who is lit, or drag it to anyone. The board "
                "shows what it would do alone. Tap a player to take a card back, and hold a card "
                "to read its rule."
            ],
            h2["Promises and letters"],
            p[
                "Tap Talk to offer peace to anyone, person or bot, to team up against a third "
                f"{player}, or to write a letter for the news. You may break a promise, but "
                "everyone will see. A heart on a bot means that it trusts you, and a red mark "
                "that it bears you a grudge."
            ],
        ],
        printed_example(edition),
        section(".panel")[
            h2["The 36 cards"], map(partial(_family, edition), card_view.FAMILIES, edition.families)
        ],
    ]


def _family(edition: Edition, family: str, title: str) -> Node:
    return [
        h3[title],
        ul(".cards")[
            (
                li[
                    div(class_=["card", family])[card_view.face(edition, card)],
                    small[f"{edition.faces[card].rule}. {COPIES[card]} in the deck."],
                ]
                for card in Card
                if card_view.family(card) == family
            )
        ],
    ]
