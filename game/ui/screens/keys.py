from htpy import Node, dd, div, dl, dt, kbd

from game.ui.app import App
from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.widgets import dialog_title, switch

EVERYWHERE = (
    ("Tab", "Move between controls"),
    ("Enter", "Use the control in focus"),
    ("Esc", "Go back"),
    ("?", "Show these keys"),
)


class Keys(Screen):
    dialog = True

    def __init__(self, app: App, keys: tuple[tuple[str, str], ...]) -> None:
        super().__init__(app)
        self.keys = keys

    def show_keys(self) -> None:
        self.back()

    def toggle(self) -> None:
        self.app.choose(shortcuts=not self.app.settings.shortcuts)

    def view(self) -> Node:
        line = "Turn them off if they get in the way of your other software."
        return [
            dialog_title(self, "Keys"),
            dl(".keys")[(div[dt[kbd[name]], dd[use]] for name, use in self.keys + EVERYWHERE)],
            switch("Letter and number keys", line, self.app.settings.shortcuts, tap(self.toggle)),
        ]
