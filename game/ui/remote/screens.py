"""Shows whatever a party of several phones is doing, and calls a phone when it is wanted."""

from abc import ABC, abstractmethod
from functools import partial

from htpy import Node

from game.party.line_up import Whereabouts
from game.party.party import Due
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.shared_party import SharedParty
from game.saves.storage import GUEST_KEY, HOST_KEY
from game.ui.app import App
from game.ui.remote import entering, words
from game.ui.remote.invite import Invite
from game.ui.remote.lobby import GuestLobby, HostLobby
from game.ui.remote.members_page import MembersPage
from game.ui.remote.waiting import Elsewhere, Waiting
from game.ui.screens.party_screens import PartyScreens, party_bookmark
from game.ui.table.screen import Ending, Table
from game.ui.toolkit.frame import Sign
from game.ui.toolkit.messages import RowNumbers
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import Screen

YOUR_TURN = "Your turn"
SIGNS = {
    words.NO_HOST: words.NO_HOST_SIGN,
    words.CANNOT_SAVE: words.NOT_SAVING_SIGN,
    words.HOST_CANNOT_SAVE: words.NOT_SAVING_SIGN,
}


def screens_for(app: App) -> PartyScreens:
    if isinstance(app.party, HostedParty):
        return HostScreens(app, app.party)
    assert isinstance(app.party, JoinedParty)
    return GuestScreens(app, app.party)


class SharedScreens(PartyScreens, ABC):
    role: str  # the key under which its party is stored

    def __init__(self, app: App, party: SharedParty, invite: Invite | None) -> None:
        super().__init__(app)
        self.shared, self.invite = party, invite
        self.numbers = RowNumbers()  # of members' ids and knocking phones' keys
        self._nudges = party.nudges
        self._sign_said: str | None = None
        self._greeted: set[str] | None = None

    @abstractmethod
    def resume_here(self) -> None:
        """Open the stored party again, in this tab."""

    @property
    def is_seated(self) -> bool:
        return True

    @property
    def bookmark(self) -> str | None:
        return None if self.shared.has_ended else party_bookmark(self.role, self.ui.platform)

    def _bookmark(self, screen: Screen) -> str | None:
        return screen.bookmark

    def before_paint(self) -> None:
        if self.shared.taken_over:
            self.app.switch_to_one_phone()
            self.ui.close_all()
            self.ui.open(Elsewhere(self.ui, self.resume_here))
            return
        super().before_paint()
        if self.is_seated:
            self._call_if_wanted()
            self._say_what_is_new()

    # Messages from any screen.

    def show_members(self) -> None:
        if not self.is_seated:
            self.show_party()
            return
        if self.ui.top.dialog:
            self.ui.top.back()
        self.ui.hide_secrets()
        self.ui.open(MembersPage(self.app, self.shared, self.numbers, self.invite))

    def let_in(self, number: int) -> None:
        self.shared.let_in(self.numbers.thing(number))

    # Being wanted.

    @property
    def _is_wanted(self) -> bool:
        return not set(self.shared.awaited_seats).isdisjoint(self.shared.due.own_seats)

    def _call_if_wanted(self) -> None:
        party = self.shared
        alert = YOUR_TURN if self._is_wanted else "Someone asks to join" if party.knocks else ""
        nudged, self._nudges = party.nudges > self._nudges, party.nudges
        if nudged and self._is_wanted:
            self.ui.notify("The others are waiting for you.")
        if alert and (nudged or alert != self.alert):
            self.ui.cue("wanted")
        self.alert = alert

    def _say_what_is_new(self) -> None:
        sign, members = self.sign(), self.shared.lobby.members if self._is_in_lobby else None
        if sign and sign.text != self._sign_said:
            self.ui.say(f"{sign.text}.")
        self._sign_said = sign.text if sign else None
        on_phones = [it for it in members or () if it.where is not Whereabouts.WITH_HOST]
        if self._greeted is not None:
            self.ui.say(
                *(
                    f"{isolated(it.name)} has joined."
                    for it in on_phones
                    if it.id not in self._greeted
                )
            )
        self._greeted = None if members is None else {it.id for it in on_phones}

    @property
    def _is_in_lobby(self) -> bool:
        return self.shared.due.match_id is None

    def sign(self) -> Sign | None:
        party = self.shared
        if not self.is_seated or party.has_ended:
            return None
        if warning := words.connection_warning(party):
            return Sign(SIGNS.get(warning, words.NO_RELAY_SIGN), ("show_members",))
        for knock in party.knocks:
            name = isolated(knock.name or "someone")
            if party.lobby.is_full or any(it.name == knock.name for it in party.lobby.members):
                return Sign(f"{name} asks to join", ("show_members",))  # it may be a new phone
            return Sign(f"Let {name} in", ("let_in", self.numbers[knock.key]))
        if not self.is_open:
            return Sign(YOUR_TURN, ("show_party",)) if self._is_wanted else None
        update = party.spectator_update
        away = update and words.waiting_for(update.players.names, party.presence().away)
        return self._own_sign() or (Sign(away, ("show_members",)) if away else None)

    def _own_sign(self) -> Sign | None:
        return None


