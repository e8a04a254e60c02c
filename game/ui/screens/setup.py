"""Who plays, and with which options. It opens filled in, as it was last left."""

from abc import abstractmethod
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from htpy import Node

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import LEVELS, Player, Record
from game.saves.settings import Setting
from game.ui.app import App, AppScreen
from game.ui.games import on_demand, screens_of
from game.ui.screens import launch
from game.ui.screens.setup_view import HUMAN, NAME_LENGTH, Place, setup_view
from game.ui.toolkit.preferences import OWN_NAME

# By game: a record without moves.
LAST_SETUPS = Setting[dict[str, Any]]("tables", {}, lambda value: type(value) is dict)


class Character(NamedTuple):
    name: str
    manner: str


class Setup(AppScreen):
    game: str
    seat_counts: Sequence[int]
    keys = (("S", "Start the game"),)

    def __init__(self, app: App, seats: int, options: dict[str, Any]) -> None:
        """The arguments describe a first game: one human, and bots for company."""
        super().__init__(app)
        self.screens = screens_of(self.game)
        self.players: list[Player] = []  # includes anyone beyond `seats`, in case she returns
        self.seats, self.options, self.starter = seats, options, 0
        self.devices = "one"
        if own_name := app.ui.settings[OWN_NAME].strip():
            self.players = [Player(own_name[:NAME_LENGTH])]
        with suppress(RecordError):
            last = Record.from_json(app.ui.settings[LAST_SETUPS].get(self.game))
            rules_of(self.game).start(last.options, len(last.players))
            self.players, self.seats = list(last.players), len(last.players)
            self.options = dict(last.options)
        self.set_seats(self.seats)

    @abstractmethod
    def names(self) -> Sequence[str]:
        """For people, to invent from."""

    @abstractmethod
    def character(self, seat: int, level: str) -> Character:
        """The bot who has that seat's face."""

    @abstractmethod
    def stock_names(self) -> Container[str]:
        """All that the app ever gives out. Any other was typed, and is left alone."""

    @abstractmethod
    def portrait(self, seat: int) -> str: ...

    @abstractmethod
    def options_view(self) -> Node: ...

    def resume(self) -> None:
        for seat in range(len(self.players)):
            self._fit_name(seat)

    def set_seats(self, seats: int) -> None:
        self.seats = seats
        while len(self.players) < seats:
            # A table of friends grows by a friend; one person's table by a bot.
            friends = sum(player.bot is None for player in self.players) != 1
            self.players.append(self._invented(len(self.players), None if friends else "normal"))

    def rename(self, name: str, seat: int) -> None:
        self.players[seat] = replace(self.players[seat], name=name[: NAME_LENGTH * 2])

    def invent_name(self, seat: int) -> None:
        self.players[seat] = self._invented(seat, None)
        self.ui.say(self.players[seat].name)

    def set_kind(self, kind: str, seat: int) -> None:
        self.players[seat] = replace(self.players[seat], bot=kind if kind in LEVELS else None)
        self._fit_name(seat)

    def all_human(self) -> None:
        for seat in range(self.seats):
            self.set_kind(HUMAN, seat)

    def _fit_name(self, seat: int) -> None:
        player = self.players[seat]
        if player.name in self.stock_names() and (player.bot or player.name not in self.names()):
            self.players[seat] = self._invented(seat, player.bot)

    def _invented(self, seat: int, bot: str | None) -> Player:
        if bot:
            return Player(self.character(seat, bot).name, bot)
        taken = {player.name for player in self.players}
        return Player(self.app.bot_rng.choice([it for it in self.names() if it not in taken]))

    def toggle_advice(self) -> None:
        assert self.screens.advice
        setting = self.screens.advice.setting
        self.ui.settings[setting] = not self.ui.settings[setting]

    def show_rules(self) -> None:
        self.ui.open(self.screens.rules(self.ui))

    def start(self) -> None:
        launch.start_game(self.app, self._remembered().starting_from(self.starter))

    def set_devices(self, devices: str) -> None:
        self.devices = devices
        self.set_seats(self.seats)  # which drops any option that so many cannot play

    def open_table(self) -> None:
        open_table = on_demand("screens.own_phones", "open_table")
        open_table(self.app, self._remembered(), max(self.seat_counts))

    def _remembered(self) -> Record:
        setup = Record(self.game, dict(self.options), tuple(self.players[: self.seats]))
        self.ui.settings[LAST_SETUPS] = {
            **self.ui.settings[LAST_SETUPS],
            self.game: setup.to_json(),
        }
        return setup

    def view(self) -> Node:
        settings, advice = self.ui.settings, self.screens.advice
        return setup_view(
            self.screens.tile(settings).title,
            tuple(map(self._place, range(self.seats))),
            self.seat_counts,
            self.options_view(),
            advice and (advice, settings[advice.setting]),
            self.devices if self.ui.platform.device().has_relays else None,
        )

    def _place(self, seat: int) -> Place:
        bot = self.players[seat].bot
        manner = self.character(seat, bot).manner if bot else None
        return Place(seat, self.players[seat], self.portrait(seat), manner)
