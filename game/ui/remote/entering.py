"""The ways into a party of several phones. None of them costs a seat or a party unasked."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.errors import RecordError
from game.party.apply import apply
from game.party.commands import OpenToPhones
from game.party.ledger import Ledger
from game.party.party import HOST, Facts
from game.party.roles import PartyRole, stored_role
from game.party.stored_party import stored_ledger
from game.play.scheduler import Action
from game.remote.hosted_party import HostedParty
from game.remote.invitation import KEY_BYTES, PROTOCOL, SECRET_BYTES, protocol_of, read_invitation
from game.remote.joined_party import JoinedParty
from game.remote.network import Network
from game.remote.visit import Visit, forget_visit, stored_visit
from game.saves.people import Person
from game.ui.app import App
from game.ui.remote import words
from game.ui.remote.screens import GuestScreens, HostScreens
from game.ui.remote.waiting import other_release_view
from game.ui.screens import launch
from game.ui.screens.own_phones import answer_view, explain, home_button
from game.ui.screens.party_screens import PartyScreens
from game.ui.toolkit.confirm import Confirm

LONGEST_CODE = 300


class Entrance:
    def __init__(self, app: App, network: Network, show_with: Callable[[PartyScreens], None]):
        self._app, self._ui, self._network, self._show_with = app, app.ui, network, show_with

    def host(self) -> None:
        """Open the party on this phone to others. A large display starts with no seat."""

        def open_party() -> None:
            view, random = self._app.own_party.overview(), self._network.cipher.random
            secret, key = random(SECRET_BYTES).hex(), random(KEY_BYTES).hex()
            command = OpenToPhones(as_screen=self._ui.platform.device().large_display)
            self._host(Ledger(secret, key, apply(view.party, HOST, command, Facts()))).show_code()

        self._ask_before_ending_party(open_party)

    def resume(self, then: Action | None = None) -> None:
        """Open the stored party again. One that is damaged is forgotten, and no game is lost."""
        app, role = self._app, stored_role(self._app.storage)
        app.navigation.step_out()
        with suppress(ValueError):
            if stored := self._stored():
                self._host(stored) if isinstance(stored, Ledger) else self._visit(stored)
                return then() if then else None
        forget_visit(app.storage)
        launch.go_on_alone(app) if role is PartyRole.HOST else self._ui.go_home()
        return self._ui.notify("You are no longer in a party of several phones.")

    def may_ask_to_join(self, code: str) -> bool:
        try:
            protocol = protocol_of(code)
            secret = read_invitation(code).secret if protocol <= PROTOCOL else b""
        except RecordError:
            self._explain_cut_link()
            return False
        if secret.hex() == self._own_secret():
            self._app.navigation.show_party() if self._app.linked_party else self.resume()
        elif protocol != PROTOCOL:
            explain(self._ui, partial(other_release_view, self._app, protocol), f"join {code}")
        else:
            return True
        return False

    def join(self, code: str, person: Person) -> None:
        def visit() -> None:
            key = self._network.cipher.random(KEY_BYTES).hex()
            try:
                self._visit(Visit(code[:LONGEST_CODE], key, person.name, person.id, person.avatar))
            except ValueError:
                self._explain_cut_link()

        self._ask_before_ending_party(visit)

    def _stored(self) -> Ledger | Visit | None:
        return stored_ledger(self._app.services) or stored_visit(self._app.storage)

    def _own_secret(self) -> str | None:
        with suppress(RecordError):
            if isinstance(stored := self._stored(), Visit):
                return read_invitation(stored.code).secret.hex()
            return stored and stored.secret
        return None

    def _explain_cut_link(self) -> None:
        explain(self._ui, lambda: answer_view(*words.CUT_LINK, home_button()))

    def _ask_before_ending_party(self, then: Action) -> None:
        """Go on at once, or after asking if this device hosts a party or has a place in one."""
        app, ui = self._app, self._ui

        def end_it() -> None:
            app.navigation.step_out()
            with suppress(ValueError):
                if isinstance(stored := self._stored(), Ledger):
                    HostedParty(app.services, self._network, stored).end()
                elif stored:
                    JoinedParty(app.services, self._network, stored).end()
            app.own_party.end_hosting()
            then()

        if isinstance(stored := self._stored(), Ledger):
            text = f"{words.who_is_told(app, stored)} Any unfinished game stays here."
            ui.open(Confirm(ui, "End your party first?", text, "End it", end_it))
        elif stored:
            ui.open(Confirm(ui, "Leave your party first?", words.LEAVING, "Leave it", end_it))
        else:
            end_it()

    def _host(self, ledger: Ledger) -> HostScreens:
        party = HostedParty(self._app.services, self._network, ledger)
        self._open(screens := HostScreens(self._app, party, self.resume))
        return screens

    def _visit(self, visit: Visit) -> None:
        party = JoinedParty(self._app.services, self._network, visit)

        def ask_again() -> None:
            self.join(visit.code, Person(visit.person, party.guest.visit.name, visit.avatar))

        self._open(GuestScreens(self._app, party, self.resume, ask_again))

    def _open(self, screens: HostScreens | GuestScreens) -> None:
        self._show_with(screens)
        screens.flush()
        screens.show_party()
