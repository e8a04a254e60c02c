"""The card game's result screen."""

from collections.abc import Sequence

from htpy import Node, section

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.result.web import web_view
from game.ui.bulimia.table.sheet import last_words
from game.ui.bulimia.table.standings import standings
from game.ui.screens.result import Result
from game.ui.table.log import Chapter


class CardResult(InEdition, Result[State, Move]):
    def headline(self) -> str:
        return words.verdict(self.edition, self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(
            self.edition, self.match.events, self.match.state.turns, self.match.names
        )

    def scores_view(self) -> Node:
        last = self.match.state.reveals[-1]
        return section(".panel")[standings(self.edition, last, self.match.names)]

    def picture_view(self) -> Node:
        state, edition, names = self.match.state, self.edition, self.match.names
        return [
            web_view(edition, state.reveals, names),
            last_words(edition, state, names, self.match.bots),
        ]

    def show_story(self) -> None:
        from game.ui.bulimia.result.story import WholeStory

        self.ui.open(WholeStory(self.ui, self.match))
