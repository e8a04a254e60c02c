from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, h2, li, ol, p, section

from game.ui.app import App
from game.ui.messages import key, tap
from game.ui.screen import Screen
from game.ui.widgets import action, icon_button, page, top_bar

CHAPTERS_AT_A_TIME = 4


class Chapter(NamedTuple):
    title: str
    lines: list[str]


class Log(Screen):
    """The latest round comes first."""

    def __init__(self, app: App, chapters: Sequence[Chapter]) -> None:
        super().__init__(app)
        self.below = app.screen
        self.chapters = [chapter for chapter in reversed(chapters) if chapter.lines]
        self.shown = CHAPTERS_AT_A_TIME

    @property
    def skin(self) -> str:
        return self.below.skin

    def show_more(self) -> None:
        self.shown += CHAPTERS_AT_A_TIME

    def view(self) -> Node:
        return [
            top_bar(self, "Move log"),
            page(
                [
                    section(".panel.log")[h2[title], ol[(li[line] for line in lines)]]
                    for title, lines in self.chapters[: self.shown]
                ]
                or p(".panel.centred")["Nothing has happened yet."],
                self.shown < len(self.chapters) and action("Earlier", "down", tap(self.show_more)),
            ),
        ]


class Logged(Screen):
    """A screen from which the log is one tap away."""

    @abstractmethod
    def chapters(self) -> Sequence[Chapter]: ...

    def show_log(self) -> None:
        self.app.hide_secrets()  # the log gets passed round, so Back must not lead to a hand
        self.app.open(Log(self.app, self.chapters()))

    def log_button(self) -> Node:
        return icon_button("log", "Move log", tap(self.show_log), key("l"))
