"""Personal bests, for each player and each set of options."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from htpy import Node, h2, h3, p, section, small, strong

from game.core.bots import Work
from game.core.match import Match
from game.core.record import Record
from game.core.seating import Seating
from game.core.text import name_key
from game.gutbuster.moves import Move
from game.gutbuster.state import Options, State, sides
from game.gutbuster.value_files import solo_name
from game.play.scheduler import Job
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.ui.gutbuster.attempts import Attempts, dice_listings
from game.ui.gutbuster.options import describe
from game.ui.toolkit.chart import Chart, Line
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import day
from game.ui.toolkit.widgets import figures_table, player_name

LINES_ON_A_CHART = 4
GAMES_ON_A_CHART = 50


class Category(NamedTuple):
    """A kind of result and a set of options. Results are comparable only within one."""

    unit: str  # most "bites", or fewest "rounds"
    options: Options

    @property
    def title(self) -> str:
        if self.unit == "rounds":
            return f"Fewest turns: {describe(vars(self.options))}"
        others = {**vars(self.options), "ambassador": False}
        return f"Ambassador: {describe(others)}" if any(others.values()) else "Ambassador"

    def best(self, values: Sequence[int]) -> int:
        return max(values) if self.unit == "bites" else min(values)


class Attempt(NamedTuple):
    category: Category
    who: str
    value: int
    coached: bool
    listing: Listing


def category_of(record: Record) -> Category:
    # Last Call changes nothing in a game that counts for personal bests.
    options = Options(**{**record.options, "last_call": False})
    return Category("bites" if options.ambassador else "rounds", options)


def results(listing: Listing) -> Iterator[Attempt]:
    """The result of each side with a person in it, if the game counts for personal bests."""
    record = listing.record
    if (
        record.game != "gut-buster"
        or not listing.over
        or listing.mark is None
        or not listing.scores
    ):
        return
    category = category_of(record)
    options = category.options
    for side in sides(options, len(record.players)):
        human = any(record.players[seat].bot is None for seat in side)
        if human and not any(seat in listing.seating.changed for seat in side):
            score = sum(listing.scores[seat] for seat in side)
            value = score if options.ambassador else listing.mark
            coached = any(seat in record.coached_seats for seat in side)
            yield Attempt(category, _who(listing.seating, side), value, coached, listing)


class News(NamedTuple):
    line: str
    new_best: bool = False


History = dict[Category, dict[str, list[Attempt]]]  # oldest first, by each person's present name


class Bests:
    def __init__(self, history: History, attempts: Attempts) -> None:
        self.history, self.attempts = history, attempts
        self.perfect: dict[Category, float] | None = None
        self._view = memoised_view(self._draw)

    def job(self) -> Job[dict[Category, float]] | None:
        """Looks up the average to draw on each Ambassador chart."""
        wanted = [category for category in self.history if category.unit == "bites"]
        if self.perfect is not None or not wanted:
            return None
        needs = tuple(solo_name(category.options) for category in wanted)
        return Job(
            self, partial(_perfect_play, wanted), self._found, needs, partial(self._found, {})
        )

    def _found(self, perfect: dict[Category, float]) -> None:
        self.perfect = perfect

    def news(self, game_id: str) -> Iterator[News]:
        """How one game compares with those before it."""
        for category, by_player in self.history.items():
            for tries in by_player.values():
                for count, attempt in enumerate(tries, start=1):
                    if attempt.listing.id == game_id:
                        yield _compare(category, attempt.who, [it.value for it in tries[:count]])

    def view(self) -> Node:
        return self._view(tuple((self.perfect or {}).items()))

    def _draw(self, averages: tuple[tuple[Category, float], ...]) -> Node:
        perfect = dict(averages)
        categories = [_category(it, tries, perfect.get(it)) for it, tries in self.history.items()]
        return bool(categories) and section(".panel")[h2["Personal bests"], categories]


class _HistoryTally:
    def __init__(self) -> None:
        self.history: History = {}
        self.attempts = Attempts()

    def add(self, listing: Listing) -> None:
        self.attempts.add(listing)
        for attempt in results(listing) if self.attempts.standing(listing).counts else ():
            by_player = self.history.setdefault(attempt.category, {})
            by_player.setdefault(name_key(attempt.who), []).append(attempt)


def count_bests(saves: SavedGames, listings: Sequence[Listing]) -> Work[Bests]:
    """The personal bests in the listings of all dice games, which must come newest first."""
    tally = yield from saves.index.tally(listings, _HistoryTally)
    return Bests(tally.history, tally.attempts)


def saved_bests(saves: SavedGames) -> Work[Bests]:
    return (yield from count_bests(saves, (yield from dice_listings(saves))))


def to_beat(saves: SavedGames, match: Match[State, Move]) -> Work[int | None] | None:
    """The work of finding these players' best so far.

    None if the match is over or has opponents.
    """
    return _best_so_far(saves, match.record) if match.state.unopposed and not match.over else None


def _best_so_far(saves: SavedGames, record: Record) -> Work[int | None]:
    category = category_of(record)
    by_player = (yield from saved_bests(saves)).history.get(category, {})
    listing = saves.listing(record.id)
    tries = listing and by_player.get(name_key(_who(listing.seating, range(len(record.players)))))
    return category.best([attempt.value for attempt in tries]) if tries else None


def _perfect_play(categories: Sequence[Category]) -> Work[dict[Category, float]]:
    from game.gutbuster.coach import perfect_average

    averages = {}
    for category in categories:
        eaters = 2 if category.options.team_feast else 1
        averages[category] = eaters * perfect_average(category.options)
        yield
    return averages


def _category(
    category: Category, by_player: dict[str, list[Attempt]], perfect: float | None
) -> Node:
    rows = (_row(category, tries[-1].who, tries) for tries in by_player.values())
    return [
        h3[category.title],
        figures_table(("Player", "Best", "Games"), rows),
        category.unit == "bites" and _over_time(by_player, perfect),
    ]


def _who(seating: Seating, side: Sequence[int]) -> str:
    return " & ".join(sorted((seating.names[seat] for seat in side), key=name_key))


def _compare(category: Category, who: str, values: list[int]) -> News:
    *earlier, latest = values
    who = isolated(who)
    if not earlier:
        return News(f"A first mark for {who} with these options: {latest}.")
    best = category.best(earlier)
    if category.best(values) == best:
        return News(f"The personal best for {who} stands at {best}.")
    return News(f"A new personal best for {who}: {latest}, beating {best}!", True)


def _row(category: Category, who: str, tries: list[Attempt]) -> Sequence[Node]:
    value = category.best([attempt.value for attempt in tries])
    first = next(attempt for attempt in tries if attempt.value == value)
    date = small[day(first.listing.record.date)]
    best: Node = [strong[value], " ", date, first.coached and small[" coached"]]
    return player_name(who), best, len(tries)


def _over_time(by_player: dict[str, list[Attempt]], perfect: float | None) -> Node:
    figure = "…" if perfect is None else f"{perfect:.1f}."
    average = p(".aside")[f"Perfect play’s average: {figure}"]
    keenest = sorted(by_player, key=lambda who: -len(by_player[who]))[:LINES_ON_A_CHART]
    lines = [
        Line(by_player[who][-1].who, n, [t.value for t in by_player[who][-GAMES_ON_A_CHART:]])
        for n, who in enumerate(keenest)
    ]
    if len(lines[0].values) == 1:
        return average
    top = max(value for line in lines for value in line.values)
    levels = [(level, f"{level:.0f}") for level in (0, perfect or top)]
    return [
        Chart("Scores over time", lines, levels, ("Earlier", "Latest"), goal=perfect).view(),
        average,
    ]
