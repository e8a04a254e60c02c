"""The menu of a table."""

from htpy import Node, div

from game.party.local_party import LocalParty
from game.play.seat import AnySeat, Seats
from game.ui.app import App, AppScreen
from game.ui.games import Page, screens_of
from game.ui.screens import exporting
from game.ui.screens.confirm import Confirm
from game.ui.screens.preferences import Preferences
from game.ui.screens.seat_changes import LeaveSeat, TakeSeat, leavers
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import action, dialog_title


class Menu(AppScreen):
    dialog = True

    def __init__(self, app: App, game: str, seats: Seats[AnySeat]) -> None:
        super().__init__(app)
        self.screens, self.seats = screens_of(game), seats

    def show_rules(self) -> None:
        self._swap(self.screens.rules(self.ui))

    def show_settings(self) -> None:
        self._swap(Preferences(self.ui))

    def show_page(self) -> None:
        assert self._page
        self._swap(self._page.screen(self.ui))

    @property
    def _page(self) -> Page | None:
        return self.screens.menu_page(self.ui.settings)

    def leave_seat(self) -> None:
        self._swap(LeaveSeat(self.ui, self.seats))

    def take_over(self) -> None:
        assert isinstance(self.app.party, LocalParty)
        self._swap(TakeSeat(self.app, self.app.party, self.seats))

    def export(self) -> None:
        def download() -> None:
            if match := self.app.party.match:
                exporting.download(self.app, match.record)

        self._swap(Confirm(self.ui, "Export?", exporting.HOLDS_SECRETS, "Export", download))

    def go_home(self) -> None:
        self.ui.go_home()

    def _swap(self, screen: Screen) -> None:
        self.back()
        if not screen.dialog:
            self.ui.hide_secrets()  # such a page gets passed round, like the log
        self.ui.open(screen)

    def view(self) -> Node:
        update, party = self.seats.shared.update, self.app.party
        runs_match = isinstance(party, LocalParty) and not (update.over or update.unwatched)
        return _view(
            runs_match,
            bool(leavers(self.seats)),
            isinstance(party, LocalParty) and bool(party.free_seats()),
            self.app.storage.has_unsaved,
            self._page,
            party.several_devices,
        )


@memoised_view
def _view(
    can_export: bool, can_leave: bool, can_take: bool, unsaved: bool, own: Page | None, party: bool
) -> Node:
    return [
        dialog_title("Menu"),
        div(".menu")[
            action("Rules", "help", tap("show_rules")),
            own and action(own.label, own.icon, tap("show_page")),
            action("Settings", "settings", tap("show_settings")),
            party and action("The party", "phones", tap("show_members")),
            can_leave and action("Hand a seat to a bot", "bot", tap("leave_seat")),
            can_take and action("Take over from a bot", "person", tap("take_over")),
            can_export and action("Export this game", "download", tap("export")),
            action(
                f"Home (the game is {'not saved' if unsaved else 'kept'})", "home", tap("go_home")
            ),
        ],
    ]
