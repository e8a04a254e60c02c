"""One bot of the next game: who it is, and its level."""

from collections.abc import Callable

from htpy import Node, div, p

from game.core.record import LEVELS
from game.party.line_up import Member
from game.ui.app import App, AppScreen
from game.ui.game_setup import GameSetup
from game.ui.toolkit.widgets import choices, dialog_title, picture

LEVEL_CHOICES = [(level, level.title()) for level in LEVELS]


class BotDialog(AppScreen):
    dialog = True

    def __init__(
        self, app: App, setup: GameSetup, avatar: int, set_level: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self.setup, self.avatar, self.set_level = setup, avatar, set_level

    @property
    def _bot(self) -> Member | None:
        line_up = self.app.party.lobby.line_up
        return next((it for it in line_up if it.bot and it.avatar == self.avatar), None)

    def before_paint(self) -> None:
        if self._bot is None:  # a person has come in its place
            self.back()

    def view(self) -> Node:
        bot = self._bot
        assert bot
        level = bot.bot or ""
        return [
            dialog_title(bot.name),
            div(".biography")[
                picture(self.setup.portrait(bot.avatar)), p[self.setup.biography(bot.avatar, level)]
            ],
            self.app.party.has_controls and choices("Its level", LEVEL_CHOICES, level, "set_level"),
        ]
