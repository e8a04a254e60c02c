"""The screen for a save that cannot be read: rescue, export or delete it."""

from collections.abc import Callable

from htpy import Node, div, p

from game.catalog import record_from_json, replay
from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import check_format
from game.core.values import expect
from game.saves.merge import keep
from game.saves.rescue import rescue
from game.saves.storage import GAME_KEY
from game.ui.app import App, AppScreen
from game.ui.mishaps import cause_of
from game.ui.screens.confirm import ask_to_delete
from game.ui.toolkit.busy import Busy
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import action, page, picture, top_bar


class Damaged(AppScreen):
    """A save that cannot be opened. Its bytes are kept until the player deletes them."""

    def __init__(self, app: App, key: str, open_game: Callable[[str], None]) -> None:
        super().__init__(app)
        self.key, self.open_game = key, open_game
        self.text = app.storage.get(key) or ""
        self.rescued = rescue(self.text)
        self.cause = _cause(self.text)

    def carry_on(self) -> None:
        assert self.rescued
        if self.key.startswith(GAME_KEY) and self.app.storage.get(self.key) == self.text:
            self.app.storage.set_aside(self.key)
        self.ui.open(
            Busy(self.ui, "Rescuing it…", keep(self.app.saves, self.rescued), self._rescued)
        )

    def _rescued(self, game_id: str) -> None:
        self.back()
        self.open_game(game_id)

    def export(self) -> None:
        self.app.export("second-helpings-damaged.txt", self.text)

    def delete(self) -> None:
        ask_to_delete(self.app, self.key, "save", self.back)

    def view(self) -> Node:
        moves = len(self.rescued.record.moves) if self.rescued else None
        return [
            top_bar("This save cannot be read"),
            page(
                div(".panel.centred")[
                    picture("lifebuoy", "hero-picture"),
                    self.cause and p[f"The cause: {self.cause}."],
                    p["It is kept as it is. Your other games are safe, and new ones can start."],
                ],
                moves is not None
                and action(f"Rescue {counted(moves, 'move')}", "play", tap("carry_on"), main=True),
                action("Export it as it is", "download", tap("export")),
                action("Delete it", "trash", tap("delete")),
            ),
        ]


def _cause(text: str) -> str | None:
    """Why this text cannot be read. None for something sound that was set aside."""
    try:
        fields = expect(read_json(text), dict, "a save")
        check_format(fields)
        if "game" in fields or "moves" in fields:
            replay(record_from_json(fields))
    except RecordError as error:
        return cause_of(error)
    return None
