"""The card game's result screen."""

from collections.abc import Sequence

from htpy import Node, div, section, ul

from game.bulimia.moves import Move
from game.bulimia.state import State
from game.bulimia.view import spectator_view
from game.play.seat import Players
from game.ui.bulimia import words
from game.ui.bulimia.board import board_view, crowned, lanes_of
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.news.awards import awards
from game.ui.bulimia.news.turn_news import latest_news
from game.ui.bulimia.result.web import web_view
from game.ui.bulimia.table.ceremony import award_view
from game.ui.bulimia.table.news import news_view
from game.ui.screens.result import Result
from game.ui.table.log import Chapter


class CardResult(InEdition, Result[State, Move]):
    def headline(self) -> str:
        return words.verdict(self.edition, self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        match = self.match
        return words.chapters(self.edition, match.events, match.state.turns, match.names)

    def scores_view(self) -> Node:
        players = Players(self.match.names, self.record.avatars, self.match.bots)
        lanes = crowned(lanes_of(players, self.match.state.ladies))
        return board_view(self.edition, [it._replace(lit=bool(it.marks)) for it in lanes])

    def picture_view(self) -> Node:
        """Who helped and hurt whom, the awards, and the last turn's letters."""
        edition, state = self.edition, self.match.state
        names = words.names_by_turn(self.match.events, self.match.names)[-1]
        book = edition.phrasebook(names)
        given = (award_view(edition, it) for it in awards(book, state.reveals))
        return [
            web_view(edition, state.reveals, self.match.names),
            div(".stack")[
                section(".panel", aria_label="Awards")[ul(".awards")[given]],
                news_view(edition, latest_news(book, spectator_view(state, self.record))),
            ],
        ]
