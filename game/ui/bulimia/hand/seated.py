"""The base class of one player's private screens."""

from game.bulimia.events import Event
from game.bulimia.talk_options import OwnView
from game.bulimia.view import SpectatorView
from game.core.typed_json import to_json
from game.play.seat import Seat
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.hand.draft import Draft, restored
from game.ui.toolkit.screen import Ui

CardSeat = Seat[SpectatorView, OwnView, Event]


class Seated(InEdition):
    """One player's own screen. It has only that seat, and so can show nobody else's secrets."""

    def __init__(self, ui: Ui, seat: CardSeat) -> None:
        super().__init__(ui)
        self.seat = seat
        self.avatars = seat.update.players.avatars
        self._opening_situation = self._situation()
        self.draft = restored(seat.draft.value, self.own.view)

    @property
    def names(self) -> tuple[str, ...]:
        return self.seat.update.players.names

    @property
    def own(self) -> OwnView:
        assert self.seat.update.private
        return self.seat.update.private

    def keep(self, draft: Draft) -> None:
        self.draft = draft
        self.seat.draft.keep(to_json(Draft, draft))

    def resume(self) -> None:
        if self.seat.update.private:  # a dialog may have changed the draft
            self.draft = restored(self.seat.draft.value, self.own.view)

    def before_paint(self) -> None:
        """Close once the player is done or has left, or the game has moved on."""
        if self._situation() != self._opening_situation:
            self.ui.close(self)

    def _situation(self) -> object:
        """The seat's turn, hand and whether it is to act. The screen closes when these change."""
        own = self.seat.update.private
        return own and (own.view.turn, own.view.hand, own.view.seat in own.view.actors)
