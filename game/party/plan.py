"""The options and bots that were last chosen for a game, as they apply to so many people."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import LEVELS
from game.core.rules import Options

SOLO, ALONE, GROUP = "solo", "alone", "group"  # one seat; one person and bots; several people


class Choices(NamedTuple):
    options: Options  # for every size
    options_by_size: Mapping[str, Options] = {}
    seats_by_size: Mapping[str, int] = {}  # the fewest seats to fill, for ALONE and GROUP
    levels: tuple[str, ...] = ()  # of the bots in turn; any further ones are like the last


class Plan:
    def __init__(self, game: str, choices: Choices | None, members: int) -> None:
        self._game, self._rules = game, rules_of(game).setup
        self.choices = choices or Choices(self._rules.options)
        counts = self._rules.seat_counts
        self.people = min(members, max(counts))  # those who have a seat
        self._company = GROUP if self.people > 1 else ALONE
        usual = 0 if self.people > 1 else self._rules.seats_for_one
        wanted = self.choices.seats_by_size.get(self._company, usual)
        self.seats = min(max(wanted, self.people, min(counts)), max(counts))
        self._size = self._company if self.seats > 1 else SOLO

    @property
    def levels(self) -> tuple[str, ...]:
        """One for each bot."""
        known = [level for level in self.choices.levels if level in LEVELS] or ["normal"]
        return tuple(known[min(bot, len(known) - 1)] for bot in range(self.seats - self.people))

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

    def with_bots(self, levels: Sequence[str], seats: int) -> Choices:
        """The choices with bots of these levels, which fill up so many seats."""
        wanted = {self._company: seats if levels or self._company == ALONE else 0}
        by_size = {**self.choices.seats_by_size, **wanted}
        return self.choices._replace(
            levels=tuple(levels) or self.choices.levels, seats_by_size=by_size
        )

    def with_options(self, options: Options) -> Choices:
        sized = self._rules.sized_options
        for_all = {name: value for name, value in options.items() if name not in sized}
        for_size = {name: value for name, value in options.items() if name in sized}
        by_size = {**self.choices.options_by_size, self._size: for_size}
        return self.choices._replace(options=for_all, options_by_size=by_size)

    def like(self, options: Options, levels: Sequence[str], seats: int) -> Choices:
        """The choices that would give a game like one that has been played."""
        return Plan(self._game, self.with_bots(levels, seats), self.people).with_options(options)
