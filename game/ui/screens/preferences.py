"""The Settings screen."""

from functools import partial

from htpy import Node, h2, section

from game.catalog import GAMES
from game.ui.games import Page, locks, screens_of
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import tap
from game.ui.toolkit.preferences import (
    PACE,
    PACES,
    SOUND,
    THEME,
    THEMES,
    TIPS_SEEN,
    VIBRATION,
    Switch,
)
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import action, choices, page, switch, top_bar

SWITCHES = (
    Switch(SOUND, "Sound", "Never a clue to a secret card. An iPhone’s silent switch mutes it."),
    Switch(VIBRATION, "Vibration", "A buzz for throws, busts and disasters."),
    *(lock.switch for lock in locks().values()),
)


class Preferences(Screen):
    def toggle(self, name: str) -> None:
        [setting] = [it.setting for it in SWITCHES if it.setting.name == name]
        settings = self.ui.settings
        if settings[setting] and (lock := locks().get(name)):
            title = f"Leave the {lock.switch.title.lower()}?"
            unlock = partial(settings.__setitem__, setting, False)
            self.ui.open(Confirm(self.ui, title, lock.warning, "Switch it off", unlock))
            return
        settings[setting] = not settings[setting]
        if setting in (SOUND, VIBRATION):
            self.ui.cue("bank")

    def set_theme(self, theme: str) -> None:
        self.ui.settings[THEME] = theme

    def set_pace(self, pace: str) -> None:
        self.ui.settings[PACE] = pace

    def show_page(self, game: str) -> None:
        self.ui.open(self._pages()[game].screen(self.ui))

    def _pages(self) -> dict[str, Page]:
        settings = self.ui.settings
        return {game: own for game in GAMES if (own := screens_of(game).settings_page(settings))}

    def repeat_tips(self) -> None:
        self.ui.settings[TIPS_SEEN] = []
        self.ui.notify("The tips will be shown again.")

    def view(self) -> Node:
        settings, can_vibrate = self.ui.settings, self.ui.platform.device().can_vibrate
        usable = (it for it in SWITCHES if can_vibrate or it.setting != VIBRATION)
        return [
            top_bar("Settings"),
            page(
                section(".panel")[
                    h2["Pace of animations and bots"],
                    choices("Pace", [(it, it.title()) for it in PACES], settings[PACE], "set_pace"),
                    h2["Theme"],
                    choices(
                        "Theme", [(it, it.title()) for it in THEMES], settings[THEME], "set_theme"
                    ),
                ],
                section(".panel.switches")[
                    (
                        switch(
                            it.title, it.line, settings[it.setting], tap("toggle", it.setting.name)
                        )
                        for it in usable
                    )
                ],
                [
                    action(it.label, it.icon, tap("show_page", game))
                    for game, it in self._pages().items()
                ],
                action("Show the tips again", "help", tap("repeat_tips")),
                action("Keyboard", "keyboard", tap("show_keys")),
            ),
        ]
