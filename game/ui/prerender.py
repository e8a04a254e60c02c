"""The pages that can be read while Python is still loading, drawn at build time."""

from collections import UserDict
from random import Random
from typing import cast

from game.catalog import GAMES
from game.ui.games import screens_of
from game.ui.loop import Loop
from game.ui.toolkit.platform import Device, Platform


class StubPlatform(UserDict[str, str]):
    """As much of a platform, and of its storage, as it takes to draw a page."""

    device = staticmethod(Device)
    put, remove, list = UserDict.__setitem__, UserDict.pop, UserDict.keys
    watch = staticmethod(lambda _prefix: dict)
    load_network = staticmethod(lambda _then: None)

    @property
    def storage(self) -> "StubPlatform":
        return self


def pages() -> dict[str, str]:
    """HTML by page name. The loader prefers "NAME:VARIANT" where the settings call for one."""
    variants = {name: chosen for g in GAMES for name, chosen in screens_of(g).variants.items()}
    drawn: dict[str, str] = {}
    for variant, chosen in {"": {}, **variants}.items():
        loop = Loop(cast(Platform, StubPlatform()), Random(), Random())
        ui = loop.ui
        ui.settings.change(chosen)
        screens = {"home": ui.top, **{f"rules/{g}": screens_of(g).rules(ui) for g in GAMES}}
        screens["join"] = loop.navigator.join_screen("")
        for name, screen in screens.items():
            ui.screens = [screen]
            if (html := loop.draw()) != drawn.get(name):
                drawn[f"{name}:{variant}".rstrip(":")] = html
    return drawn
