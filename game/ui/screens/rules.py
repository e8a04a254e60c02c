from abc import abstractmethod
from collections.abc import Iterable

from htpy import Node, h2, li, p, section, ul

from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.widgets import page, top_bar


class RulesPage(Screen):
    """These pages are also drawn at build time: `data-page` leads on before Python has arrived."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def sections(self) -> Node: ...

    def rulings(self, rulings: Iterable[str]) -> Node:
        return section(".panel.prose")[
            h2["Rulings"],
            p["Where the printed rules are silent, this table plays as follows."],
            ul[(li[ruling] for ruling in rulings)],
        ]

    def view(self) -> Node:
        back = {**tap(self.back), "data-page": "home"}
        return [top_bar(self, self.title, back=back), page(self.sections())]
