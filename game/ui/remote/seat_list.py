"""A list of who sits where."""

from typing import cast

from htpy import Node, li, small, span

from game.ui.app import App
from game.ui.games import screens_of
from game.ui.screens.setup import Setup
from game.ui.toolkit.widgets import picture, player_name


def setup_of(app: App, game: str) -> Setup:
    """It knows the game's skin, portraits and bots, in this phone's edition."""
    return cast(Setup, screens_of(game).setup(app))


def sitter(number: int, portrait: str, name: str, note: str, *controls: Node) -> Node:
    return li(".seat", id=f"seat-{number}")[
        picture(portrait), span(".sitter")[player_name(name), small[note]], controls
    ]
