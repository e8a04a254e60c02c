"""The base classes of a game's table and of its result screen."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from htpy import Node

from game.play.scheduler import Action
from game.play.seat import Request, Seats, SomeSeat
from game.saves.settings import on_or_off
from game.ui.table.log import Logged
from game.ui.toolkit.preferences import SOUND
from game.ui.toolkit.screen import Screen, Ui

SOUND_OFFERED = on_or_off("sound_offered")


class Exits(NamedTuple):
    """A table's ways to the app and the party, of which it knows nothing."""

    menu: Action
    result: Action
    nudge_button: Callable[[], Node]


class Undo(NamedTuple):
    """The way to take back the move that ended a game, which its result screen offers."""

    line: str
    action: Action


class Ending(Screen):
    """The screen that replaces a table when its game is over."""

    undo: Undo | None = None

    def celebrate(self) -> None:
        """Play the winning cue. It is called only when the game has just ended."""
        self.ui.cue("win")


class Table(Logged, Generic[SomeSeat]):
    """The screen that everyone at one device may see."""

    keeps_awake = True

    def __init__(self, ui: Ui, seats: Seats[SomeSeat], exits: Exits) -> None:
        super().__init__(ui)
        self.seats, self.exits = seats, exits
        self._jumped = False

    @property
    def pauses_match(self) -> bool:
        return False

    def before_paint(self) -> None:
        if self._jumped and self.seats.shared.update.over:
            self.show_result()

    def show_menu(self) -> None:
        self.exits.menu()

    def jump_to_result(self) -> None:
        self._jumped = True
        if self.seats.shared.may(Request.PLAY_OUT):  # the screen may be behind a game that is over
            self.seats.shared.send(Request.PLAY_OUT)

    def show_result(self) -> None:
        self.exits.result()

    def undo_of_ending(self) -> Undo | None:
        return None

    # Sound is offered once, by `view.sound_offer`. To play on without an answer is to decline.

    @property
    def sound_offer_is_due(self) -> bool:
        return not (self.ui.settings[SOUND_OFFERED] or self.ui.settings[SOUND])

    def accept_sound(self) -> None:
        self.ui.settings.change({SOUND.name: True, SOUND_OFFERED.name: True})
        self.ui.say("Sound is on.")
        self.ui.cue("bank")

    def decline_sound(self) -> None:
        if not self.ui.settings[SOUND_OFFERED]:
            self.ui.settings[SOUND_OFFERED] = True
