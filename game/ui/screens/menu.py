from htpy import Node, div, p

from game.core.record import LEVELS, Record
from game.core.rules import HandOver
from game.play.seat import AnySeat, Seats
from game.ui.app import App, AppScreen
from game.ui.games import Page, screens_of
from game.ui.screens import exporting
from game.ui.screens.confirm import Confirm
from game.ui.screens.preferences import Preferences
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.phrases import isolated
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import action, choices, dialog_title


class Menu(AppScreen):
    dialog = True

    def __init__(self, app: App, game: str, seats: Seats[AnySeat], record: Record | None) -> None:
        """A guest at another phone's table has no record."""
        super().__init__(app)
        self.screens, self.seats, self.game = screens_of(game), seats, record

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

    def export(self) -> None:
        def download() -> None:
            assert self.game
            exporting.download(self.app, self.game)

        self._swap(Confirm(self.ui, "Export?", exporting.HOLDS_SECRETS, "Export", download))

    def show_party(self) -> None:
        party = self.ui.party
        assert party
        self.back()
        party.show_phones()

    def go_home(self) -> None:
        self.ui.go_home()

    def _swap(self, screen: Screen) -> None:
        self.back()
        if not screen.dialog:
            self.ui.hide_secrets()  # such a page gets passed round, like the log
        self.ui.open(screen)

    def view(self) -> Node:
        update = self.seats.shared.update
        return _view(
            bool(self.game) and not update.over and not update.unwatched,
            bool(_leavers(self.seats)),
            self.app.storage.has_unsaved,
            self._page,
            bool(self.seats.company),
        )


@memoised_view
def _view(can_export: bool, can_leave: bool, unsaved: bool, own: Page | None, party: bool) -> Node:
    return [
        dialog_title("Menu"),
        div(".menu")[
            action("Rules", "help", tap("show_rules")),
            own and action(own.label, own.icon, tap("show_page")),
            action("Settings", "settings", tap("show_settings")),
            party and action("Phones", "phones", tap("show_party")),
            can_leave and action("Hand a seat to a bot", "bot", tap("leave_seat")),
            can_export and action("Export this game", "download", tap("export")),
            action(
                f"Home (the game is {'not saved' if unsaved else 'kept'})", "home", tap("go_home")
            ),
        ],
    ]


class LeaveSeat(Screen):
    dialog = True

    def __init__(self, ui: Ui, seats: Seats[AnySeat]) -> None:
        super().__init__(ui)
        self.seats, self.level = seats, "normal"

    def set_level(self, level: str) -> None:
        self.level = level

    def hand_over(self, seat: int) -> None:
        self.back()
        self.ui.hide_secrets()
        self.seats.own[seat].draft.keep(None)
        self.seats.own[seat].send(HandOver(seat, self.level))

    def view(self) -> Node:
        return _leaving_view(_leavers(self.seats), self.level)


def _leavers(seats: Seats[AnySeat]) -> tuple[tuple[int, str], ...]:
    names = seats.shared.update.players.names
    return tuple((n, names[n]) for n, seat in seats.own.items() if seat.may(HandOver(n, "normal")))


def _leaving_view(leavers: tuple[tuple[int, str], ...], chosen: str) -> Node:
    return [
        dialog_title("Who is leaving?"),
        p["A bot plays that seat for the rest of the game."],
        choices("The bot’s level", [(it, it.title()) for it in LEVELS], chosen, "set_level"),
        div(".menu")[
            (action(isolated(name), "person", tap("hand_over", seat)) for seat, name in leavers)
        ],
    ]
