"""The page that tells a finished card game in full: its chart, and the last edition."""

from htpy import Node, h2, section

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.core.match import Match
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.result.chart import weight_chart
from game.ui.bulimia.table.sheet import last_edition
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import page, top_bar


class WholeStory(InEdition):
    def __init__(self, ui: Ui, match: Match[State, Move]) -> None:
        super().__init__(ui)
        self.match, self.record, self.avatars = match, match.record, match.record.avatars

    def view(self) -> Node:
        state, edition, names = self.match.state, self.edition, self.match.names
        chart = weight_chart(edition, state, words.names_by_turn(self.match.events, names))
        return [
            top_bar("The whole story"),
            page(
                section(".panel")[h2["How it went"], chart.view()],
                last_edition(edition, state, names),
            ),
        ]
