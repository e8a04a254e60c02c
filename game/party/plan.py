"""The options and bots that were last chosen for each game, for each size of party."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import LEVELS, Record
from game.core.typed_json import from_json, to_json
from game.party.services import Options, SetupRules
from game.saves.settings import Setting, Settings

CHOICES = Setting[dict[str, Any]]("setups", {}, lambda value: type(value) is dict)  # by game
SOLO, ALONE, GROUP = "solo", "alone", "group"  # one seat; one person and bots; several people


class Choices(NamedTuple):
    options: Options  # for every size
    options_by_size: Mapping[str, Options] = {}
    seats_by_size: Mapping[str, int] = {}  # the fewest seats to fill, for ALONE and GROUP
    levels: tuple[str, ...] = ()  # of the bots in turn; any further ones are like the last


class Plan:
    """One game's choices, as they apply to so many people."""

    def __init__(self, settings: Settings, game: str, rules: SetupRules, people: int) -> None:
        self._settings, self._game, self._rules = settings, game, rules
        self.people = min(people, max(rules.seat_counts))  # those who have a seat

    @property
    def levels(self) -> tuple[str, ...]:
        """One for each bot."""
        rules, choices = self._rules, self._choices
        usual = 0 if self.people > 1 else rules.seats_for_one
        wanted = choices.seats_by_size.get(GROUP if self.people > 1 else ALONE, usual)
        seats = min(max(wanted, self.people, min(rules.seat_counts)), max(rules.seat_counts))
        known = [level for level in choices.levels if level in LEVELS] or ["normal"]
        return tuple(known[min(bot, len(known) - 1)] for bot in range(seats - self.people))

    @property
    def options(self) -> Options:
        """Those that were chosen, less any that so many seats cannot play."""
        choices, seats, allowed = self._choices, self.people + len(self.levels), {}
        usual = self._rules.solo_options if self._size == SOLO else {}
        for name, value in {
            **choices.options,
            **choices.options_by_size.get(self._size, usual),
        }.items():
            with suppress(RecordError):
                rules_of(self._game).start({name: value}, seats)
                allowed[name] = value
        return allowed

    def set_levels(self, levels: Sequence[str]) -> None:
        """Choose how many bots there are, and the level of each."""
        choices = self._choices
        if len(levels) != len(self.levels):
            seats = {GROUP if self.people > 1 else ALONE: self.people + len(levels)}
            choices = choices._replace(seats_by_size={**choices.seats_by_size, **seats})
        self._keep(choices._replace(levels=tuple(levels) or choices.levels))

    def set_options(self, options: Options) -> None:
        choices, sized = self._choices, self._rules.sized_options
        for_all = {name: value for name, value in options.items() if name not in sized}
        for_size = {name: value for name, value in options.items() if name in sized}
        by_size = {**choices.options_by_size, self._size: for_size}
        self._keep(choices._replace(options=for_all, options_by_size=by_size))

    def copy(self, record: Record) -> None:
        """Choose the options, the bots and the number of seats that this game had."""
        by_avatar = sorted(zip(record.avatars, record.players, strict=True), key=lambda it: it[0])
        levels = tuple(player.bot for _, player in by_avatar if player.bot)
        choices = self._choices
        if levels or self.levels:
            seats = {GROUP if self.people > 1 else ALONE: len(record.players) if levels else 0}
            choices = choices._replace(seats_by_size={**choices.seats_by_size, **seats})
        self._keep(choices._replace(levels=levels or choices.levels))
        self.set_options(record.options)

    @property
    def _size(self) -> str:
        return GROUP if self.people > 1 else ALONE if self.people + len(self.levels) > 1 else SOLO

    @property
    def _choices(self) -> Choices:
        with suppress(RecordError):
            choices: Choices = from_json(Choices, self._settings[CHOICES].get(self._game))
            return choices
        return Choices(self._rules.options)

    def _keep(self, choices: Choices) -> None:
        if choices != self._choices:
            self._settings[CHOICES] = {
                **self._settings[CHOICES],
                self._game: to_json(Choices, choices),
            }
