"""The credits and the licences."""

from htpy import Node, h2, li, p, section, ul

from game.catalog import GAMES
from game.core import data
from game.ui.games import screens_of
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, page, top_bar


class Credits(Screen):
    def show_licences(self) -> None:
        self.ui.open(Licences(self.ui))

    def view(self) -> Node:
        bundled = data.read_json("ui/screens/bundled.json")
        return [
            top_bar("Credits"),
            page(
                section(".panel.prose")[
                    h2["The games"],
                    (p[screens_of(game).credit(self.ui.settings)] for game in GAMES),
                    p["Neither states a licence, and we claim no rights in the designs."],
                ],
                section(".panel.prose")[
                    h2["The app"],
                    p[
                        "Our code and drawings are under the MIT licence. Your games stay on this "
                        "device: there is no account, no server and no tracking. Built with:"
                    ],
                    ul[(li[f"{work} ({licence})"] for work, licence in bundled.items())],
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
