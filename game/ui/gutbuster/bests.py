"""Personal bests, for each player or pair and each set of options."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.bots import Work
from game.core.match import Match
from game.gutbuster.moves import Move
from game.gutbuster.state import Options, State, sides
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.ui.gutbuster.attempts import Attempts


class Category(NamedTuple):
    """Who played, and with what options. Results are comparable only within one."""

    people: frozenset[str]  # a bot is ""
    options: Options


class Best(NamedTuple):
    value: int  # the most bites in Ambassador, or else the fewest rounds
    listing: Listing
    side: tuple[int, ...]
    previous: int | None = None  # the best that it beat


class Bests:
    """The `Tally` of the dice games: every best, and the attempts that decide what counts."""

    def __init__(self) -> None:
        self.attempts = Attempts()
        self.by_category: dict[Category, Best] = {}
        self.beaten_in: dict[str, list[Best]] = {}  # by the id of the game

    def add(self, listing: Listing) -> None:
        self.attempts.add(listing)
        for new in _results(listing) if self.attempts.standing(listing).counts else ():
            category = _category(listing, new.side)
            old = self.by_category.setdefault(category, new)
            if new.value > old.value if category.options.ambassador else new.value < old.value:
                self.by_category[category] = new
                self.beaten_in.setdefault(listing.id, []).append(new._replace(previous=old.value))


def _category(listing: Listing, side: Sequence[int]) -> Category:
    # Last Call changes nothing in a game that counts for personal bests.
    options = Options(**{**listing.record.options, "last_call": False})
    return Category(frozenset(listing.seating.holders[seat].person for seat in side), options)


def _results(listing: Listing) -> Iterator[Best]:
    """The result of each side that a person played throughout, if the game ends with a mark."""
    if listing.mark is None or not listing.scores:
        return
    options, players = Options(**listing.record.options), listing.record.players
    for side in sides(options, len(players)):
        has_person = any(players[seat].bot is None for seat in side)
        if has_person and not any(seat in listing.seating.changed for seat in side):
            score = sum(listing.scores[seat] for seat in side)
            yield Best(score if options.ambassador else listing.mark, listing, side)


def dice_games(saves: SavedGames) -> Work[tuple[list[Listing], Bests]]:
    """The listings of all saved dice games, newest first, and their tally."""
    everything, _ = yield from saves.survey()
    listings = [it for it in everything if it.record.game == "gut-buster"]
    return listings, (yield from saves.index.tally(listings, Bests))


def best_so_far(saves: SavedGames, match: Match[State, Move]) -> Work[int | None]:
    """The best result so far of the players of this match, which has no opponents."""
    _, bests = yield from dice_games(saves)
    listing = saves.listing(match.record.id)
    best = listing and bests.by_category.get(_category(listing, match.state.sides[0]))
    return best.value if best else None
