from htpy import Node, div, p

from game.catalog import replay
from game.core.errors import RecordError
from game.core.reader import read_record
from game.core.rescue import rescue
from game.ui import launch
from game.ui.app import App
from game.ui.messages import tap
from game.ui.phrases import counted
from game.ui.saves import backup
from game.ui.screen import Screen
from game.ui.screens.confirm import Confirm
from game.ui.widgets import action, page, picture, top_bar


class Damaged(Screen):
    """A save that cannot be opened. Its bytes are kept until the player deletes them."""

    def __init__(self, app: App, key: str) -> None:
        super().__init__(app)
        self.key = key
        self.text = app.vault.get(key) or ""
        self.rescued = rescue(self.text, replay)
        self.cause = "it was set aside"
        try:
            replay(read_record(self.text))
        except RecordError as error:
            self.cause = str(error)

    def carry_on(self) -> None:
        assert self.rescued
        if self.key.startswith("game:") and self.app.vault.keep_damaged(self.text):
            self.app.vault.remove(self.key)
        _, game_id = backup.merge(self.app.shelf, self.rescued)
        self.back()
        launch.open_saved(self.app, game_id)

    def export(self) -> None:
        self.app.host.download("second-helpings-damaged.txt", self.text)

    def delete(self) -> None:
        def remove() -> None:
            self.app.vault.remove(self.key)
            self.back()

        text = "It cannot be brought back, unless you have exported it."
        self.app.open(Confirm(self.app, "Delete this save?", text, "Delete", remove))

    def view(self) -> Node:
        moves = counted(len(self.rescued.record.moves), "move") if self.rescued else None
        return [
            top_bar(self, "This save cannot be read"),
            page(
                div(".panel.centred")[
                    picture("lifebuoy", "hero-picture"),
                    p[f"The cause: {self.cause}."],
                    p["It is kept as it is. Your other games are safe, and new ones can start."],
                ],
                moves and action(f"Rescue {moves}", "play", tap(self.carry_on), main=True),
                action("Export it as it is", "download", tap(self.export)),
                action("Delete it", "trash", tap(self.delete)),
            ),
        ]
