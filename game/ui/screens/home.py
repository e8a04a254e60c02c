"""The first screen. It is also rendered at build time, to be seen before Python arrives."""

from htpy import Node, button, div, footer, h1, h2, header, nav, p, section, span

from game.catalog import GAMES
from game.core.bots import Work
from game.party.roles import stored_role
from game.ui.app import App, AppScreen
from game.ui.games import Link, Tile, screens_of
from game.ui.screens import launch
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.platform import Device
from game.ui.toolkit.screen import Preloading, load_ahead
from game.ui.toolkit.widgets import action, icon, picture

MODULES = "party.own_party", "ui.screens.line_up", "ui.screens.result"


class Home(AppScreen, Preloading):
    """The home screen. It imports the screens that it leads to on demand, for a quick start."""

    shows_sign = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: dict[str, str | None] = {}

    def resume(self) -> None:
        self.unfinished = {game: self.app.saves.in_progress(game) for game in GAMES}

    def preload(self) -> Work[None]:
        yield from load_ahead(self.ui.platform, MODULES)
        for game in GAMES:
            screens_of(game).setup(self.app)  # which imports that game's rules
            yield

    def set_up(self, game: str) -> None:
        launch.set_up(self.app, game)

    def carry_on(self, game: str) -> None:
        launch.open_saved(self.app, self.unfinished[game] or "")

    def show_page(self, word: str, text: str = "") -> None:
        launch.open_page(self.app, word, text)

    def return_to_party(self) -> None:
        self.app.navigation.return_to_phones()

    def show_scanner(self) -> None:
        from game.ui.screens.scanner import Scanner

        self.ui.open(Scanner(self.app))

    def show_rules(self, game: str) -> None:
        self.ui.open(screens_of(game).rules(self.ui))

    def show_records(self) -> None:
        from game.ui.screens.records import Records

        self.ui.open(Records(self.app))

    def show_settings(self) -> None:
        from game.ui.screens.preferences import Preferences

        self.ui.open(Preferences(self.ui))

    def show_credits(self) -> None:
        from game.ui.screens.credits import Credits

        self.ui.open(Credits(self.ui))

    def install(self) -> None:
        from game.ui.screens.install import InstallSteps

        if self.ui.platform.device().can_install:
            self.ui.platform.install()
        else:
            self.ui.open(InstallSteps(self.ui))

    def update(self) -> None:
        launch.restart(self.app)

    def view(self) -> Node:
        tiles = tuple(
            (
                game,
                it.tile(self.ui.settings),
                bool(self.unfinished.get(game)),
                it.tile_links(self.app),
            )
            for game, it in zip(GAMES, map(screens_of, GAMES), strict=True)
        )
        return _view(tiles, self.ui.platform.device(), bool(stored_role(self.app.storage)))


@memoised_view
def _view(
    tiles: tuple[tuple[str, Tile, bool, tuple[Link, ...]], ...], device: Device, in_party: bool
) -> Node:
    installable = not device.installed and (device.can_install or device.ios)
    return div(".home")[
        header(".masthead")[
            picture("logo"),
            div[
                h1(tabindex="-1")["Second Helpings"],
                p["Pass one phone round, or use your own."],
            ],
        ],
        in_party and action("Back to your party", "phones", tap("return_to_party"), main=True),
        div(".tiles")[(_tile(*tile) for tile in tiles)],
        nav(".home-links", aria_label="More")[
            action("Join", "phones", tap("show_scanner")),
            action("Records", "chart", tap("show_records")),
            action("Settings", "settings", tap("show_settings")),
            action("Credits", "info", tap("show_credits")),
        ],
        footer(".status")[
            device.offline
            and not device.update_ready
            and span[icon("check"), "Ready to play offline"],
            installable and button(".link", tap("install"))[icon("install"), "Install"],
            device.update_ready and action("Update ready: restart", "refresh", tap("update")),
        ],
    ]


def _tile(game: str, tile: Tile, resume: bool, links: tuple[Link, ...]) -> Node:
    start = ("New game", None) if resume else ("Play", "play")
    return section(class_=["tile", f"tile-{tile.skin}"], aria_label=tile.title)[
        picture(tile.picture),
        div(".tile-words")[h2[tile.title], p[tile.line], p(".facts")[tile.facts]],
        div(".tile-actions")[
            resume and action("Resume", "play", tap("carry_on", game), main=True),
            action(*start, tap("set_up", game), main=not resume),
            action("Rules", None, tap("show_rules", game), {"data-page": f"rules/{game}"}),
        ],
        bool(links)
        and div(".tile-links")[
            (
                button(".link", tap("show_page", it.word))[
                    it.picture and picture(it.picture), it.label
                ]
                for it in links
            )
        ],
    ]
