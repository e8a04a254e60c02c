"""The party's page: who is where, who asks to join, and what can be done about each."""

from htpy import Node, div, h2, p, section, ul

from game.party.line_up import Member, Whereabouts
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.shared_party import SharedParty
from game.ui.app import App
from game.ui.games import screens_of
from game.ui.remote.invite import Invite
from game.ui.remote.manages import CUT_OFF, ManagesMembers
from game.ui.remote.member_list import member_row, warning_panel
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action, page, top_bar


class MembersPage(ManagesMembers):
    def __init__(
        self, app: App, party: SharedParty, numbers: RowNumbers, invite: Invite | None
    ) -> None:
        super().__init__(app)
        self.shared, self.numbers, self.invite = party, numbers, invite
        self.setup = screens_of(party.due.game).setup(app)

    @property
    def skin(self) -> str:
        return self.setup.skin

    def nudge(self, number: int) -> None:
        member = self.member(number)
        self.shared.nudge(member.id)
        self.ui.notify(f"You nudged {isolated(member.name)}.")

    def lend_seat(self, number: int) -> None:
        def lend(member_id: str) -> None:
            self.shared.lend_seat(member_id)
            self.back()

        text = "The seat stays theirs, and they can take it back at any time."
        self.ask(number, "Let a bot play for {}?", text, "Lend the seat", lend)

    def bring_here(self, number: int) -> None:
        assert isinstance(self.shared, HostedParty)
        self.ask(number, "Bring {}’s place here?", CUT_OFF, "Bring it here", self.shared.bring_here)

    def pass_controls(self, number: int) -> None:
        self.shared.pass_controls(self.member(number).id)

    def take_controls(self) -> None:
        self.shared.pass_controls("")

    def view(self) -> Node:
        party = self.shared
        waiting = isinstance(party, JoinedParty) and party.guest.visit.unanswered
        return [
            top_bar("The party"),
            page(
                warning_panel(party),
                self.knocks_view(),
                self._free_seats(),
                section(".panel")[
                    h2["Who is here"],
                    ul(".seats")[map(self._member, (*party.lobby.members, *party.lobby.leavers))],
                ],
                bool(waiting) and p(".aside")["What you have played goes as soon as it can."],
                self.invite is not None
                and self.invite.panel("Someone who comes late scans this, and asks to join."),
                isinstance(party, HostedParty)
                and bool(party.controller and party.own_members)
                and action("Take the controls back", None, tap("take_controls")),
                self.way_out(),
            ),
        ]

    def _free_seats(self) -> Node:
        party, update = self.shared, self.shared.spectator_update
        if not (update and isinstance(party, JoinedParty) and party.free_seats):
            return None
        names = update.players.names
        buttons = (
            action(isolated(names[it]), "bot", tap("take_seat", it)) for it in party.free_seats
        )
        return section(".panel")[h2["Take over from a bot"], div(".row")[buttons]]

    def _member(self, member: Member) -> Node:
        party, number, update = self.shared, self.numbers[member.id], self.shared.spectator_update
        seat = party.seat_of(member.id)
        other = member.id not in party.own_members and member.where is not Whereabouts.LEFT
        guest, controls = other and member.where is not Whereabouts.WITH_HOST, party.has_controls
        playing = update and seat is not None and not (update.over or update.players.bots[seat])
        offers = {
            ("Nudge", "nudge"): other and seat in party.awaited_seats,
            ("To a bot", "lend_seat"): other
            and controls
            and playing
            and update
            and not update.unwatched,
            ("Bring here", "bring_here"): guest and playing and isinstance(party, HostedParty),
            ("Give the controls", "pass_controls"): guest
            and controls
            and member.id != party.controller,
            ("Remove", "remove"): guest and controls,
        }
        buttons = [
            action(label, None, tap(name, number)) for (label, name), on in offers.items() if on
        ]
        group = div(".row.minor-row", role="group", aria_label=member.name)[buttons]
        avatar = update.players.avatars[seat] if update and seat is not None else member.avatar
        return member_row(
            party, member, number, self.setup.portrait(avatar), bool(buttons) and group
        )
