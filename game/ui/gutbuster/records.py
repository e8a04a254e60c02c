"""The dice game's part in Records."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from game.core.bots import Work
from game.core.record import Player
from game.gutbuster import seeded
from game.gutbuster.race import Medal
from game.gutbuster.solo import rival_name, solo_of
from game.gutbuster.state import Options, sides
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App
from game.ui.game_records import GameRecords, Placing, Trophy
from game.ui.gutbuster.bests import Best, Bests, dice_games
from game.ui.gutbuster.duels import count_duels
from game.ui.gutbuster.medals import Medals
from game.ui.gutbuster.names import bot_of
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.words import MEDALS
from game.ui.toolkit.names import in_sentences, isolated
from game.ui.toolkit.phrases import counted, day, listed


class DiceRecords(GameRecords):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bests, self.medals = Bests(), Medals(app.storage)

    def count(self) -> Work[None]:
        _, self.bests = yield from dice_games(self.app.saves)
        attempts, app = self.bests.attempts, self.app
        self.duels = yield from count_duels(attempts, app.people, app.ui.settings)

    def job(self) -> Job[Any] | None:
        dailies = self.bests.attempts.dailies.values()
        return self.medals.job(date for by_day in dailies for date in reversed(by_day))

    def face(self, avatar: int) -> str:
        return f"eater-{avatar}"

    def manner(self, bot: Player, avatar: int) -> str:
        return bot_of(bot.bot or "", avatar).manner

    def is_game(self, listing: Listing) -> bool:
        return not solo_of(listing.record).reply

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
        medal = self.bests.attempts.standing(listing).counts and self.medals.of(listing)
        return f"{result}, {MEDALS[medal].lower()}" if medal else result

    def tags(self, listing: Listing) -> Sequence[str]:
        record = listing.record
        if date := seeded.day_of(record):
            kind = "daily" if record.date.startswith(date) else f"daily of {day(date)}"
        else:
            kind = "challenge" if solo_of(record).rival else ""
        return [kind, self.bests.attempts.standing(listing).value]

    def trophies(self, person: str) -> Iterator[Trophy]:
        dailies = self.bests.attempts.dailies.get(person, {})
        won = Counter(map(self.medals.of, dailies.values(), dailies))
        for medal in (Medal.GOLD, Medal.SILVER, Medal.BRONZE):
            if won[medal]:
                yield Trophy(f"medal-{medal.name.lower()}", f"×{won[medal]}", MEDALS[medal])
        for category, best in self.bests.by_category.items():
            if person in category.people:
                yield _rosette(best, category.options, person)


def _rosette(best: Best, options: Options, person: str) -> Trophy:
    holders = [best.listing.seating.holders[seat] for seat in best.side]
    mate = listed(in_sentences(it.name for it in holders if it.person != person))
    coached = any(seat in best.listing.record.coached_seats for seat in best.side)
    terms = describe({**vars(options), "ambassador": False}), mate and f"with {mate}"
    note = ", ".join(filter(None, (*terms, "coached" * coached)))
    title = "Most bites" if options.ambassador else "Fewest rounds"
    return Trophy("rosette", str(best.value), title, note)
