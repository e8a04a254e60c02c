"""The invitation, as a QR code and as a link."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from htpy import Node, div, input, p, path, section, svg

from game.remote.host import Host
from game.remote.network import Network
from game.ui.app import App, AppScreen
from game.ui.remote.seat_list import setup_of
from game.ui.screens.exporting import link_to
from game.ui.screens.launch import JOIN_PREFIX
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.widgets import action

# The same app under a name that no service worker keeps, so that a guest gets the latest release.
PAGE = "join.html"


class Inviting(AppScreen):
    """A screen of the host's that shows the invitation."""

    def __init__(self, app: App, network: Network, host: Host) -> None:
        super().__init__(app)
        self.host = host
        self.setup = setup_of(app, host.table.game)
        self._page = network.address + PAGE
        self._code_of = memoised_view(lambda link: _qr_code(network.qr_code(link)))
        self._link_shown = False

    @property
    def link(self) -> str:
        return link_to(JOIN_PREFIX + self.host.invitation.code, self.ui.settings, self._page)

    @property
    def skin(self) -> str:
        return self.setup.skin

    def share(self) -> None:
        self.ui.platform.share(
            self.link, lambda _, copied: self.ui.run(partial(self._told, copied))
        )

    def _told(self, copied: bool) -> None:
        self._link_shown = not copied
        self.ui.notify("The link is copied." if copied else "Copy the link from under the code.")

    def invitation(self, line: str) -> Node:
        return section(".panel.invitation", aria_label="Invitation")[
            self._code_of(self.link),
            div(".stack")[p[line], action("Share the link", "share", tap("share"))],
            self._link_shown and input(".field", value=self.link, readonly=True, aria_label="Link"),
        ]


def _qr_code(rows: Sequence[Sequence[bool]]) -> Node:
    strokes = []
    for y, row in enumerate(rows):
        strokes.append(f"M0 {y}.5")
        for dark, run in groupby(row):
            length = len(list(run))
            strokes.append(f"h{length}" if dark else f"m{length} 0")
    size = f"0 0 {len(rows)} {len(rows)}"
    return svg(".qr-code", viewBox=size, role="img", aria_label="A QR code of the link")[
        path(d="".join(strokes))
    ]
