"""The review of a card game: each turn on the board, and one player's pile and costliest hand."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, button, div, h2, p, section, span, strong

from game.bulimia.advice.review import PlayedHand, costliest_hand, turning_point
from game.bulimia.bots.choices import Choice
from game.bulimia.moves import Move
from game.bulimia.state import State, leaders
from game.core.match import Match
from game.play.scheduler import Job
from game.play.seat import Players
from game.ui.app import App
from game.ui.bulimia import card_view, words
from game.ui.bulimia.board import board_view, crowned, lanes_of
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hint_words import reason_for
from game.ui.bulimia.table.pile import pile_view
from game.ui.screens.replay import Replay
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import flag, icon, picture, unseen


class CardReview(InEdition, Replay[State, Move]):
    """Each stop is a turn. It opens at the turning point, with the first person chosen."""

    layout = "board-page"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match, len(match.state.reveals))
        self.names_by_turn = words.names_by_turn(match.events, match.names)
        self.stop = self.turning_stop = turning_point(match.state) - 1
        self.chosen = match.bots.index(None) if None in match.bots else 0
        self.costliest: dict[int, PlayedHand | None] = {}  # by seat, once worked out

    def choose(self, seat: int) -> None:
        self.chosen = seat

    def job(self) -> Job[PlayedHand | None] | None:
        if self.chosen in self.costliest or not self.edition.gives_advice:
            return None
        work = partial(costliest_hand, self.match, self.chosen)
        return Job(self.chosen, work, partial(self.costliest.__setitem__, self.chosen))

    def chapters(self) -> Sequence[Chapter]:
        match = self.match
        return words.chapters(self.edition, match.events, match.state.turns, match.names)

    def caption(self) -> str:
        return words.turn_title(self.stop + 1, self.match.state.turns)

    def stop_view(self) -> Node:
        edition, reveal = self.edition, self.match.state.reveals[self.stop]
        names = self.names_by_turn[self.stop]
        players = Players(names, self.record.avatars, self.match.bots)
        lanes = [
            lane._replace(lit=seat == self.chosen, on_tap="choose")
            for seat, lane in enumerate(crowned(lanes_of(players, reveal.after, reveal.before)))
        ]
        title = h2[f"Cards for {isolated(names[self.chosen])}"]
        piles = (it for it in reveal.piles if it.seat == self.chosen)
        return [
            board_view(edition, lanes),
            div(".stack")[
                h2(".call")[self.caption()],
                self._turning_point_button(),
                edition.gives_advice and section("#costliest.panel")[self._costliest_view()],
                (section(".panel")[title, pile_view(edition, reveal, it, names)] for it in piles),
            ],
        ]

    def _turning_point_button(self) -> Node:
        stop, front = self.turning_stop, leaders(self.match.state.ladies)
        text = f"Turn {stop + 1}: everyone is out."
        if front:
            text = f"Turn {stop + 1}: {self.names[front[0]]} takes the lead for good."
        return button(
            ".button.turning-point", tap("go_to", stop), aria_pressed=flag(stop == self.stop)
        )[icon("star"), span[unseen("Turning point. "), text]]

    def _costliest_view(self) -> Node:
        name = self.names[self.chosen]
        if self.chosen not in self.costliest:
            return p[f"Looking at {name}’s hands…"]
        if (hand := self.costliest[self.chosen]) is None:
            return p[f"Hint has nothing better for any of {name}’s hands."]
        edition, view = self.edition, hand.hint.view

        def row(title: str, choice: Choice) -> Node:
            return [strong[title], div[(card_view.chip(edition, card) for card in choice)]]

        heads = (
            span[
                picture(edition.portrait(seat)), unseen(self.names[seat]), view.ladies[seat].weight
            ]
            for seat in view.living
        )
        return [
            h2[f"{name}’s costliest hand: turn {view.turn}"],
            div(".comparison")[div[heads], row("Played", hand.played), row("Hint", hand.hint.best)],
            p[reason_for(edition, hand.hint, hand.played, self.names_by_turn[view.turn - 1])],
        ]
