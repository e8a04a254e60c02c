"""The card game's part in Records."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.bulimia.cast import character_of
from game.bulimia.pile import IDEAL
from game.core.record import Player
from game.saves.listing import Listing
from game.ui.game_records import GameRecords, Placing

if TYPE_CHECKING:
    from game.ui.bulimia.editions.edition import Edition


class CardRecords(GameRecords):
    """The card game's records.

    A score is shown as a distance from the ideal, so that no real name stands beside a weight.
    """

    @property
    def _edition(self) -> "Edition":
        from game.ui.bulimia.editions.chosen import edition_for

        return edition_for(self.app.ui.settings)

    def face(self, avatar: int) -> str:
        return self._edition.portrait(avatar)

    def manner(self, bot: Player, avatar: int) -> str:
        return ". ".join(self._edition.wordings.get(f"{character_of(bot)}.persona", ()))

    def placings(self, listing: Listing) -> Sequence[Placing]:
        def placing(seat: int) -> Placing:
            won = seat in listing.winners
            if not listing.scores:
                return Placing((seat,), (won,), "")
            if not (figure := listing.scores[seat]):
                return Placing((seat,), (won, False), "out")
            off = abs(figure - IDEAL)
            return Placing((seat,), (won, True, -off), f"{off} off" if off else "spot on")

        return [placing(seat) for seat in range(len(listing.record.players))]
