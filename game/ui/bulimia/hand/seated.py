"""The base class of one player's private screens."""

from collections.abc import Sequence

from game.bulimia.events import Event
from game.bulimia.talk_options import Choices
from game.bulimia.view import Board
from game.core.typed_json import to_json
from game.play.seat import Seat
from game.ui.bulimia import words
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.draft import Draft, restored
from game.ui.bulimia.press.gazette import Gazette
from game.ui.table.log import Chapter, Logged
from game.ui.toolkit.screen import Ui

CardSeat = Seat[Board, Choices, Event]


class Seated(InEdition, Logged):
    """One player's own screen. It has only that seat, and so can show nobody else's secrets."""

    def __init__(self, ui: Ui, seat: CardSeat) -> None:
        super().__init__(ui)
        self.seat = seat
        self.avatars = seat.update.players.avatars
        self._opening_situation = self._situation()
        self.draft = restored(seat.draft.value, self.choices.view)

    @property
    def names(self) -> tuple[str, ...]:
        return self.seat.update.players.names

    @property
    def choices(self) -> Choices:
        assert self.seat.update.private
        return self.seat.update.private

    @property
    def gazette(self) -> Gazette:
        return self.edition.gazette(self.names)

    def keep(self, draft: Draft) -> None:
        self.draft = draft
        self.seat.draft.keep(to_json(Draft, draft))

    def before_paint(self) -> None:
        """Close once the player has sealed or left, or the game has moved on."""
        if self._situation() != self._opening_situation:
            self.ui.close(self)

    def _situation(self) -> object:
        """The seat's turn, hand and whether it is to act. The screen closes when these change."""
        own = self.seat.update.private
        return own and (own.view.turn, own.view.hand, own.view.seat in own.view.actors)

    def chapters(self) -> Sequence[Chapter]:
        update = self.seat.update
        return words.chapters(self.edition, update.events, update.public.turns, self.names)
