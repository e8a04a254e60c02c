"""Writing a line: to the press from a private screen, or as a heckle from the standings."""

from __future__ import annotations

from abc import abstractmethod
from functools import reduce
from typing import TYPE_CHECKING

from htpy import Node, blockquote, button, div, p, textarea

from game.bulimia.talk.moves import Heckle, Press, Words
from game.core.match import Match
from game.core.text import plain
from game.ui.app import App
from game.ui.bulimia.edition import InEdition
from game.ui.messages import entry, tap
from game.ui.widgets import action, choices, dialog_title, when

if TYPE_CHECKING:
    from game.ui.bulimia.table import CardTable

LINE_LENGTH = 160


class Desk(InEdition):
    dialog = True

    def __init__(self, app: App, table: CardTable, seat: int) -> None:
        super().__init__(app)
        self.table, self.seat = table, seat
        self.gazette = self.edition.gazette(table.record.names)
        self.suggestions = self.gazette.suggestions(table.view_for(seat))
        self.text = ""

    @abstractmethod
    def move(self, words: Words) -> Press | Heckle: ...

    def write(self, text: str) -> None:
        self.text = text[: LINE_LENGTH * 2]

    def send_suggestion(self, index: int) -> None:
        self._send(self.suggestions[index].line)

    def send_own(self) -> None:
        self._send(plain(self.text))

    def _send(self, words: Words) -> None:
        if self.table.commit(self.table.match.play(self.move(words))):
            self.back()
            self.app.say("Sent.")

    def form(self) -> Node:
        return [
            div(".menu")[
                (
                    button(".suggestion", tap(self.send_suggestion, index))[suggestion.text]
                    for index, suggestion in enumerate(self.suggestions)
                )
            ],
            textarea(
                ".field",
                entry(self.write),
                rows=2,
                maxlength=LINE_LENGTH,
                dir="auto",
                placeholder="Or in your own words",
                aria_label="Your own words",
            )[self.text],
            action("Send my words", "pen", when(plain(self.text), tap(self.send_own)), main=True),
        ]


class HeckleDesk(Desk):
    def move(self, words: Words) -> Heckle:
        return Heckle(self.seat, words)

    def view(self) -> Node:
        return [dialog_title(self, f"Heckle as {self.table.names[self.seat]}"), self.form()]


class PressDesk(Desk):
    byline = "signed"

    def move(self, words: Words) -> Press:
        return Press(self.seat, words, signed=self.byline == "signed")

    def set_byline(self, byline: str) -> None:
        self.byline = byline

    def withdraw(self) -> None:
        """Nobody has seen the line yet, so the record can do without it."""
        match, press = self.table.match, self.table.view_for(self.seat).press
        written = max(index for index, step in enumerate(match.steps) if step.move == press)
        later = [step.move for step in match.steps[written + 1 :] if step.move]
        self.table.commit(reduce(Match.play, later, match.after(written - 1)))

    def view(self) -> Node:
        title = dialog_title(self, "A line for the press")
        if press := self.table.view_for(self.seat).press:
            return [
                title,
                blockquote(dir="auto")[self.gazette.quote(press.words)],
                p[f"It comes out after the reveal, {'signed' if press.signed else 'unsigned'}."],
                action("Take it back", "undo", tap(self.withdraw)),
            ]
        bylines = [("signed", "Signed"), ("anonymous", "Anonymous")]
        return [title, choices("Byline", bylines, self.byline, self.set_byline), self.form()]
