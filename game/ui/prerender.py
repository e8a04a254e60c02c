"""The pages that can be read while Python is still loading, drawn at build time."""

from collections.abc import Callable
from random import Random
from typing import cast

from game.catalog import GAMES
from game.ui import frame
from game.ui.app import App
from game.ui.games import kit_of
from game.ui.host import Device, Host
from game.ui.saves.settings import EDITIONS, Settings


class _Nowhere:
    """As much of a host, and of its storage, as it takes to draw a page."""

    get: Callable[[str], None] = staticmethod(lambda _key: None)
    device = staticmethod(Device)

    @property
    def storage(self) -> "_Nowhere":
        return self


def pages() -> dict[str, str]:
    """HTML by page name. The loader prefers "NAME:EDITION" once an edition has been chosen."""
    drawn: dict[str, str] = {}
    for edition in (None, *EDITIONS):
        app = App(cast(Host, _Nowhere()), Random(), Random())
        app.settings = Settings(edition=edition)
        home = app.screen
        screens = {"home": home, **{f"rules/{game}": kit_of(game).rules(app) for game in GAMES}}
        for name, screen in screens.items():
            app.screens = [screen]
            html, _ = frame.draw(app)
            if html != drawn.get(name):
                drawn[f"{name}:{edition}" if edition else name] = html
    return drawn
