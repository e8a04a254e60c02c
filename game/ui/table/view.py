"""Controls that every table has."""

from htpy import Node, aside, button, p

from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.widgets import action, icon_button, picture, top_bar


@memoised_view
def table_bar(title: str) -> Node:
    return top_bar(title, menu_button())


def menu_button() -> Node:
    return icon_button("menu", "Menu", tap("show_menu"), key("m"))


@memoised_view
def sound_offer() -> Node:
    """The offer to turn sound on. It is as tall as a tip, and can take the place of one."""
    return aside("#sound-offer.tip", aria_label="Sound")[
        picture("speaker"),
        p["Better with sound!"],
        button(".button.small", tap("accept_sound"))["Turn it on"],
        icon_button("close", "Keep the sound off", tap("decline_sound")),
    ]


def log_button() -> Node:
    return icon_button("log", "Move log", tap("show_log"), key("l"))


def jump_button(playing_out: bool) -> Node:
    label = "Playing it out…" if playing_out else "Jump to the result"
    return action(label, "skip", tap("jump_to_result", when=not playing_out), key("j"))
