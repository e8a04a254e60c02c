from collections.abc import Callable

from htpy import Node, div, p

from game.ui.app import App
from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.widgets import action, dialog_title

FOR_GOOD = "It cannot be brought back, unless you have exported it."


class Confirm(Screen):
    dialog = True

    def __init__(self, app: App, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self.text, self.yes, self.then = title, text, yes, then

    def confirm(self) -> None:
        self.back()
        self.then()

    def view(self) -> Node:
        return [
            dialog_title(self, self.title),
            p[self.text],
            div(".row")[
                action("Cancel", None, tap(self.back)),
                action(self.yes, None, tap(self.confirm), main=True),
            ],
        ]


def ask_to_delete(
    app: App, key: str, noun: str, then: Callable[[], None], text: str = FOR_GOOD
) -> None:
    def delete() -> None:
        app.vault.remove(key)
        then()

    app.open(Confirm(app, f"Delete this {noun}?", text, "Delete", delete))
