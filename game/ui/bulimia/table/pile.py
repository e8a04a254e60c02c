"""One pile, card by card."""

from collections.abc import Sequence

from htpy import Node, li, ol, small, span, strong

from game.bulimia.history import keeps_promises, telling_card
from game.bulimia.state import Pile, Reveal
from game.play.seat import Players
from game.ui.bulimia import card_view, words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import signed
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import dialog_title, picture, player_name, unseen


class PileDialog(InEdition):
    dialog = True

    def __init__(self, ui: Ui, players: Players, reveal: Reveal, seat: int) -> None:
        super().__init__(ui)
        self.avatars, self.names, self.reveal = players.avatars, players.names, reveal
        self.pile = next(pile for pile in reveal.piles if pile.seat == seat)

    def view(self) -> Node:
        name, pile = isolated(self.names[self.pile.seat]), self.pile
        return [
            dialog_title(f"{name}: {pile.before} → {pile.after.weight}"),
            pile_view(self.edition, self.reveal, pile, self.names),
        ]


def pile_view(edition: Edition, reveal: Reveal, pile: Pile, names: Sequence[str]) -> Node:
    telling = telling_card(pile)

    def row(place: int) -> Node:
        effect, sender = pile.effects[place], pile.senders[place]
        return li(class_={"telling": place == telling})[
            picture(edition.portrait(sender)),
            span(".what")[
                strong["Kept" if sender == pile.seat else player_name(names[sender])],
                small[edition.faces[effect.card].name, " ", words.explain(edition, effect)],
            ],
            promise_mark(keeps_promises(reveal, sender, pile.seat)),
            card_view.miniature(edition, effect.card),
            strong(".change")[signed(effect.change)],
        ]

    return ol(".pile")[map(row, range(len(pile.effects)))]


def promise_mark(kept: bool | None) -> Node:
    """The mark on a card that kept or broke a promise."""
    if kept is None:
        return None
    label = "Promise kept" if kept else "Promise broken"
    return [picture("handshake" if kept else "dagger", "mark"), unseen(label)]
