"""Opens an invitation, or any other of the app's links, from the camera or from pasted text.

On an iPhone a link never opens the installed app, so this is that app's only way to them.
"""

import re
from functools import partial

from htpy import Node, div, h2, input, label, p, section, video

from game.ui.app import App, AppScreen
from game.ui.games import switch_on_locks
from game.ui.screens import launch
from game.ui.toolkit.messages import entry, tap
from game.ui.toolkit.widgets import action, page, top_bar

LONGEST_TEXT = 2_000_000
# A link's query, its fragment, and the fragment's first word.
LINK = re.compile(r"(?:\?([^#\s?]*))?(#([a-z]+)\S*)")
NOT_OURS = "That is not a Second Helpings link."
NO_CAMERA = "The camera cannot be used. Allow it in your browser’s settings, or paste the link."


class Scanner(AppScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scanning = False
        self.text = self.camera_problem = self.link_problem = ""

    def scan(self) -> None:
        self.scanning, self.camera_problem = True, ""
        self.ui.platform.scan("camera", lambda text: self.ui.run(partial(self._scanned, text)))

    def _scanned(self, text: str | None) -> None:
        if text is None:
            self.scanning, self.camera_problem = False, NO_CAMERA
        elif self.ui.top is self and not self._open(text):
            self.camera_problem = "That code is not from Second Helpings."

    def paste(self, text: str) -> None:
        self.text, self.link_problem = text[:LONGEST_TEXT], ""

    def open_link(self) -> None:
        self.link_problem = "" if self._open(self.text) else NOT_OURS

    def _open(self, text: str) -> bool:
        """Follow the first of the app's links in some text. Returns whether there was one."""
        for query, fragment, word in LINK.findall(text):
            if word in ("join", "replay") or launch.page_opener(word):
                self.scanning = False  # the camera stops when its video leaves the page
                switch_on_locks(query, self.ui.settings, self.ui.notify)
                self.app.navigation.follow_link(fragment)
                return True
        return False

    def view(self) -> Node:
        field = input(
            "#link.field",
            entry("paste"),
            value=self.text,
            data_enter="open_link",
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            enterkeyhint="go",
        )
        return [
            top_bar("Join"),
            page(
                section(".panel")[
                    h2["Scan the host’s code"],
                    video("#camera", playsinline=True, muted=True, aria_label="The camera")
                    if self.scanning
                    else action("Use the camera", "eye", tap("scan"), main=True),
                    p(role="status")[self.camera_problem],
                ],
                section(".panel")[
                    h2[label(for_="link")["Or paste a link"]],
                    p["An invitation, a challenge, a daily or a replay."],
                    div(".stack")[
                        field, action("Open it", "play", tap("open_link", when=self.text.strip()))
                    ],
                    p(role="status")[self.link_problem],
                ],
            ),
        ]
