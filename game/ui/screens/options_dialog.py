"""The next game's options. A phone without the controls can read them."""

from htpy import Node, div

from game.party.line_up import line_up
from game.ui.app import AppScreen
from game.ui.games import screens_of
from game.ui.screens.party_controls import PartyControls
from game.ui.toolkit.messages import does
from game.ui.toolkit.widgets import action, dialog_title


class OptionsDialog(AppScreen):
    dialog = True

    def view(self) -> Node:
        controls, ui = PartyControls(self.app), self.ui
        screens = screens_of(controls.view.party.game)
        page = None if ui.settings.of_party else screens.settings_page(ui.settings)

        def show_page() -> None:
            assert page
            self.back()
            ui.open(page.screen(ui))

        shown = line_up(controls.view.party, controls.setup.bot_name)
        return [
            dialog_title("Options"),
            div(".stack.switches")[controls.setup.options_view(shown, controls.sends)],
            page and action(page.label, page.icon, does(show_page, "show_page")),
        ]
