"""The dialog that asks before an action that is hard to undo."""

from htpy import Node, div, p

from game.play.scheduler import Action
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, dialog_title


class Confirm(Screen):
    dialog = True

    def __init__(self, ui: Ui, title: str, text: str, yes: str, then: Action) -> None:
        super().__init__(ui)
        self.words, self.then = (title, text, yes), then

    def confirm(self) -> None:
        self.back()
        self.then()

    def view(self) -> Node:
        title, text, yes = self.words
        answers = action("Cancel", None, tap("back")), action(yes, None, tap("confirm"), main=True)
        return [dialog_title(title), p[text], div(".row")[answers]]


def ask_if(is_due: object, ui: Ui, title: str, text: str, yes: str, then: Action) -> None:
    """Go on at once, or only after asking if a question is due."""
    ui.open(Confirm(ui, title, text, yes, then)) if is_due else then()
