"""A finished game: who won, how it went, and what to do next."""

from abc import abstractmethod

from htpy import Node, div

from game.core.match import Match
from game.core.rules import Move, State
from game.ui import launch
from game.ui.app import App
from game.ui.games import kit_of, tile_of
from game.ui.messages import key, tap
from game.ui.screens import exporting
from game.ui.screens.confirm import ask_to_delete
from game.ui.screens.finished import Finished
from game.ui.widgets import action, dock, page, top_bar


class Result(Finished[State, Move]):
    replay_label = "Replay"
    keys = (("A", "Play again"), ("V", "Step through the game"), ("L", "The move log"))

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match)
        self.bookmark = f"result {match.record.id}"
        app.say(self.headline())

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def story(self) -> Node: ...

    def rematch(self) -> None:
        launch.start_game(self.app, self.record.starting_from(1))

    def show_replay(self) -> None:
        self.app.open(kit_of(self.record.game).replay(self.app, self.match))

    def share(self) -> None:
        exporting.share(self.app, self.record)

    def export(self) -> None:
        exporting.download(self.app, self.record)

    def delete(self) -> None:
        text = "Its score and its win leave your records too."
        ask_to_delete(self.app, self.app.shelf.key_of(self.record.id), "game", self.back, text)

    def update(self) -> None:
        launch.restart(self.app)

    def view(self) -> Node:
        update_ready = self.app.host.device().update_ready
        return [
            top_bar(
                self,
                tile_of(self.record.game, self.app.settings).title,
                self.log_button(),
            ),
            page(
                update_ready and action("Update ready: restart", "refresh", tap(self.update)),
                self.story(),
                div(".row")[
                    action("Share", "share", tap(self.share)),
                    action("Export", "download", tap(self.export)),
                    action("Delete", "trash", tap(self.delete)),
                ],
            ),
            dock(
                action(self.replay_label, "chart", tap(self.show_replay), key("v")),
                action("Rematch", "refresh", tap(self.rematch), key("a"), main=True),
            ),
        ]
