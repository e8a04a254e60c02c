"""The bots' scores in each daily, and the medals that follow from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.gutbuster import race, seeded
from game.gutbuster.race import Medal, Runner
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.storage import MirroredStorage
from game.saves.stored import load, text_of

KEY = "bot-scores"


@dataclass(frozen=True)
class BotScores:
    by_day: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # easy, normal, expert


class Medals:
    """Runs each day's bots once and stores their scores, so that a list of medals is quick."""

    def __init__(self, storage: MirroredStorage) -> None:
        self._storage = storage
        self._by_day = self._stored()
        self.lacks_data = False

    def bot_scores(self, day: str) -> tuple[int, ...] | None:
        """The scores of the easy, normal and expert bots, or None until `job` has found them."""
        return self._by_day.get(day)

    def of(self, listing: Listing, day: str = "") -> Medal | None:
        """The medal for a finished daily's score. None for any other game, or if not yet known.

        A caller that knows the `day` spares reading it from the record.
        """
        theirs = self.bot_scores(day or seeded.day_of(listing.record))
        return race.medal_for(listing.mark or 0, theirs) if theirs and listing.over else None

    def job(self, days: Iterable[str]) -> Job[tuple[Runner, ...]] | None:
        """The job that runs the bots of the first unknown day, unless a fetch has failed."""
        day = next((it for it in days if it and it not in self._by_day), None)
        if day is None or self.lacks_data:
            return None
        give_up = partial(setattr, self, "lacks_data", True)
        work, keep = partial(race.run_bots, day), partial(self._keep, day)
        return Job(day, work, keep, race.DATA_FILES, give_up)

    def _stored(self) -> dict[str, tuple[int, ...]]:
        stored = (load(self._storage, KEY, BotScores) or BotScores()).by_day
        return {day: scores for day, scores in stored.items() if len(scores) == Medal.GOLD}

    def _keep(self, day: str, bots: tuple[Runner, ...]) -> None:
        self._by_day |= {**self._stored(), day: tuple(it.score for it in bots)}
        self._storage.put_if_room(KEY, text_of(BotScores(self._by_day)))
