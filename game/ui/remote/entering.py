"""The ways into a party of several phones. None of them costs a seat or a party unasked."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.core.errors import RecordError
from game.party.commands import Host
from game.party.roles import Role, stored_role
from game.play.scheduler import Action
from game.remote.hosted_party import HostedParty
from game.remote.invitation import KEY_BYTES, PROTOCOL, SECRET_BYTES, protocol_of, read_invitation
from game.remote.joined_party import JoinedParty
from game.remote.ledger import Ledger
from game.remote.network import Network
from game.remote.visit import Visit
from game.saves.people import Person
from game.saves.storage import GUEST_KEY, HOST_KEY
from game.saves.stored import load
from game.ui.app import App
from game.ui.remote import words
from game.ui.remote.screens import GuestScreens, HostScreens
from game.ui.remote.waiting import OtherRelease
from game.ui.screens import launch
from game.ui.screens.own_phones import Answer
from game.ui.screens.party_screens import PartyScreens
from game.ui.toolkit.confirm import Confirm

LONGEST_CODE = 300


class Entrance:
    def __init__(self, app: App, network: Network, show_with: Callable[[PartyScreens], None]):
        self._app, self._ui, self._network, self._show_with = app, app.ui, network, show_with

    def _stored(self) -> tuple[Ledger | None, Visit | None]:
        return load(self._app.storage, HOST_KEY, Ledger), load(self._app.storage, GUEST_KEY, Visit)

    def host(self) -> None:
        """Open the party on this phone to others. A large display starts with no seat."""

        def open_party() -> None:
            keys = (self._network.cipher.random(size).hex() for size in (SECRET_BYTES, KEY_BYTES))
            self._app.own_party.send(Host(as_screen=self._ui.platform.device().large_display))
            self._host(Ledger(next(keys), next(keys))).show_code()

        self._once_out_of_parties("start a new one", open_party)

    def resume(self, then: Action | None = None) -> None:
        """Open the stored party again. One that is damaged is forgotten, and no game is lost."""
        app, role = self._app, stored_role(self._app.storage)
        app.navigation.step_out()
        ledger, visit = self._stored()
        with suppress(ValueError):
            if ledger or visit:
                self._host(ledger) if ledger else self._visit(visit)
                return then() if then else None
        app.storage.remove(GUEST_KEY)
        launch.go_on_alone(app) if role is Role.HOST else self._ui.go_home()
        return self._ui.notify("You are no longer in a party of several phones.")

    def may_ask_to_join(self, code: str) -> bool:
        try:
            protocol = protocol_of(code)
            secret = read_invitation(code).secret if protocol <= PROTOCOL else b""
        except RecordError:
            self._answer_cut_link()
            return False
        ledger, visit = self._stored()
        own_secrets = [ledger and ledger.secret]
        with suppress(RecordError):
            own_secrets.append(visit and read_invitation(visit.code).secret.hex())
        if secret.hex() in own_secrets:
            self._app.navigation.show_party() if self._app.linked_party else self.resume()
        elif protocol != PROTOCOL:
            self._ui.close_all()
            self._ui.open(OtherRelease(self._app, protocol, bookmark=f"join {code}"))
        else:
            return True
        return False

    def join(self, code: str, person: Person) -> None:
        def visit() -> None:
            key = self._network.cipher.random(KEY_BYTES).hex()
            try:
                self._visit(Visit(code[:LONGEST_CODE], key, person.name, person.id, person.avatar))
            except ValueError:
                self._answer_cut_link()

        self._once_out_of_parties("join this one", visit)

    def _answer_cut_link(self) -> None:
        self._ui.close_all()
        self._ui.open(Answer(self._ui, *words.CUT_LINK))

    def _once_out_of_parties(self, purpose: str, then: Action) -> None:
        """Go on at once, or after asking if this device hosts a party or has a place in one."""
        app, ui = self._app, self._ui

        def end_them() -> None:
            app.navigation.step_out()
            ledger, visit = self._stored()
            with suppress(ValueError):
                if ledger:
                    HostedParty(app.services, self._network, ledger).end()
                elif visit:
                    JoinedParty(app.services, self._network, visit).end()
            app.own_party.store.end_hosting()
            then()

        ledger, visit = self._stored()
        if ledger:
            text = f"{words.who_is_told(app, ledger)} Any unfinished game stays here."
            ui.open(Confirm(ui, f"End your party, and {purpose}?", text, "End it", end_them))
        elif visit:
            question = f"Leave your party, and {purpose}?"
            ui.open(Confirm(ui, question, words.LEAVING, "Leave it", end_them))
        else:
            end_them()

    def _host(self, ledger: Ledger) -> HostScreens:
        party = HostedParty(self._app.services, self._network, ledger)
        self._open(screens := HostScreens(self._app, party, self.resume))
        return screens

    def _visit(self, visit: Visit | None) -> None:
        assert visit
        party = JoinedParty(self._app.services, self._network, visit)
        ask_again = partial(self.join, visit.code, Person(visit.person, visit.name, visit.avatar))
        self._open(GuestScreens(self._app, party, self.resume, ask_again))

    def _open(self, screens: HostScreens | GuestScreens) -> None:
        self._show_with(screens)
        screens.flush()
        screens.show_party()
