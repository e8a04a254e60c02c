"""The content note: it comes before the original, and stays in the original's menu."""

from htpy import Node, a, li, p, section, ul

from game.core import data
from game.ui.bulimia.settings import FAMILY
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import page, top_bar


class ContentNote(Screen):
    def before_paint(self) -> None:
        if self.ui.settings[FAMILY]:  # switched on in another tab
            self.back()

    def view(self) -> Node:
        return note_view("About this game")


def note_view(title: str) -> Node:
    return [top_bar(title), page(note_panel())]


def note_panel() -> Node:
    note = data.read_json("ui/bulimia/editions/original/note.json")
    support = note["support"].items()
    links = (li[a(href=to, target="_blank", rel="noreferrer")[name]] for name, to in support)
    return section(".panel.prose")[(p[it] for it in note["paragraphs"]), ul(".support")[links]]
