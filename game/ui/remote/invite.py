"""The invitation, as a QR code and as a link: in a dialog, or filling a television."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from htpy import Node, aside, div, h2, img, input, p, path, rect, svg

from game.remote.linked_party import LinkedParty
from game.ui.app import App, AppScreen
from game.ui.games import screens_of
from game.ui.remote import words
from game.ui.screens.exporting import link_to
from game.ui.screens.faces import faces_view
from game.ui.screens.launch import JOIN_PREFIX
from game.ui.screens.line_up import Part
from game.ui.screens.own_phones import invitation_tail
from game.ui.screens.party_controls import PartyControls
from game.ui.toolkit.messages import does, memoised_view
from game.ui.toolkit.widgets import action, dialog_title, icon_button, top_bar

# The same app under a name that no service worker keeps, so that a guest gets the latest release.
PAGE = "join.html"
SVG = "http://www.w3.org/2000/svg"
MAY_LOCK = "If this screen locks, everyone waits. Switch its auto-lock off."


class Invite:
    def __init__(self, app: App, party: LinkedParty) -> None:
        self._ui, self._party = app.ui, party
        self._code_of = memoised_view(lambda link: _qr_code(party.network.qr_code(link)))
        self._link_shown = False

    @property
    def link(self) -> str:
        party, settings = self._party, self._ui.settings
        view = party.overview()
        name = next((it.name for it in view.own_members if not it.invented), "")
        tail = invitation_tail(screens_of(view.party.game).tile(settings).kind, name)
        return link_to(
            JOIN_PREFIX + party.invitation.code + tail, settings, party.network.address + PAGE
        )

    def _share(self) -> None:
        ui = self._ui
        ui.platform.share(self.link, lambda _, copied: ui.run(partial(self._told, copied)))

    def _told(self, copied: bool) -> None:
        self._link_shown = not copied
        self._ui.notify("The link is copied." if copied else "Copy the link from under the code.")

    def view(self) -> Node:
        link, may_lock = self.link, not self._ui.platform.device().can_stay_awake
        return div(".invitation-code")[
            not self._party.relays.unreachable and self._code_of(link),
            action("Share the link", "share", does(self._share, "share")),
            self._link_shown and input(".field", value=link, readonly=True, aria_label="Link"),
            may_lock and not self._party.overview().is_guest and p(".panel.warning")[MAY_LOCK],
        ]

    def corner(self) -> Node:
        return aside("#corner-code", aria_label="Scan to join")[self._code_of(self.link)]


class CodeDialog(AppScreen):
    """The code, whatever needs an answer, and the faces as they arrive."""

    dialog = True

    def __init__(self, app: App, invite: Invite, alerts: Part) -> None:
        super().__init__(app)
        self.invite, self.alerts = invite, alerts

    def view(self) -> Node:
        controls = PartyControls(self.app)
        faces = faces_view(controls, with_bots=False)
        return [dialog_title("Scan to join"), self.alerts(controls), self.invite.view(), faces]


class Television(CodeDialog):
    """The same, filling a shared screen in place of the line-up."""

    dialog = shows_sign = False

    def __init__(self, app: App, invite: Invite, alerts: Part, way_out: Callable[[], Node]) -> None:
        super().__init__(app, invite, alerts)
        self.screens, self.way_out = screens_of(app.party.party.game), way_out

    @property
    def skin(self) -> str:
        return self.screens.setup(self.app).skin

    def view(self) -> Node:
        controls, title = PartyControls(self.app), self.screens.tile(self.ui.settings).title
        here = does(self.app.navigation.show_members, "show_members")
        options = controls.setup.describe(controls.line_up.options)
        status = p(role="status")[f"{options}. {words.who_starts(controls.view)}"]
        beside = div(".stack")[
            h2["Scan to join"],
            self.alerts(controls),
            bool(controls.view.party.members) and [faces_view(controls), status],
            controls.setup.screen_note(),
        ]
        choose = icon_button("person", "Choose or play on this device", here)
        return [
            top_bar(title, choose, self.way_out()),
            div(".page.television")[self.invite.view(), beside],
        ]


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
