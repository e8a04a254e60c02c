"""Shows whatever a party of several phones is doing, and calls a phone when it is wanted."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from htpy import Node, p

from game.catalog import GAMES
from game.party.commands import LetIn, TakeSeat
from game.party.evening import HOUR_MS
from game.party.hosting import namesake
from game.party.live_party import Overview
from game.party.roles import PartyRole
from game.play.scheduler import Action, Actor, Timer
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.linked_party import LinkedParty, Trouble
from game.remote.rate import Rate
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.remote import words
from game.ui.remote.invite import CodeDialog, Invite, Television
from game.ui.remote.panels import knock_panel, trouble_panel
from game.ui.remote.waiting import Waiting, elsewhere_view
from game.ui.screens import launch
from game.ui.screens.line_up import LineUpScreen
from game.ui.screens.own_phones import explain
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.party_screens import PartyScreens
from game.ui.screens.seat_changes import TakeOverDialog, free_seats
from game.ui.table.screen import Ending, Table
from game.ui.toolkit.confirm import Confirm, ask_if
from game.ui.toolkit.frame import Sign
from game.ui.toolkit.messages import does, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.preferences import PACE
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.widgets import action

WATCHING = "Watching: take a seat?"
YOUR_TURN = "Your turn"
BUZZES_A_SECOND = 0.5
NOTICE_MS = 8000  # on a shared screen


class LinkedScreens(PartyScreens, ABC):
    keeps_awake = True
    linked_party: LinkedParty
    role: PartyRole

    def __init__(self, app: App, party: LinkedParty, reopen: Action) -> None:
        super().__init__(app)
        self.linked_party, self.reopen = party, reopen
        self.invite, self.view = Invite(app, party), party.overview()
        self._nudges, self._buzzes = self._own_nudges, Rate(BUZZES_A_SECOND, party.network.now)
        self._sign_said: str | None = None

    @abstractmethod
    def way_out(self) -> Node:
        """The button that ends the party, or leaves it."""

    def remedies(self, _trouble: Trouble) -> Node:
        return None

    # For the loop.

    @property
    def is_running(self) -> bool:
        return True

    def is_paused(self, visible: bool) -> bool:
        """Only the table's own animation ever holds other phones up."""
        return visible and isinstance(self.ui.top, Table) and self.ui.top.pauses_match

    @property
    def bookmark(self) -> str | None:
        hour = self.app.services.now() // HOUR_MS
        return None if self.linked_party.has_ended else f"{self.role} {hour}"

    def set_visible(self, visible: bool) -> None:
        self.linked_party.set_visible(visible)

    def close(self) -> None:
        self.linked_party.close()

    def before_paint(self) -> None:
        if self.linked_party.taken_over:
            self.app.navigation.step_out()
            explain(self.ui, partial(elsewhere_view, self.reopen))
            return
        super().before_paint()
        self._call_if_wanted()

    def flush(self) -> None:
        party, settings = self.linked_party, self.ui.settings
        own = {PACE.name: settings[PACE]}
        for game in GAMES:
            own |= screens_of(game).shared_settings(settings)
        party.flush()
        if party.share_settings(own):
            party.flush()
        before, self.view = self.view.party, party.overview()
        arrivals = (it for it in self.view.party.members if it.phone and not before.member(it.id))
        self.ui.say(*(f"{isolated(it.name)} has joined." for it in arrivals if before.members))

    # Being wanted.

    @property
    def _is_wanted(self) -> bool:
        return any(self.view.facts.is_waiting_for(it.id) for it in self.view.own_members)

    @property
    def _own_nudges(self) -> int:
        return sum(it.nudges for it in self.view.own_members)

    def _call_if_wanted(self) -> None:
        alert = "Someone asks to join" if self.view.facts.knocks else ""
        alert = YOUR_TURN if self._is_wanted else alert
        nudged, self._nudges = self._own_nudges > self._nudges, self._own_nudges
        if nudged:
            self.ui.notify("The others are waiting for you.")
        if alert and (alert != self.alert or (nudged and self._buzzes.allows())):
            self.ui.cue("wanted")
        sign = self.sign()
        if sign and sign.text != self._sign_said:
            self.ui.say(f"{sign.text}.")
        self.alert, self._sign_said = alert, sign and sign.text

    def sign(self) -> Sign | None:
        view, party = self.view, self.linked_party
        if party.has_ended or not view.party.members:
            return None
        if party.trouble:
            return Sign(words.TROUBLES[party.trouble].sign, "show_members", self.show_members)
        for knock in view.facts.knocks:
            let_in, name = LetIn(knock.member.phone), isolated(knock.member.name)
            if view.allows(let_in) and not namesake(view.party, knock):
                message = f"let_in {let_in.phone[:8]}"
                return Sign(f"Let {name} in", message, partial(party.send, let_in))
            return Sign(f"{name} asks to join", "show_members", self.show_members)
        if not self.is_open:
            return Sign(YOUR_TURN, "show_party", self.show_party) if self._is_wanted else None
        if seat_sign := self._seat_sign(view):
            return seat_sign
        away = [view.facts.update.players.names[seat] for seat in view.away_seats]
        return Sign(words.waiting_for(away), "show_members", self.show_members) if away else None

    def _seat_sign(self, _view: Overview) -> Sign | None:
        return None

    # The screens.

    def _place(self) -> None:
        return None

    def _key(self) -> object:
        """In the line-up, the party may choose an edition that this phone must first agree to."""
        return super()._key(), None if self._part else self.ui.settings.of_party

    def _line_up(self) -> Screen:
        return LineUpScreen(self.app, self.alerts, self._buttons)

    def alerts(self, controls: PartyControls) -> Node:
        trouble = self.linked_party.trouble
        knocks = [knock_panel(controls, it) for it in controls.view.facts.knocks]
        return [trouble and trouble_panel(trouble, self.remedies(trouble)), knocks]

    def _buttons(self, controls: PartyControls) -> Node:
        view = controls.view
        waits = not (view.facts.in_play or view.party.is_controlled_by(view.phone))
        return [
            waits and p(".dock-note.whole", role="status")[f"You are in. {words.who_starts(view)}"],
            self.way_out(),
            action("Code", "phones", does(self.show_code, "show_code")),
        ]

    def show_code(self) -> None:
        self.ui.open(CodeDialog(self.app, self.invite, self.alerts))


