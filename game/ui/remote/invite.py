"""The invitation, as a QR code and as a link."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from htpy import Node, aside, div, img, input, p, path, rect, section, svg

from game.remote.hosted_party import HostedParty
from game.ui.screens.exporting import link_to
from game.ui.screens.launch import JOIN_PREFIX
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action

# The same app under a name that no service worker keeps, so that a guest gets the latest release.
PAGE = "join.html"
SVG = "http://www.w3.org/2000/svg"


class Invite:
    """Its panel's button sends the message `share`, which the screen passes on."""

    def __init__(self, ui: Ui, party: HostedParty) -> None:
        self._ui, self._party = ui, party
        self._code_of = memoised_view(lambda link: _qr_code(party.network.qr_code(link)))
        self._link_shown = False

    @property
    def link(self) -> str:
        party = self._party
        fragment = JOIN_PREFIX + party.host.invitation.code
        return link_to(fragment, self._ui.settings, party.network.address + PAGE)

    def share(self) -> None:
        ui = self._ui
        ui.platform.share(self.link, lambda _, copied: ui.run(partial(self._told, copied)))

    def _told(self, copied: bool) -> None:
        self._link_shown = not copied
        self._ui.notify("The link is copied." if copied else "Copy the link from under the code.")

    def panel(self, line: str) -> Node:
        return section(".panel.invitation", aria_label="Invitation")[
            self._code_of(self.link),
            div(".stack")[p[line], action("Share the link", "share", tap("share"))],
            self._link_shown and input(".field", value=self.link, readonly=True, aria_label="Link"),
        ]

    def corner(self) -> Node:
        return aside("#corner-code", aria_label="Scan to join")[self._code_of(self.link)]


def _qr_code(rows: Sequence[Sequence[bool]]) -> Node:
    """The code as one picture, whose two colours no dark mode or style sheet can change apart."""
    strokes = []
    for y, row in enumerate(rows):
        strokes.append(f"M0 {y}.5")
        for dark, run in groupby(row):
            length = len(list(run))
            strokes.append(f"h{length}" if dark else f"m{length} 0")
    size = len(rows)
    drawing = svg(xmlns=SVG, viewBox=f"0 0 {size} {size}", shape_rendering="crispEdges")[
        rect(width=size, height=size, fill="white"), path(d="".join(strokes), stroke="black")
    ]
    address = "data:image/svg+xml;base64," + b64encode(str(drawing).encode()).decode()
    return img(".qr-code", src=address, alt="A QR code of the link")
