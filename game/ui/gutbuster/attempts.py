"""Which attempt on a seed counts. Every screen and every shared text asks `Attempts.standing`."""

from collections import defaultdict
from enum import Enum

from game.gutbuster import seeded
from game.gutbuster.solo import solo_of
from game.saves.listing import Listing


class Standing(Enum):
    """What a game counts for. Each value is its mark in lists and shared texts."""

    COUNTS = ""
    LATER = "played later"  # a daily of a past day: it counts, but not towards a run of days
    PRACTICE = "practice"
    BOT = "a bot played"
    REPLY = "reply"  # not a game, but a comparison of one with a friend's answer to it

    @property
    def counts(self) -> bool:
        """Whether it is one of the player's scores, for bests, medals and puzzles."""
        return self in (Standing.COUNTS, Standing.LATER)

    @property
    def can_win(self) -> bool:
        """Whether its result stands against the runners."""
        return self not in (Standing.PRACTICE, Standing.BOT)


class Attempts:
    """The finished games that have a seed, with each person's first on each seed."""

    def __init__(self) -> None:
        self.tried: set[tuple[str, str]] = set()  # each seed and person
        self.dailies = defaultdict[str, dict[str, Listing]](dict)  # that count, by person and day
        self.challenges: list[Listing] = []  # oldest first
        self.firsts: dict[tuple[str, str], Listing] = {}  # by seed and person; never practice

    def add(self, listing: Listing) -> None:
        if not seeded.is_seeded(listing.record):
            return
        solo, day = solo_of(listing.record), seeded.day_of(listing.record)
        self.tried.add((solo.seed, player_of(listing)))
        if not (solo.practice or solo.reply):  # two can be, after an import or a merge of people
            self.firsts.setdefault((solo.seed, player_of(listing)), listing)
        if day and self.standing(listing).counts:
            self.dailies[player_of(listing)][day] = listing
        if solo.rival:
            self.challenges.append(listing)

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
        first = self.firsts.get((solo.seed, player_of(listing)))
        if first and first.id != listing.id and first.record.date <= record.date:
            return Standing.PRACTICE
        day = seeded.day_of(record)
        return Standing.LATER if day and record.date[:10] > day else Standing.COUNTS


def player_of(listing: Listing) -> str:
    """The id of the person who holds the seat of a solo game."""
    return listing.seating.holders[0].person