class HostScreens(LinkedScreens):
    role = PartyRole.HOST
    linked_party: HostedParty

    @property
    def _is_television(self) -> bool:
        return self.view.is_shared_screen and self.ui.platform.device().large_display

    @property
    def actors(self) -> Sequence[Actor]:
        return [*super().actors, self]

    def timer(self) -> Timer | None:
        """Nobody stands at a shared screen to dismiss a notice."""
        notice = self.ui.notice if self.view.is_shared_screen else None
        return notice and Timer(notice, NOTICE_MS, self.ui.top.dismiss_notice, paced=False)

    def job(self) -> None:
        return None

    def _lingers(self) -> str | None:
        return None if self.view.is_shared_screen else super()._lingers()

    def _key(self) -> object:
        return super()._key(), self._is_television, self.linked_party.cannot_save

    def _due_screen(self) -> Screen:
        if self.linked_party.cannot_save:
            return self._line_up()  # which says so, and offers the ways out
        if self._is_television and not self._part:
            return Television(self.app, self.invite, self.alerts, self.way_out)
        return super()._due_screen()

    def show_code(self) -> None:
        if not isinstance(self.ui.top, Television):
            super().show_code()

    def corner(self, under: Screen) -> Node:
        return self._is_television and isinstance(under, Table | Ending) and self.invite.corner()

    def remedies(self, trouble: Trouble) -> Node:
        if trouble is not Trouble.CANNOT_SAVE:
            return action(
                "Play on one phone", "person", does(self._ask_to_end, "end_party"), main=True
            )
        play_on = partial(setattr, self.linked_party, "plays_unsaved", True)
        return [
            action("Make room", "download", tap("make_room"), main=True),
            action("Play on without saving", None, does(play_on, "play_on_unsaved")),
        ]

    def way_out(self) -> Node:
        return action(
            "End", "close", does(self._ask_to_end, "end_party"), {"aria-label": "End the party"}
        )

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.linked_party.end()
            launch.go_on_alone(self.app)

        ledger, in_play = self.linked_party.ledger, self.view.facts.in_play
        text = f"{words.who_is_told(self.app, ledger)} {launch.GOES_ON_HERE * in_play}"
        ask_if(ledger.receipts or in_play, self.ui, "End the party?", text, "End the party", end)


class GuestScreens(LinkedScreens):
    role = PartyRole.GUEST
    linked_party: JoinedParty

    def __init__(self, app: App, party: JoinedParty, reopen: Action, ask_again: Action) -> None:
        super().__init__(app, party, reopen)
        self._ask_again = ask_again

    def before_paint(self) -> None:
        party = self.linked_party
        if party.has_ended and not self.is_open:
            party.flush()
            if self._shown != self._key():  # it ended out of sight
                self.ui.notify(f"{words.STATUSES[party.guest.visit.status][0]}.")
            self.app.navigation.step_out()
        else:
            super().before_paint()

    def handle_error(self) -> bool:
        """A state can be well formed and still make no sense. That is the host's fault."""
        if self.linked_party.guest.state is None:
            return False
        self.linked_party.guest.drop_state()
        self.alert, self.view = "", self.linked_party.overview()
        self.show_party()
        return True

    @property
    def _is_in(self) -> bool:
        """Whether there is a party to show. One that has ended stays while its result is read."""
        party = self.linked_party
        return party.is_seated and bool(self._part or not party.has_ended)

    def show_members(self) -> None:
        super().show_members() if self.view.own_members else self.show_party()

    def _key(self) -> object:
        return self._is_in and super()._key()

    def _preface(self) -> Screen | None:
        return super()._preface() if self._is_in else None

    def _due_screen(self) -> Screen:
        if self._is_in:
            return super()._due_screen()
        return Waiting(self.app, self.linked_party, self._ask_again, self.reopen, self._leave)

    def way_out(self) -> Node:
        ask = Confirm(self.ui, "Leave the party?", words.LEAVING, "Leave", self._leave)
        return action("Leave", "close", does(partial(self.ui.open, ask), "leave"))

    def _leave(self) -> None:
        self.linked_party.end()
        self.app.navigation.step_out()
        self.ui.go_home()

    def _seat_sign(self, view: Overview) -> Sign | None:
        for seat in free_seats(view):
            if view.facts.holders[seat] != (member := view.own_members[0]).id:
                return Sign(WATCHING, "take_over", lambda: self.ui.open(TakeOverDialog(self.app)))
            take = partial(self.linked_party.send, TakeSeat(member, seat))
            return None if view.pending else Sign("Take your seat back", f"take_seat {seat}", take)
        return None
