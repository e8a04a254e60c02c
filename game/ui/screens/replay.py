"""The base class of both games' reviews: a finished game to step through."""

from abc import abstractmethod

from htpy import Node, div
from htpy import input as slider

from game.core.match import Match
from game.core.rules import Move, State
from game.saves.merge import keep
from game.ui.app import App
from game.ui.screens import launch
from game.ui.screens.finished import Finished
from game.ui.table.view import log_button
from game.ui.toolkit.busy import Busy
from game.ui.toolkit.messages import FOCUS, REPEATABLE, entry, key, tap
from game.ui.toolkit.widgets import action, dock, icon_button, top_bar


class Replay(Finished[State, Move]):
    key_lists = ("review",)
    layout = ""  # a CSS class for the page

    def __init__(self, app: App, match: Match[State, Move], stops: int) -> None:
        super().__init__(app, match)
        self.last = stops - 1
        self.stop = 0
        saved = app.saves.record(match.record.id)
        self.kept = saved is not None and saved.moves == match.record.moves

    @abstractmethod
    def caption(self) -> str:
        """What happened at this stop."""

    @abstractmethod
    def stop_view(self) -> Node: ...

    def go_to(self, stop: int) -> None:
        self.stop = max(0, min(stop, self.last))
        self.ui.say(self.caption())

    def earlier(self) -> None:
        self.go_to(self.stop - 1)

    def later(self) -> None:
        self.go_to(self.stop + 1)

    def slide(self, value: str) -> None:
        self.go_to(int(value))

    def keep(self) -> None:
        self.ui.open(
            Busy(self.ui, "Keeping it…", keep(self.app.saves, self.match), self._open_kept)
        )

    def _open_kept(self, game_id: str) -> None:
        self.back()
        launch.open_saved(self.app, game_id)

    def view(self) -> Node:
        content = div(class_=["page", self.layout])[self.stop_view()]
        keep_button = not self.kept and action("Keep it in my records", "plus", tap("keep"))
        return [
            top_bar("Review", log_button()),
            content,
            dock(keep_button, _stepper(self.stop, self.last)),
        ]


def _stepper(stop: int, last: int) -> Node:
    earlier, later = tap("earlier", when=stop > 0), tap("later", when=stop < last)
    label = "Position in the game"
    return div(".stepper")[
        icon_button("previous", "Step back", earlier, REPEATABLE, key("ArrowLeft")),
        slider(entry("slide"), type="range", min=0, max=last, value=stop, aria_label=label),
        icon_button("next", "Step forward", later, REPEATABLE, key("ArrowRight"), FOCUS),
    ]
