"""What surrounds every screen: its skin, any notice, and the page under a dialog."""

from typing import NamedTuple

from htpy import Node, button, div, main, p
from markupsafe import Markup

from game.play.scheduler import Action
from game.ui.toolkit.messages import does, tap
from game.ui.toolkit.screen import Notice, Screen
from game.ui.toolkit.widgets import icon, icon_button


class Layer(NamedTuple):
    scene: str  # used as an id, so that a new scene is built afresh and not patched from the last
    html: Markup


class Sign(NamedTuple):
    """A few words over the title, which stay for as long as they are true."""

    text: str
    name: str  # of its message
    action: Action


class Extras(NamedTuple):
    """What may lie over any page."""

    notice: Notice | None
    unsaved: bool
    sign: Sign | None
    corner: Node


def scene_of(screen: Screen) -> str:
    return f"{type(screen).__name__}-{screen.scene}".lower().rstrip("-")


def frame(skin: str, pace: float, page: Layer, dialog: Layer | None, extras: Extras) -> Node:
    notice, unsaved, party_sign, corner = extras
    # The styles place a notice by what comes before it.
    note = notice and _notice(notice)
    sign = [
        unsaved and button("#unsaved", {} if dialog else tap("make_room"))["Not saved"],
        party_sign
        and button("#phones-sign", {} if dialog else does(party_sign.action, party_sign.name))[
            party_sign.text
        ],
        corner,
    ]
    box = div(".dialog", role="dialog", aria_modal="true", aria_labelledby="dialog-title")
    return div(class_=["app", f"skin-{skin}", {"unsaved": unsaved}], style=f"--pace:{pace}")[
        main(".screen", id=page.scene, inert=bool(dialog))[page.html, not dialog and note],
        # Outside the screen, which is a container: older browsers scroll fixed boxes with one.
        div(".signs", inert=bool(dialog))[sign],
        dialog
        and div(".backdrop", id=dialog.scene)[
            div(".scrim", data_msg=tap("back")["data-msg"]), box[dialog.html, note]
        ],
    ]


def _notice(notice: Notice) -> Node:
    return div("#notice.notice")[
        icon("warning" if notice.offer_export else "info"),
        p[notice.text],
        notice.offer_export and button(".button.small", tap("export_everything"))["Export"],
        icon_button("close", "Dismiss the notice", tap("dismiss_notice")),
    ]