class HostScreens(SharedScreens):
    role = HOST_KEY
    invite: Invite

    def __init__(self, app: App, party: HostedParty) -> None:
        super().__init__(app, party, Invite(app.ui, party))
        self.hosted = party

    def resume_here(self) -> None:
        entering.resume_hosting(self.app, self.hosted.network)

    def _preface(self) -> Screen | None:
        """Nobody stands at a shared screen to answer one."""
        unattended = self.hosted.hosted.shared_screen and self.hosted.controller
        return None if unattended else super()._preface()

    def _lobby(self) -> Screen:
        return HostLobby(self.app, self.hosted, self.numbers, self.invite)

    def corner(self, under: Screen) -> Node:
        watched = self.hosted.hosted.shared_screen and isinstance(under, Table | Ending)
        return watched and self.ui.platform.device().large_display and self.invite.corner()


class GuestScreens(SharedScreens):
    role = GUEST_KEY

    def __init__(self, app: App, party: JoinedParty) -> None:
        super().__init__(app, party, None)
        self.joined = party

    def resume_here(self) -> None:
        entering.resume_visit(self.app, self.joined.network)

    @property
    def is_seated(self) -> bool:
        return self.joined.is_seated

    def take_seat(self, seat: int) -> None:
        self.joined.take_seat(seat)

    def before_paint(self) -> None:
        if self.joined.has_ended and not self.is_open:
            if self._shown is None or self._shown != self._key():  # it ended out of sight
                self.ui.notify(f"{words.STATUSES[self.joined.guest.visit.status][0]}.")
            self.app.switch_to_one_phone()
        else:
            super().before_paint()

    def handle_error(self) -> bool:
        """A state can be well formed and still make no sense. That is the host's fault."""
        if self.joined.guest.state is None:
            return False
        self.joined.guest.drop_state()
        self.alert = ""
        self.show_party()
        return True

    def _key(self) -> object:
        """In the lobby, the host may choose an edition that this guest must first agree to."""
        due = self.joined.due
        return due, None if due.match_id else self.ui.settings.of_host

    def _preface(self) -> Screen | None:
        return super()._preface() if self.is_seated else None

    def _due_screen(self, due: Due) -> Screen:
        if self.is_seated:
            return super()._due_screen(due)
        party, visit = self.joined, self.joined.guest.visit
        ask_again = partial(entering.join_party, self.app, party.network, visit.code, visit.name)
        return Waiting(self.app, party, ask_again, self.resume_here)

    def _lobby(self) -> Screen:
        return GuestLobby(self.app, self.joined, self.numbers)

    def _own_sign(self) -> Sign | None:
        seats = self.joined.free_seats
        if seats and self.joined.due.own_seats:
            return Sign("Take your seat back", ("take_seat", seats[0]))
        return Sign("Watching: take a seat?", ("show_members",)) if seats else None
