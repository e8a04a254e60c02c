"""The instructions for installing the app on iOS."""

from htpy import Node, li, ol, p, strong

from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import dialog_title


class InstallSteps(Screen):
    """The steps for adding the app to the Home Screen, since iOS has no install prompt."""

    dialog = True

    def view(self) -> Node:
        return [
            dialog_title("Add to Home Screen"),
            ol(".steps")[
                li["In Safari, tap ", strong["Share"], " (it may be under the ••• button)."],
                li["Choose ", strong["Add to Home Screen"], "."],
                li["Open Second Helpings from its new icon, once, while you have a signal."],
            ],
            p[
                "This also protects your games: Safari clears a site’s saves after seven days "
                "without a visit, but not an installed app’s. The installed app starts empty, so "
                "export everything from Records here, and import it there."
            ],
        ]
