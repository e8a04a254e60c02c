"""Asks before something that is stored is deleted."""

from game.play.scheduler import Action
from game.ui.app import App
from game.ui.toolkit.confirm import Confirm

FOR_GOOD = "It cannot be brought back, unless you have exported it."


def ask_to_delete(app: App, key: str, noun: str, then: Action, text: str = FOR_GOOD) -> None:
    def delete() -> None:
        app.saves.delete(key)
        then()

    app.ui.open(Confirm(app.ui, f"Delete this {noun}?", text, "Delete", delete))
