"""What every game's table does: save each move before showing it, and offer the menu and log."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from htpy import Node

from game.core.bots import Work
from game.core.match import HandOver, Match
from game.core.record import Record
from game.core.rules import Move, State
from game.ui.app import App
from game.ui.games import kit_of
from game.ui.messages import key, tap
from game.ui.phrases import isolated
from game.ui.saves.shelf import Slot
from game.ui.screen import Job
from game.ui.screens.log import Chapter, Logged
from game.ui.screens.menu import Menu
from game.ui.widgets import action, icon_button, when

TABLE_KEYS = (
    ("L", "The move log"),
    ("M", "The menu, with the rules"),
    ("J", "Jump to the result, when only bots are left"),
    ("X", "Dismiss a hint"),
)


class AtTable(Logged):
    """The table itself, or a screen that stands in for it, such as a private hand."""

    in_play = True
    table: "Table[Any, Any]"

    @property
    def record(self) -> Record:
        return self.table.match.record

    def chapters(self) -> Sequence[Chapter]:
        return self.table.chapters()

    def show_menu(self) -> None:
        self.app.open(Menu(self.app, self.table))

    def tools(self) -> Node:
        return [
            self.log_button(),
            icon_button("menu", "Menu", tap(self.show_menu), key("m")),
        ]


class Table(AtTable, Generic[State, Move]):
    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app)
        self.table = self
        self.slot = slot
        self.bookmark = f"table {slot.id}"
        self.names = tuple(map(isolated, slot.match.record.names))  # for use in sentences
        self.jumping = False

    @abstractmethod
    def restage(self) -> None:
        """Show the match as it stands, dropping whatever was under way."""

    @abstractmethod
    def chapters(self) -> Sequence[Chapter]:
        """The log of all that has been shown so far."""

    @property
    @abstractmethod
    def only_bots_left(self) -> bool: ...

    @property
    def in_suspense(self) -> bool:
        """Whether the match is ahead of what has been shown, and the menu must not let on."""
        return False

    @property
    def match(self) -> Match[State, Move]:
        return self.slot.match

    @property
    def data_needed(self) -> tuple[str, ...]:
        """The files that this table's bots read."""
        return ()

    @abstractmethod
    def bot_turn(self, match: Match[State, Move]) -> Work[Match[State, Move]]:
        """The match after the next bot has moved."""

    def settle(self, match: Match[State, Move]) -> Match[State, Move]:
        """The match once somebody has a choice again."""
        return match.with_chance(self.app.luck)

    def resume(self) -> None:
        self.is_current()

    def is_current(self) -> bool:
        """False if another tab has played on, in which case this one follows it."""
        overtaken = self.slot.catch_up()
        if overtaken:
            self.app.notify("This game moved on in another tab. Here is where it stands.")
            self.start_afresh()
        return not overtaken

    def commit(self, match: Match[State, Move]) -> bool:
        """Save the match. Nothing is shown unless this returns True."""
        if current := self.is_current():
            self.job, self.jumping = None, False  # any work in hand began from the old match
            self.slot.write(match)
            self.app.shelf.set_in_progress(match.record)
        return current

    def hand_over(self, seat: int, level: str) -> None:
        if self.commit(self.match.play(HandOver(seat, level))):
            self.start_afresh()

    def jump_to_result(self) -> None:
        def play_out() -> Work[Match[State, Move]]:
            match = self.settle(self.match)
            while not match.over:
                match = self.settle((yield from self.bot_turn(match)))
                yield
            return match

        def finish(match: Match[State, Move]) -> None:
            if self.commit(match):
                self.show_result()

        self.jumping = True
        self.job = Job(play_out(), finish, self.data_needed, self.data_missing)

    def jump_button(self) -> Node:
        label = "Playing it out…" if self.jumping else "Jump to the result"
        return action(label, "skip", when(not self.jumping, tap(self.jump_to_result)), key("j"))

    def data_missing(self) -> None:
        self.jumping = False

    def show_result(self) -> None:
        self.app.open_from_home(kit_of(self.record.game).result(self.app, self.match))
        self.app.cue("win")

    def start_afresh(self) -> None:
        self.job, self.jumping = None, False
        self.app.close_above(self)
        self.restage()
        self.resume()
