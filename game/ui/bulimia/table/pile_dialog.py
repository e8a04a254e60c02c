"""The dialog that lists one pile's cards."""

from htpy import Node

from game.bulimia.reveal_progress import RevealProgress
from game.play.seat import Players
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.table.pile import pile_view
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import dialog_title


class PileDialog(InEdition):
    """One pile, itemised as far as it has been turned."""

    dialog = True

    def __init__(self, ui: Ui, players: Players, moment: RevealProgress) -> None:
        super().__init__(ui)
        self.avatars, self.names, self.moment = players.avatars, players.names, moment

    def view(self) -> Node:
        return [dialog_title("Card by card"), pile_view(self.edition, self.moment, self.names)]
