"""The credits and the licences."""

from htpy import Node, h2, li, p, section, ul

from game.catalog import GAMES
from game.ui.games import screens_of
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, page, top_bar

BUNDLED = (
    ("PyScript", "Apache 2.0"),
    ("Pyodide", "MPL 2.0"),
    ("Python", "PSF licence"),
    ("htpy", "MIT"),
    ("MarkupSafe", "BSD 3-Clause"),
    ("Idiomorph", "Zero-Clause BSD"),
    ("Workbox, by Google", "MIT"),
    ("MQTT.js, noble, qr and xz-decompress", "MIT"),
    ("Fluent Emoji, by Microsoft", "MIT"),
    ("Alfa Slab One, by JM Solé", "SIL Open Font License"),
    ("Berkshire Swash, by Astigmatic", "SIL Open Font License"),
    ("Figtree, by Erik Kennedy", "SIL Open Font License"),
    ("Playfair Display, by Claus Eggers Sørensen", "SIL Open Font License"),
)


class Credits(Screen):
    def show_licences(self) -> None:
        self.ui.open(Licences(self.ui))

    def view(self) -> Node:
        return _view(tuple(screens_of(game).credit(self.ui.settings) for game in GAMES))


def _view(designs: tuple[str, ...]) -> Node:
    return [
        top_bar("Credits"),
        page(
            section(".panel.prose")[
                h2["The games"],
                (p[design] for design in designs),
                p["Neither states a licence, and we claim no rights in the designs."],
            ],
            section(".panel.prose")[
                h2["The app"],
                p[
                    "Our code and drawings are under the MIT licence. Your games stay on this "
                    "device: there is no account, no server and no tracking. Built with:"
                ],
                ul[(li[f"{work} ({licence})"] for work, licence in BUNDLED)],
                action("Read the licences", None, tap("show_licences")),
            ],
        ),
    ]


class Licences(Screen):
    """The licences' text.

    It is shown in the app, because an installed app has no Back button for a page of plain text.
    """

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.text = "Fetching the licences…"
        ui.platform.fetch_text("licenses.txt", lambda text: ui.run(lambda: self._show(text)))

    def _show(self, text: str | None) -> None:
        self.text = text or "The licences could not be fetched. Check your connection."

    def view(self) -> Node:
        return [top_bar("Licences"), page(p(".panel.verbatim")[self.text])]
