"""The content note: it comes before the original, and stays in the original's menu."""

from htpy import Node, a, li, p, section, ul

from game.ui.bulimia.settings import FAMILY
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import page, top_bar

PARAGRAPHS = (
    "Bulimia is a black comedy from 1998, about a self-help group whose members sabotage one "
    "another’s weight. It mocks their scheming. Its cards name bingeing and purging.",
    "The cards are fiction. Purging is dangerous, and does not work as they say. No figure in "
    "the game is a goal for anyone.",
    "Eating disorders are real and serious, and recovery is possible. These groups offer "
    "support. None of them endorses this app.",
)
SUPPORT = (
    ("Beat (UK)", "https://www.beateatingdisorders.org.uk/"),
    ("ANAD (US)", "https://anad.org/"),
    ("Butterfly (Australia)", "https://butterfly.org.au/"),
)


class ContentNote(Screen):
    def before_paint(self) -> None:
        if self.ui.settings[FAMILY]:  # switched on in another tab
            self.back()

    def view(self) -> Node:
        return note_view("About this game")


def note_view(title: str) -> Node:
    return [top_bar(title), page(note_panel())]


def note_panel() -> Node:
    links = (li[a(href=to, target="_blank", rel="noreferrer")[name]] for name, to in SUPPORT)
    return section(".panel.prose")[(p[it] for it in PARAGRAPHS), ul(".support")[links]]
