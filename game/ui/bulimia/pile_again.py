from htpy import Node

from game.bulimia.state import Reveal
from game.core.record import Record
from game.ui.app import App
from game.ui.bulimia.ceremony import Ceremony
from game.ui.bulimia.edition import InEdition
from game.ui.bulimia.pile_view import pile_view
from game.ui.widgets import dialog_title


class PileAgain(InEdition):
    """One pile of the reveal, opened from the standings."""

    dialog = True

    def __init__(self, app: App, record: Record, reveal: Reveal, seat: int) -> None:
        super().__init__(app)
        self._record = record
        self.moment = Ceremony.at_end_of(reveal, [pile.seat for pile in reveal.piles].index(seat))

    @property
    def record(self) -> Record:
        return self._record

    def view(self) -> Node:
        return [
            dialog_title(self, "This turn"),
            pile_view(self.edition, self.moment, self.record.names),
        ]
