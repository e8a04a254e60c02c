"""The screen for reading earlier gossip sheets."""

from collections.abc import Sequence
from typing import Any

from htpy import Node

from game.bulimia.view import Board
from game.play.seat import Update
from game.ui.bulimia.editions.chosen import InEdition
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.table.sheet import sheet
from game.ui.bulimia.table.standings import standings
from game.ui.bulimia.words import names_by_turn
from game.ui.toolkit.messages import REPEATABLE, key, tap
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, dock, page, top_bar


class BackIssues(InEdition):
    """The sheets of the turns that everyone has watched, from the latest back."""

    keys = (("← →", "Earlier or later news"),)

    def __init__(self, ui: Ui, update: Update[Board, Any, Any], turns: int) -> None:
        super().__init__(ui)
        self.avatars, self.board = update.players.avatars, update.public
        self.names = names_by_turn(update.events, update.players.names)
        self.turn = self.latest = turns

    @property
    def scene(self) -> str:
        return str(self.turn)

    def earlier(self) -> None:
        self.turn -= 1

    def later(self) -> None:
        self.turn += 1

    def view(self) -> Node:
        return _view(self.edition, self.names[self.turn - 1], self.board, self.turn, self.latest)


def _view(edition: Edition, names: Sequence[str], board: Board, turn: int, latest: int) -> Node:
    gazette, ranking = edition.gazette(names), standings(edition, board.reveals[turn - 1], names)
    earlier, later = tap("earlier", when=turn > 1), tap("later", when=turn < latest)
    return [
        top_bar(f"News of turn {turn}"),
        page(sheet(edition, gazette, gazette.sheets(board)[turn - 1], ranking)),
        latest > 1
        and dock(
            action("Earlier", "previous", earlier, REPEATABLE, key("ArrowLeft")),
            action("Later", "next", later, REPEATABLE, key("ArrowRight")),
        ),
    ]
