"""Opens the screens of links and bookmarks, and of whichever party the app has."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.party.evening import is_this_evening
from game.party.roles import PartyRole, stored_role
from game.play.scheduler import Action
from game.ui.app import App
from game.ui.screens import launch
from game.ui.screens.party_screens import PartyScreens

if TYPE_CHECKING:
    from game.remote.network import Network
    from game.ui.remote.entering import Entrance
    from game.ui.screens.own_phones import Join

LINK = re.compile(r"#([a-z]+)(?:=|%3[Dd]|%253[Dd])?(.*)", re.DOTALL)  # as chat apps encode it


class Navigator:
    """The app's `Navigation`. It loads the code and network for several phones only on demand."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.party_screens = PartyScreens(app)

    def show_party(self) -> None:
        self.party_screens.show_party()

    def show_line_up(self) -> None:
        self.party_screens.show_line_up()

    def show_members(self) -> None:
        self.party_screens.show_members()

    def follow_link(self, fragment: str, bookmark: str | None = None) -> None:
        """Open what the address asks for, or else what the bookmark names."""
        app, (place, _, what) = self._app, (bookmark or "").partition(" ")
        word, text = found.groups() if (found := LINK.match(fragment)) else ("", "")
        if word == "replay":
            launch.open_replay(app, text)
        elif word == "join":
            self._follow_invitation(text)
        elif launch.page_opener(word):
            launch.open_page(app, word, text)
        elif place == "page":
            launch.open_page(app, *what.partition("=")[::2])
        elif place == "link":
            launch.open_replay(app, what)
        elif place == "join":
            self._follow_invitation(what)
        elif place in tuple(PartyRole) and self._is_recent(what):
            self.return_to_phones()
        elif place == "setup" and what in GAMES:
            launch.set_up(app, what)
        elif place in ("table", "result"):
            launch.open_saved(app, what, at_table=place == "table")

    def _is_recent(self, hour: str) -> bool:
        """Whether a bookmark's hour is of this evening. One that gives no hour is taken to be."""
        return not hour.isdecimal() or is_this_evening(int(hour), self._app.services.now())

    # Several phones.

    def host_party(self) -> None:
        self._fetch_network(lambda entrance: entrance.host(), one_phone=lambda: None)

    def return_to_phones(self, then: Action | None = None) -> None:
        if self._app.linked_party:
            self.show_party()
            return
        role = stored_role(self._app.storage)
        offline = partial(launch.ask_to_end_offline, self._app) if role is PartyRole.HOST else None
        self._fetch_network(lambda entrance: entrance.resume(then), offline)
        self._app.ui.top.bookmark = role

    def reopen_hosted_party(self, then: Action) -> None:
        from game.party.stored_party import stored_ledger

        app = self._app
        if not app.linked_party and (ledger := stored_ledger(app.services)):
            if is_this_evening(ledger.hour, app.services.now()):
                return self.return_to_phones(then)
            app.own_party.end_hosting()
        return then()

    def step_out(self) -> None:
        if self._app.linked_party:
            self._show_with(PartyScreens(self._app))

    def _show_with(self, screens: PartyScreens) -> None:
        self.party_screens.close()
        self.party_screens, self._app.linked_party = screens, screens.linked_party

    def _fetch_network(self, then: Callable[["Entrance"], None], one_phone: Action | None) -> None:
        from game.ui.screens.own_phones import Fetching

        self._app.ui.open(Fetching(self._app, lambda it: then(self._entrance(it)), one_phone))

    def _entrance(self, network: "Network") -> "Entrance":
        from game.ui.remote.entering import Entrance

        return Entrance(self._app, network, self._show_with)

    def _follow_invitation(self, code: str) -> None:
        from game.ui.screens.own_phones import NO_RELAYS, answer_view, explain, home_button

        if (ui := self._app.ui).platform.device().has_relays:
            ui.close_all()
            ui.open(self.join_screen(code))
        else:
            explain(ui, lambda: answer_view(*NO_RELAYS, home_button()))

    def join_screen(self, code: str) -> "Join":
        from game.ui.screens.own_phones import Join

        return Join(self._app, code, self._entrance)
