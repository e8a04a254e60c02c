from collections.abc import Sequence

from htpy import Node, h2, section, span

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.ui.bulimia import sheet_view, words
from game.ui.bulimia.course import course
from game.ui.bulimia.edition import InEdition
from game.ui.bulimia.standings import standings
from game.ui.screens.log import Chapter
from game.ui.screens.result import Result
from game.ui.widgets import picture


class CardResult(InEdition, Result[State, Move]):
    def headline(self) -> str:
        return words.verdict(self.edition, self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.edition, self.match.steps, self.names)

    def story(self) -> Node:
        state, edition, names = self.match.state, self.edition, self.record.names
        assert state.outcome
        portraits = (
            span(class_=["portrait", edition.colour(seat)])[
                picture(edition.avatar(seat)), picture("trophy", "trophy")
            ]
            for seat in state.outcome.winners
        )
        return [
            section(".triumph")[portraits, h2[self.headline()]],
            section(".panel")[standings(edition, state.reveals[-1], names)],
            section(".panel")[h2["How it went"], course(edition, state, self.names).view()],
            sheet_view.last_edition(edition, state, names),
        ]
