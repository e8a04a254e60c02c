from htpy import Node, h2, section

from game.ui.messages import tap
from game.ui.saves.settings import PACES, THEMES
from game.ui.screen import Screen
from game.ui.widgets import action, choices, page, switch, top_bar

SWITCHES = {
    "sound": ("Sound", "Rattles and fanfares. Never a clue to a secret card."),
    "vibration": ("Vibration", "A buzz for throws, busts and disasters."),
    "coach": ("Dice coach", "Shows the odds and the best move. Coached games are marked."),
    "aid": ("Card aid", "Shows where each player is likely to end the turn."),
}


class Preferences(Screen):
    def toggle(self, name: str) -> None:
        self.app.choose(**{name: not getattr(self.app.settings, name)})
        if name in ("sound", "vibration"):
            self.app.cue("bank")

    def set_theme(self, theme: str) -> None:
        self.app.choose(theme=theme)

    def set_pace(self, pace: str) -> None:
        self.app.choose(pace=pace)

    def choose_edition(self) -> None:
        from game.ui.bulimia.note import Note

        self.app.open(Note(self.app, then=lambda: None))

    def repeat_hints(self) -> None:
        self.app.choose(hints_seen=[])
        self.app.notify("The hints will be shown again.")

    def view(self) -> Node:
        settings = self.app.settings
        can_vibrate = self.app.host.device().can_vibrate
        themes = [(theme, theme.title()) for theme in THEMES]
        paces = [(pace, pace.title()) for pace in PACES]
        return [
            top_bar(self, "Settings"),
            page(
                section(".panel")[
                    h2["Pace of animations and bots"],
                    choices("Pace", paces, settings.pace, self.set_pace),
                    h2["Theme"],
                    choices("Theme", themes, settings.theme, self.set_theme),
                ],
                section(".panel.switches")[
                    (
                        switch(*words, getattr(settings, name), tap(self.toggle, name))
                        for name, words in SWITCHES.items()
                        if name != "vibration" or can_vibrate
                    )
                ],
                action("Change the card game’s edition", "shuffle", tap(self.choose_edition)),
                action("Show the hints again", "help", tap(self.repeat_hints)),
                action("Keyboard", "keyboard", tap(self.show_keys)),
            ),
        ]
