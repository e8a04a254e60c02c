"""Buttons that send commands to the party. Each can be used only if the party allows that."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import NamedTuple

from htpy import Node

from game.party.commands import Command, MatchCommand, Nudge
from game.party.line_up import LineUp, line_up
from game.party.party import Member
from game.play.scheduler import Action
from game.ui.app import App
from game.ui.game_setup import GameSetup
from game.ui.games import screens_of
from game.ui.toolkit.confirm import Confirm
from game.ui.toolkit.messages import REPEATABLE, Attributes, does
from game.ui.toolkit.widgets import action


class Question(NamedTuple):
    title: str
    text: str


class PartyControls:
    """Made afresh for each drawing, from the party as it then is."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.view = app.party.overview()

    @cached_property
    def setup(self) -> GameSetup:
        return screens_of(self.view.party.game).setup(self._app)

    @cached_property
    def line_up(self) -> LineUp:
        """The next game's line-up or, during a game, the members with their faces in it."""
        shown, facts = line_up(self.view.party, self.setup.bot_name), self.view.facts
        if not facts.in_play:
            return shown
        faces = dict(zip(facts.holders, facts.update.players.avatars, strict=True))
        people = tuple(it._replace(avatar=faces.get(it.id, it.avatar)) for it in shown.people)
        return shown._replace(places=people, seats=tuple(it for it in people if it.id in faces))

    def sends(
        self, command: Command, name: str, *words: int | str, by: Action | None = None
    ) -> Attributes:
        """The attributes of a button for a command, which show if it is on its way to the host.

        `by` is an action that leads to the command, in place of just sending it.
        """
        on_its_way = command in self.view.pending
        must_wait = on_its_way and isinstance(command, MatchCommand)
        usable = self.view.allows(command) and not must_wait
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

    def nudge_button(self, members: Iterable[Member]) -> Node:
        """A button that nudges each of these for whom the match waits, if it waits for any."""
        if not (slow := [it for it in members if self.view.allows(Nudge(it.id))]):
            return None

        def nudge() -> None:
            for member in slow:
                self._app.party.send(Nudge(member.id))

        sends = self.sends(Nudge(slow[0].id), "nudge", by=nudge)
        return action("Nudge again" if slow[0].nudges else "Nudge", "chat", sends, REPEATABLE)
