"""Opens the screens of links and bookmarks, and of whichever party the app has."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.saves.storage import GUEST_KEY, HOST_KEY, HOSTED_GAME_KEY
from game.ui.app import App
from game.ui.screens import launch
from game.ui.screens.confirm import Confirm
from game.ui.screens.party_screens import PartyScreens, is_recent

if TYPE_CHECKING:
    from game.remote.network import Network
    from game.ui.screens.own_phones import Join

LINK = re.compile(r"#([a-z]+)(?:=|%3[Dd]|%253[Dd])?(.*)", re.DOTALL)  # as chat apps encode it


class Navigator:
    """The app's `Navigation`. It loads the code and network for several phones only on demand."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._screens = PartyScreens(app)

    @property
    def party_screens(self) -> PartyScreens:
        app = self._app
        if self._screens.party is not app.party:
            if app.party.several_devices:
                from game.ui.remote.screens import screens_for

                self._screens = screens_for(app)
            else:
                self._screens = PartyScreens(app)
        return self._screens

    def show_party(self) -> None:
        self.party_screens.show_party()

    def follow_link(self, fragment: str) -> None:
        self.arrive(fragment, None)

    def arrive(self, fragment: str, bookmark: str | None) -> None:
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
        elif place in (HOST_KEY, GUEST_KEY) and is_recent(what, app.ui.platform):
            self._return_as(place)
        elif place == "setup":
            launch.reopen_setup(app, what)
        elif place in ("table", "result"):
            launch.open_saved(app, what, at_table=place == "table")

    # Several phones.

    def host_party(self) -> None:
        def host(network: "Network") -> None:
            from game.ui.remote.entering import host_party

            host_party(self._app, network)

        self._fetch_network(host, one_phone=lambda: None)

    def return_to_phones(self) -> None:
        if self._app.party.several_devices:
            self.show_party()
        else:
            self._return_as(GUEST_KEY if self._app.storage.get(HOST_KEY) is None else HOST_KEY)

    def _return_as(self, role: str) -> None:
        def resume(network: "Network") -> None:
            from game.ui.remote.entering import resume_hosting, resume_visit

            (resume_hosting if role == HOST_KEY else resume_visit)(self._app, network)

        self._fetch_network(resume, self._ask_to_end_offline if role == HOST_KEY else None)
        self._app.ui.top.bookmark = role

    def _ask_to_end_offline(self) -> None:
        text = "The other phones cannot be told. Any unfinished game goes on here, passed round."
        ui = self._app.ui
        ui.open(Confirm(ui, "End the party?", text, "End the party", self._end_offline))

    def _end_offline(self) -> None:
        """End a hosted party without its network, and go on with its game on this phone."""
        storage = self._app.storage
        game_id = storage.get(HOSTED_GAME_KEY)
        storage.remove(HOSTED_GAME_KEY)
        storage.remove(HOST_KEY)
        if game_id:
            launch.open_saved(self._app, game_id)

    def _fetch_network(
        self, then: Callable[["Network"], None], one_phone: Callable[[], None] | None
    ) -> None:
        from game.ui.screens.own_phones import Fetching

        self._app.ui.open(Fetching(self._app, then, one_phone))

    def _follow_invitation(self, code: str) -> None:
        from game.ui.screens.own_phones import NO_RELAYS, Answer

        ui = self._app.ui
        ui.close_all()
        ui.open(
            self.join_screen(code) if ui.platform.device().has_relays else Answer(ui, *NO_RELAYS)
        )

    def join_screen(self, code: str) -> "Join":
        from game.ui.screens.own_phones import Join, JoinSteps

        def check(network: "Network") -> bool:
            from game.ui.remote.entering import may_ask_to_join

            return may_ask_to_join(self._app, network, code)

        def join(network: "Network", name: str) -> None:
            from game.ui.remote.entering import join_party

            join_party(self._app, network, code, name)

        return Join(self._app, code, JoinSteps(check, join))
