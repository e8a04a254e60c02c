"""The dialog that lists the keyboard shortcuts."""

from htpy import Node, dd, div, dl, dt, kbd

from game.core import data
from game.ui.toolkit.messages import tap
from game.ui.toolkit.preferences import SHORTCUTS
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import dialog_title, switch


class Keys(Screen):
    dialog = True

    def __init__(self, ui: Ui, key_lists: tuple[str, ...]) -> None:
        super().__init__(ui)
        lists = data.read_json("ui/screens/keys.json")
        self.keys = [it for name in (*key_lists, "everywhere") for it in lists[name].items()]

    def toggle(self) -> None:
        self.ui.settings[SHORTCUTS] = not self.ui.settings[SHORTCUTS]

    def view(self) -> Node:
        line = "Turn them off if they get in the way of your other software."
        return [
            dialog_title("Keys"),
            dl(".keys")[(div[dt[kbd[name]], dd[use]] for name, use in self.keys)],
            switch("Letter and number keys", line, self.ui.settings[SHORTCUTS], tap("toggle")),
        ]
