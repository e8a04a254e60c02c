"""The layout that each game's rules page shares."""

from collections.abc import Iterable

from htpy import Node, h2, li, p, section, ul

from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import page, top_bar


def rules_page(title: str, sections: Node, rulings: Iterable[str]) -> Node:
    """A game's rules page.

    It is also drawn at build time, and `data-page` makes Back work before Python has loaded.
    """
    return [
        top_bar(f"{title} rules", back={**tap("back"), "data-page": "home"}),
        page(
            sections,
            section(".panel.prose")[
                h2["Rulings"],
                p["Where the printed rules are silent, we play as follows."],
                ul[(li[ruling] for ruling in rulings)],
            ],
        ),
    ]
