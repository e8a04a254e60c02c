"""The dice game's part in Records."""

from collections.abc import Sequence

from game.core.bots import Work
from game.core.record import Player
from game.gutbuster.solo import rival_name, solo_of
from game.gutbuster.state import Options, sides
from game.saves.listing import Listing
from game.ui.game_records import GameRecords, Placing, Section
from game.ui.gutbuster import words
from game.ui.gutbuster.names import bot_of
from game.ui.gutbuster.records.bests import count_bests
from game.ui.gutbuster.records.form import Form
from game.ui.gutbuster.records.tags import tags_of
from game.ui.toolkit.phrases import counted, isolated


class DiceRecords(GameRecords):
    def face(self, avatar: int) -> str:
        return f"eater-{avatar}"

    def manner(self, bot: Player, avatar: int) -> str:
        return bot_of(bot.bot or "", avatar).manner

    def placings(self, listing: Listing) -> Sequence[Placing]:
        record, scores = listing.record, listing.scores
        totals = {
            side: sum(scores[seat] for seat in side) if scores else 0
            for side in sides(Options(**record.options), len(record.players))
        }
        return [Placing(side, (total,), str(total)) for side, total in totals.items()]

    def solo_result(self, listing: Listing) -> str | None:
        record = listing.record
        if listing.mark is None or len(self.placings(listing)) > 1:
            return None
        result = counted(listing.mark, "bite" if record.options.get("ambassador") else "round")
        if solo_of(record).rival:
            return f"{result}, against {isolated(rival_name(record))}"
        par = solo_of(record).par
        return result if par is None else f"{result}, {words.against_par(listing.mark, par)}"

    def tags(self, listing: Listing) -> Sequence[str]:
        return tags_of(listing.record)

    def sections(self, listings: Sequence[Listing]) -> Work[Sequence[Section]]:
        return [(yield from count_bests(self.app.saves, listings))]

    def player_sections(self, seats: Sequence[tuple[Listing, int]]) -> Sequence[Section]:
        return [Form(self.app.saves, seats)]
