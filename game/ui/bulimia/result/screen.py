"""The card game's result screen."""

from collections.abc import Sequence

from htpy import Node, h2, section, span

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.result.chart import weight_chart
from game.ui.bulimia.table import sheet as sheet_view
from game.ui.bulimia.table.standings import standings
from game.ui.screens.result import Result
from game.ui.table.log import Chapter
from game.ui.toolkit.widgets import picture


class CardResult(InEdition, Result[State, Move]):
    def headline(self) -> str:
        return words.verdict(self.edition, self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(
            self.edition, self.match.events, self.match.state.turns, self.match.names
        )

    def triumph(self) -> Node:
        state, edition = self.match.state, self.edition
        assert state.outcome
        portraits = (
            span(class_=["portrait", edition.colour(seat)])[
                picture(edition.portrait(seat)), picture("trophy", "trophy")
            ]
            for seat in state.outcome.winners
        )
        return [
            section(".triumph")[portraits, h2[self.headline()]],
            section(".panel")[standings(edition, state.reveals[-1], self.match.names)],
        ]

    def story(self) -> Node:
        state, edition, names = self.match.state, self.edition, self.match.names
        return [
            section(".panel")[
                h2["How it went"],
                weight_chart(edition, state, words.names_by_turn(self.match.events, names)).view(),
            ],
            sheet_view.last_edition(edition, state, names),
        ]
