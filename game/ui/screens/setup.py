"""Who plays, and with which options. It opens filled in, as it was last left."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from htpy import Node, div, h2, li, option, p, section, select, ul
from htpy import input as text_input

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import LEVELS, Player, Record
from game.ui import launch
from game.ui.app import App
from game.ui.games import kit_of, tile_of
from game.ui.messages import FOCUS, REPEATABLE, entry, key, tap
from game.ui.screen import Screen
from game.ui.screens.preferences import SWITCHES
from game.ui.widgets import action, choices, dock, icon_button, page, picture, switch, top_bar

NAME_LENGTH = 24
HUMAN = "human"


class Setup(Screen):
    game: str
    seat_counts: Sequence[int]
    helper: str  # the setting that switches on this game's advice
    keys = (("S", "Start the game"),)

    def __init__(self, app: App, seats: int, options: dict[str, Any]) -> None:
        """The arguments describe a first table: one human, and bots for company."""
        super().__init__(app)
        self.players: list[Player] = []  # includes anyone beyond `seats`, in case she returns
        self.seats, self.options, self.starter = seats, options, 0
        with suppress(RecordError):
            last = Record.from_json(app.settings.tables.get(self.game))
            rules_of(self.game).start(last.options, len(last.players))
            self.players, self.seats = list(last.players), len(last.players)
            self.options = dict(last.options)
        self.set_seats(self.seats)

    @abstractmethod
    def names_for(self, bot: str | None) -> Sequence[str]:
        """Names to invent from."""

    @abstractmethod
    def avatar(self, seat: int) -> str: ...

    @abstractmethod
    def options_view(self) -> Node: ...

    def manner(self, bot: str) -> str | None:
        """A line on how that level of bot plays."""
        return None

    def set_seats(self, seats: int) -> None:
        self.seats = seats
        while len(self.players) < seats:
            # A table of friends grows by a friend; one person's table by a bot.
            friends = sum(player.bot is None for player in self.players) != 1
            self.players.append(self.invented(None if friends else "normal"))

    def rename(self, name: str, seat: int) -> None:
        self.players[seat] = replace(self.players[seat], name=name[: NAME_LENGTH * 2])

    def invent_name(self, seat: int) -> None:
        self.players[seat] = self.invented(self.players[seat].bot, any_name=True)
        self.app.say(self.players[seat].name)

    def set_kind(self, kind: str, seat: int) -> None:
        player, bot = self.players[seat], kind if kind in LEVELS else None
        goes_with_kind = player.name in set(self.names_for(player.bot)) - set(self.names_for(bot))
        self.players[seat] = self.invented(bot) if goes_with_kind else replace(player, bot=bot)

    def all_human(self) -> None:
        for seat in range(self.seats):
            self.set_kind(HUMAN, seat)

    def invented(self, bot: str | None, any_name: bool = False) -> Player:
        taken = {player.name for player in self.players}
        names = [*self.names_for(bot), *(self.names_for(None) if any_name else ())]
        return Player(self.app.whim.choice([n for n in names if n not in taken] or names), bot)

    def toggle_helper(self) -> None:
        self.app.choose(**{self.helper: not getattr(self.app.settings, self.helper)})

    def show_rules(self) -> None:
        self.app.open(kit_of(self.game).rules(self.app))

    def start(self) -> None:
        table = Record(self.game, dict(self.options), tuple(self.players[: self.seats]))
        self.app.choose(tables={**self.app.settings.tables, self.game: table.to_json()})
        launch.start_game(self.app, table.starting_from(self.starter))

    def view(self) -> Node:
        counts = [(count, str(count)) for count in self.seat_counts]
        helped = getattr(self.app.settings, self.helper)
        has_bots = any(player.bot for player in self.players[: self.seats])
        return [
            top_bar(
                self,
                tile_of(self.game, self.app.settings).title,
                icon_button("help", "Rules", tap(self.show_rules)),
            ),
            page(
                section(".panel")[
                    div(".panel-head")[
                        h2["Players"],
                        choices("Number of players", counts, self.seats, self.set_seats),
                    ],
                    ul(".seats")[map(self._seat, range(self.seats))],
                    has_bots and action("Make every seat human", "person", tap(self.all_human)),
                ],
                self.options_view(),
                section(".panel.switches")[
                    switch(*SWITCHES[self.helper], helped, tap(self.toggle_helper))
                ],
            ),
            dock(action("Start", "play", tap(self.start), key("s"), FOCUS, main=True)),
        ]

    def _seat(self, seat: int) -> Node:
        player, who = self.players[seat], f"player {seat + 1}"
        kinds = [(HUMAN, "Human"), *((level, f"{level.title()} bot") for level in LEVELS)]
        first_of_level = all(other.bot != player.bot for other in self.players[:seat])
        manner = player.bot and first_of_level and self.manner(player.bot)
        return li(".seat", id=f"seat-{seat}")[
            picture(self.avatar(seat)),
            div(".name-field")[
                text_input(
                    entry(self.rename, seat),
                    value=player.name,
                    maxlength=NAME_LENGTH,
                    placeholder=who.title(),
                    aria_label=f"Name of {who}",
                    dir="auto",
                    autocomplete="off",
                    spellcheck="false",
                    enterkeyhint="done",
                ),
                icon_button(
                    "shuffle", f"Invent a name for {who}", tap(self.invent_name, seat), REPEATABLE
                ),
            ],
            select(".field", entry(self.set_kind, seat), aria_label=f"Who plays as {who}")[
                (
                    option(value=kind, selected=kind == (player.bot or HUMAN))[label]
                    for kind, label in kinds
                )
            ],
            manner and p(".manner")[manner],
        ]
