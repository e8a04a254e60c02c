"""The first screen. It is also rendered at build time, to be seen before Python arrives."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, button, div, footer, h1, h2, header, nav, p, section, span

from game.catalog import GAMES
from game.ui import launch
from game.ui.games import kit_of, tile_of
from game.ui.messages import tap
from game.ui.screen import Screen
from game.ui.widgets import action, icon, picture

if TYPE_CHECKING:
    from game.ui.app import App


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.warm_up("screens.setup", "screens.table", "screens.result", "chart")
        self.unfinished: dict[str, str | None] = {}

    def resume(self) -> None:
        self.unfinished = {game: self.app.shelf.in_progress(game) for game in GAMES}

    def set_up(self, game: str) -> None:
        launch.enter(self.app, game, lambda kit: kit.setup(self.app))

    def carry_on(self, game: str) -> None:
        launch.open_saved(self.app, self.unfinished[game] or "")

    def show_rules(self, game: str) -> None:
        self.app.open(kit_of(game).rules(self.app))

    # These screens are imported on demand, to keep the start short.

    def show_records(self) -> None:
        from game.ui.screens.records import Records

        self.app.open(Records(self.app))

    def show_settings(self) -> None:
        from game.ui.screens.preferences import Preferences

        self.app.open(Preferences(self.app))

    def show_credits(self) -> None:
        from game.ui.screens.credits import Credits

        self.app.open(Credits(self.app))

    def install(self) -> None:
        from game.ui.screens.install import InstallSteps

        if self.app.host.device().can_install:
            self.app.host.install()
        else:
            self.app.open(InstallSteps(self.app))

    def update(self) -> None:
        launch.restart(self.app)

    def view(self) -> Node:
        return div(".home")[
            header(".masthead")[
                picture("logo"),
                div[
                    h1(tabindex="-1")["Second Helpings"],
                    p["Two games, one phone, no signal."],
                ],
            ],
            div(".tiles")[map(self._tile, GAMES)],
            nav(".home-links", aria_label="More")[
                action("Records", "chart", tap(self.show_records)),
                action("Settings", "settings", tap(self.show_settings)),
                action("Credits", "info", tap(self.show_credits)),
            ],
            self._status(),
        ]

    def _tile(self, game: str) -> Node:
        tile = tile_of(game, self.app.settings)
        resume = self.unfinished.get(game)
        start = "New game" if resume else "Play"
        rules = {**tap(self.show_rules, game), "data-page": f"rules/{game}"}
        return section(class_=["tile", f"tile-{tile.skin}"], aria_label=tile.title)[
            picture(tile.picture),
            div(".tile-words")[h2[tile.title], p[tile.line], p(".facts")[tile.facts]],
            div(".tile-actions")[
                resume and action("Resume", "play", tap(self.carry_on, game), main=True),
                action(start, None if resume else "play", tap(self.set_up, game), main=not resume),
                action("Rules", None, rules),
            ],
        ]

    def _status(self) -> Node:
        device = self.app.host.device()
        installable = not device.installed and (device.can_install or device.ios)
        return footer(".status")[
            device.offline and span[icon("check"), "Ready to play offline"],
            installable and button(".link", tap(self.install))[icon("install"), "Install"],
            device.update_ready and action("Update ready: restart", "refresh", tap(self.update)),
        ]
