"""Which attempt on a seed counts. Every screen and every shared text asks `Attempts.standing`."""

from enum import Enum

from game.core.bots import Work
from game.gutbuster import seeded
from game.gutbuster.solo import solo_of
from game.saves.games import SavedGames
from game.saves.listing import Listing


class Standing(Enum):
    """What a game counts for. Each value is its mark in lists and shared texts."""

    COUNTS = ""
    LATER = "played later"  # a daily of a past day: it counts, but not towards a run of days
    PRACTICE = "practice"
    BOT = "a bot played"
    REPLY = "reply"  # a copy of a game that counts, set against a friend's answer to it

    @property
    def counts(self) -> bool:
        """Whether it is one of the player's scores, for bests, accuracy and the week."""
        return self in (Standing.COUNTS, Standing.LATER)

    @property
    def can_win(self) -> bool:
        """Whether its result stands against par or a friend."""
        return self not in (Standing.PRACTICE, Standing.BOT)


class Attempts:
    """The `Tally` of finished games that have a seed, with each person's first on each seed."""

    def __init__(self) -> None:
        self.by_seed: dict[str, list[Listing]] = {}  # oldest first
        self._dailies: dict[str, dict[str, Listing]] = {}  # by person and day: those that count
        self.days_on_time: dict[str, set[str]] = {}  # by person: whose daily was played on the day
        self.challenges: list[Listing] = []
        self.dailies_without_par: list[Listing] = []
        self._firsts: dict[tuple[str, str], Listing] = {}

    def add(self, listing: Listing) -> None:
        if not seeded.is_seeded(listing.record):
            return
        solo, day = solo_of(listing.record), seeded.day_of(listing.record)
        self.by_seed.setdefault(solo.seed, []).append(listing)
        if not (solo.practice or solo.reply):  # two can be, after an import or a merge of people
            self._firsts.setdefault((solo.seed, player_of(listing)), listing)
        standing = self.standing(listing)
        if day and standing.counts:
            self._dailies.setdefault(player_of(listing), {})[day] = listing
        if day and standing is Standing.COUNTS:
            self.days_on_time.setdefault(player_of(listing), set()).add(day)
        if day and solo.par is None:
            self.dailies_without_par.append(listing)
        if solo.rival:
            self.challenges.append(listing)

    def first(self, seed: str, person: str) -> Listing | None:
        """This person's first attempt, if it is still saved. Practice never takes its place."""
        return self._firsts.get((seed, person))

    def latest_dailies(self, person: str, most: int) -> list[Listing]:
        """This person's dailies that count, latest day first."""
        by_day = self._dailies.get(person, {})
        return [by_day[day] for day in sorted(by_day, reverse=True)[:most]]

    def standing(self, listing: Listing) -> Standing:
        record, solo = listing.record, solo_of(listing.record)
        if not seeded.is_seeded(record):
            return Standing.COUNTS
        if listing.seating.changed or listing.seating.bots[0]:
            return Standing.BOT
        if solo.practice:
            return Standing.PRACTICE
        if solo.reply:
            return Standing.REPLY
        first = self.first(solo.seed, player_of(listing))
        if first and first.id != listing.id and first.record.date <= record.date:
            return Standing.PRACTICE
        day = seeded.day_of(record)
        return Standing.LATER if day and record.date[:10] > day else Standing.COUNTS


def player_of(listing: Listing) -> str:
    """The id of the person who holds the seat of a solo game."""
    return listing.seating.holders[0].person


def dice_listings(saves: SavedGames) -> Work[list[Listing]]:
    listings, _ = yield from saves.survey()
    return [it for it in listings if it.record.game == "gut-buster"]
