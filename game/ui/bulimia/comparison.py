"""A player's cards beside the coach's, and the reason for the change. The coach and review use it.

Advice speaks only of what a card does in the game and of the chance to win. So no sentence here
gives an order, and none names a card for the player's own pile.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from htpy import Node, div, span, strong, table, tbody, td, th, thead, tr

from game.bulimia.advice.reasons import Reason, Why
from game.bulimia.cards import Card
from game.bulimia.moves import Gifts
from game.bulimia.view import View
from game.ui.bulimia import card_view
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import picture, player_name, unseen

ON_OWN_PILE = {
    Why.SAFER: "go out less often",
    Why.NEARER: "end the turn nearer the target, on average",
    Why.SHELTER: "let others lead for now, and leaders get attacked",
    Why.AHEAD: "end the turn in first place more often",
}
ON_A_RIVAL = {
    Why.KNOCK_OUT: "{card} is more likely to put {name} out.",
    Why.PUSH_AWAY: "{card} sends {name} further from the target, on average.",
    Why.DECOY: "{card} leaves {name} nearer the target, where the attacks go.",
    Why.AHEAD: "With {card}, {name} ends the turn in front less often.",
}


class Column(NamedTuple):
    title: str
    cards: Mapping[int, Card]  # by seat


def by_seat(gifts: Gifts) -> dict[int, Card]:
    return {seat: card for seat, card in enumerate(gifts) if card}


def reason_line(
    edition: Edition, reason: Reason, names: Sequence[str], player: int, who: str
) -> str:
    """The reason as a sentence. `who` is "you", or the player's name."""
    if reason.seat == player:
        return f"With the coach’s cards, {who} would {ON_OWN_PILE[reason.why]}."
    card, name = edition.faces[reason.card].name, isolated(names[reason.seat])
    return ON_A_RIVAL[reason.why].format(card=card, name=name)


def comparison(
    edition: Edition,
    view: View,
    names: Sequence[str],
    columns: Sequence[Column],
    reason: Reason | None = None,
) -> Node:
    """A table of who gets what, with the player first. The reason's row stands out."""

    def cell(seat: int, column: Column) -> Node:
        card = column.cards.get(seat)
        if card is None:
            return td(".same")["no card yet"]
        if column is not columns[0] and card == columns[0].cards.get(seat):
            return td(".same")["the same"]
        return td[div[card_view.miniature(edition, card), span[edition.faces[card].name]]]

    def row(seat: int) -> Node:
        who = span[player_name(names[seat]), " ", strong[view.ladies[seat].weight]]
        matters = reason is not None and reason.seat == seat
        return tr(class_={"matters": matters})[
            th(scope="row")[
                div[picture(edition.portrait(seat)), who], matters and unseen(", the main change")
            ],
            (cell(seat, column) for column in columns),
        ]

    return table(".comparison")[
        thead[tr[th["For"], (th[column.title] for column in columns)]],
        tbody[map(row, view.from_own_seat)],
    ]
