"""The dialog that lists the keyboard shortcuts."""

from htpy import Node, dd, div, dl, dt, kbd

from game.ui.toolkit.messages import tap
from game.ui.toolkit.preferences import SHORTCUTS
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import dialog_title, switch

EVERYWHERE = (
    ("Tab", "Move between controls"),
    ("Enter", "Use the control in focus"),
    ("Esc", "Go back"),
    ("?", "Show these keys"),
)


class Keys(Screen):
    dialog = True

    def __init__(self, ui: Ui, keys: tuple[tuple[str, str], ...]) -> None:
        super().__init__(ui)
        self.keys = keys

    def toggle(self) -> None:
        self.ui.settings[SHORTCUTS] = not self.ui.settings[SHORTCUTS]

    def view(self) -> Node:
        return _view(self.keys + EVERYWHERE, self.ui.settings[SHORTCUTS])


def _view(keys: tuple[tuple[str, str], ...], on: bool) -> Node:
    line = "Turn them off if they get in the way of your other software."
    return [
        dialog_title("Keys"),
        dl(".keys")[(div[dt[kbd[name]], dd[use]] for name, use in keys)],
        switch("Letter and number keys", line, on, tap("toggle")),
    ]
