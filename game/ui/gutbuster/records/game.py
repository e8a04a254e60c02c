"""The dice game's part in Records."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.bots import Work
from game.core.record import Player, Record
from game.gutbuster import seeded
from game.gutbuster.solo import rival_name
from game.gutbuster.state import Options, sides
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App
from game.ui.game_records import GameRecords, Placing, Section
from game.ui.gutbuster import words
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.names import bot_of
from game.ui.gutbuster.pars import Pars
from game.ui.gutbuster.records.bests import count_bests
from game.ui.gutbuster.records.challenges import count_duels
from game.ui.gutbuster.records.form import Form
from game.ui.gutbuster.records.tags import tags_of
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted


class MissingPars(NamedTuple):
    """A section that shows nothing. It finds par for the dailies that began without it."""

    pars: Pars
    dailies: Sequence[Record]

    def view(self) -> None:
        return None

    def job(self) -> Job[int] | None:
        return self.pars.job(self.dailies)


class DiceRecords(GameRecords):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.attempts, self.pars = Attempts(), Pars(app.storage)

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
        if (theirs := seeded.rival_score(record)) is not None:
            return f"{result}, against {isolated(rival_name(record))}’s {theirs}"
        par = self.pars.of(record) if seeded.is_daily(record) else None
        return result if par is None else f"{result}, {words.against_par(listing.mark, par)}"

    def tags(self, listing: Listing) -> Sequence[str]:
        return tags_of(listing.record, self.attempts.standing(listing))

    def sections(self, listings: Sequence[Listing]) -> Work[Sequence[Section]]:
        bests = yield from count_bests(self.app.saves, listings)
        self.attempts = bests.attempts
        self.duels = yield from count_duels(self.attempts, self.app.people)
        lacking = [it.record for it in reversed(self.attempts.dailies_without_par)]
        return [MissingPars(self.pars, lacking), bests]

    def player_sections(self, seats: Sequence[tuple[Listing, int]]) -> Sequence[Section]:
        return [Form(self.app.saves, seats, self.attempts, self.pars)]
