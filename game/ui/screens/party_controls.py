"""Buttons that send commands to the party. Each can be used only if the party allows that."""

from functools import partial
from typing import NamedTuple

from htpy import Node

from game.party.commands import AddBot, Command, Nudge
from game.play.scheduler import Action
from game.ui.app import App
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import Attributes, does
from game.ui.toolkit.widgets import action


class Question(NamedTuple):
    title: str
    text: str


class PartyControls:
    """Made afresh for each drawing, from the party as it then is."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.view = app.party.overview()

    def sends(
        self, command: Command, name: str, *words: int | str, by: Action | None = None
    ) -> Attributes:
        """The attributes of a button for a command, which show if it is on its way to the host.

        `by` is an action that leads to the command, in place of just sending it.
        """
        on_its_way = command in self.view.pending
        usable = self.view.allows(command) and (
            isinstance(command, AddBot | Nudge) or not on_its_way
        )
        attributes = does(by or partial(self._app.party.send, command), name, *words, when=usable)
        return attributes | {"aria-busy": on_its_way and "true"}

    def button(
        self,
        label: str,
        icon: str | None,
        command: Command,
        *message: str,
        ask: Question | None = None,
        main: bool = False,
    ) -> Node:
        """A button that is there only while its command is allowed, and may `ask` first."""
        ui, send = self._app.ui, partial(self._app.party.send, command)
        by = ask and (lambda: ui.open(Confirm(ui, *ask, label, send)))
        shown = self.view.allows(command) or command in self.view.pending
        return shown and action(label, icon, self.sends(command, *message, by=by), main=main)
