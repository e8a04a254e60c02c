"""The move log's screen."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, h2, li, ol, p, section

from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, page, top_bar

CHAPTERS_AT_A_TIME = 4


class Chapter(NamedTuple):
    title: str
    lines: list[str]


class Log(Screen):
    """The move log, with the latest round first."""

    def __init__(self, ui: Ui, chapters: Sequence[Chapter]) -> None:
        super().__init__(ui)
        self._skin = ui.top.skin
        self.chapters = [chapter for chapter in reversed(chapters) if chapter.lines]
        self.shown = CHAPTERS_AT_A_TIME

    @property
    def skin(self) -> str:
        return self._skin

    def show_more(self) -> None:
        self.shown += CHAPTERS_AT_A_TIME

    def view(self) -> Node:
        return [
            top_bar("Move log"),
            page(
                [
                    section(".panel.log")[h2[title], ol[(li[it] for it in lines)]]
                    for title, lines in self.chapters[: self.shown]
                ]
                or p(".panel.centred")["Nothing has happened yet."],
                self.shown < len(self.chapters) and action("Earlier", "down", tap("show_more")),
            ),
        ]


class Logged(Screen):
    """A screen from which the log is one tap away."""

    @abstractmethod
    def chapters(self) -> Sequence[Chapter]: ...

    def show_log(self) -> None:
        self.ui.hide_secrets()  # the log gets passed round, so Back must not lead to a hand
        self.ui.open(Log(self.ui, self.chapters()))
