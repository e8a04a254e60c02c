"""The card game's result screen."""

from collections.abc import Sequence

from htpy import Node, section

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.result.web import web_view
from game.ui.bulimia.table.ceremony import winner_banner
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

    def triumph(self) -> Node:
        state, edition, names = self.match.state, self.edition, self.match.names
        return [
            winner_banner(edition, names, state),
            web_view(edition, state.reveals, names),
            section(".panel")[standings(edition, state.reveals[-1], names)],
        ]

    def story(self) -> Node:
        return last_words(self.edition, self.match.state, self.match.names, self.match.bots)

    def show_story(self) -> None:
        from game.ui.bulimia.result.story import WholeStory

        self.ui.open(WholeStory(self.ui, self.match))
