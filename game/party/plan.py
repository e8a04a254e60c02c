"""The options and bots that were last chosen for a game, as they apply to so many people."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, repeat
from typing import NamedTuple

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import LEVELS
from game.core.rules import Options

SOLO, ALONE, GROUP = "solo", "alone", "group"  # one seat; one person and bots; several people
ANY_FACE = -1


class TableChoices(NamedTuple):
    options: Options  # for every size
    options_by_size: Mapping[str, Options] = {}
    seats_by_size: Mapping[str, int] = {}  # the fewest seats to fill, for ALONE and GROUP
    levels: tuple[str, ...] = ()  # of the bots in turn; any further ones are like the last
    faces: tuple[int, ...] = ()  # and the faces that they want


class Bot(NamedTuple):
    face: int  # or ANY_FACE
    level: str


class TablePlan:
    def __init__(self, game: str, choices: TableChoices | None, members: int) -> None:
        self._game, self._rules = game, rules_of(game).setup
        self.choices = choices or TableChoices(self._rules.options)
        counts = self._rules.seat_counts
        self.people = min(members, max(counts))  # those who have a seat
        self._company = GROUP if self.people > 1 else ALONE
        usual = 0 if self.people > 1 else self._rules.seats_for_one
        wanted = self.choices.seats_by_size.get(self._company, usual)
        self.seats = min(max(wanted, self.people, min(counts)), max(counts))
        self._size = self._company if self.seats > 1 else SOLO

    @property
    def bots(self) -> list[Bot]:
        levels = [level for level in self.choices.levels if level in LEVELS] or ["normal"]
        faces = chain(self.choices.faces, repeat(ANY_FACE))
        bots = map(Bot, faces, chain(levels, repeat(levels[-1])))
        return list(islice(bots, self.seats - self.people))

    @property
    def options(self) -> Options:
        """Those that were chosen, less any that so many seats cannot play."""
        usual = self._rules.solo_options if self._size == SOLO else {}
        for_size, allowed = self.choices.options_by_size.get(self._size, usual), {}
        for name, value in {**self.choices.options, **for_size}.items():
            with suppress(RecordError):
                rules_of(self._game).start({name: value}, self.seats)
                allowed[name] = value
        return allowed

    def with_bots(self, bots: Sequence[Bot], seats: int) -> "TablePlan":
        """The plan in which these bots, and then more like the last, fill up so many seats."""
        wanted = seats if seats > self.people or self._company == ALONE else 0
        choices = self.choices._replace(
            seats_by_size={**self.choices.seats_by_size, self._company: wanted},
            levels=tuple(it.level for it in bots) or self.choices.levels,
            faces=tuple(it.face for it in bots),
        )
        return TablePlan(self._game, choices, self.people)

    def with_options(self, options: Options) -> "TablePlan":
        sized = self._rules.sized_options
        for_all = {name: value for name, value in options.items() if name not in sized}
        for_size = {name: value for name, value in options.items() if name in sized}
        by_size = {**self.choices.options_by_size, self._size: for_size}
        choices = self.choices._replace(options=for_all, options_by_size=by_size)
        return TablePlan(self._game, choices, self.people)
