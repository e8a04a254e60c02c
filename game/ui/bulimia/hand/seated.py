from collections.abc import Sequence

from game.bulimia.events import Event
from game.bulimia.talk_options import Choices
from game.bulimia.view import Board
from game.play.seat import Seat
from game.play.wire import to_json
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import InEdition
from game.ui.bulimia.hand.draft import Draft, restored
from game.ui.bulimia.press.gazette import Gazette
from game.ui.table.log import Chapter, Logged
from game.ui.toolkit.phrases import in_sentences
from game.ui.toolkit.screen import Ui

CardSeat = Seat[Board, Choices, Event]


class Seated(InEdition, Logged):
    """A screen of one player's. It has her seat, and so can show nobody else's secrets."""

    def __init__(self, ui: Ui, seat: CardSeat) -> None:
        super().__init__(ui)
        self.seat = seat
        self.avatars, self.names = seat.update.players.avatars, seat.update.players.names
        self._moment = self._now()
        self.draft = restored(seat.draft.value, self.choices.view)

    @property
    def choices(self) -> Choices:
        assert self.seat.update.private
        return self.seat.update.private

    @property
    def gazette(self) -> Gazette:
        return self.edition.gazette(self.names)

    def keep(self, draft: Draft) -> None:
        self.draft = draft
        self.seat.draft.keep(to_json(draft))

    def before_paint(self) -> None:
        """It closes once she has sealed, or left, or the game has moved on without it."""
        if self._now() != self._moment:
            self.ui.close(self)

    def _now(self) -> object:
        own = self.seat.update.private
        return own and (own.view.turn, own.view.hand, own.view.seat in own.view.actors)

    def chapters(self) -> Sequence[Chapter]:
        update, names = self.seat.update, in_sentences(self.names)
        return words.chapters(self.edition, update.events, update.public.turns, names)
