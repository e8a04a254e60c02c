"""The set-up screen of a party of several phones, on the host's and on a guest's."""

from collections.abc import Iterable

from htpy import Node, div, h2, p, section, ul

from game.party.line_up import Member, Whereabouts
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.saves.people import tidy_name
from game.ui.app import App
from game.ui.remote.invite import Invite
from game.ui.remote.manages import ManagesMembers
from game.ui.remote.member_list import member_row, warning_panel
from game.ui.screens.setup import ChoosesPeople, Setup
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import TYPED_NAME_LENGTH, action, icon_button, name_field

MAY_LOCK = "If this screen locks, everyone waits. Switch its auto-lock off."


class SharedLobby(Setup, ManagesMembers):
    def _members(self, members: Iterable[Member]) -> Node:
        def row(member: Member) -> Node:
            number, party = self.numbers[member.id], self.shared
            on_phone = (
                member.where is not Whereabouts.WITH_HOST and member.id not in party.own_members
            )
            remove = icon_button("close", f"Remove {isolated(member.name)}", tap("remove", number))
            portrait = self.setup.portrait(avatars.get(member.id, member.avatar))
            return member_row(
                party, member, number, portrait, on_phone and party.has_controls and remove
            )

        avatars = {it.id: it.avatar for it in self.shared.lobby.line_up}
        rows = list(map(row, members))
        return bool(rows) and ul(".seats")[rows]

    def _news(self) -> Node:
        return [warning_panel(self.shared), self.knocks_view()]

    def last_panels(self) -> Node:
        return div(".row")[action("The party", "phones", tap("show_members")), self.way_out()]


class HostLobby(ChoosesPeople, SharedLobby):
    def __init__(self, app: App, party: HostedParty, numbers: RowNumbers, invite: Invite) -> None:
        super().__init__(app, party)
        self.shared, self.numbers, self.invite = party, numbers, invite

    def own_ids(self) -> list[str]:
        return list(self.shared.own_members)

    def first_panels(self) -> Node:
        assert self.invite
        code = self.invite.panel("Point a phone’s camera at this to join. It lasts all evening.")
        return div(".lobby")[
            self._news(),
            not self.ui.platform.device().can_stay_awake and p(".panel.warning")[MAY_LOCK],
            not self.shared.relays.unreachable and code,
            self.game_choices(),
        ]

    def people_view(self) -> Node:
        guests = (it for it in self.shared.lobby.members if it.where is not Whereabouts.WITH_HOST)
        alone = not self.shared.own_members
        return [
            super().people_view(),
            alone
            and p(".aside")[
                "Nobody plays on this device. It is the shared screen, and shows no secrets."
            ],
            self._members(guests),
        ]


class GuestLobby(SharedLobby):
    def __init__(self, app: App, party: JoinedParty, numbers: RowNumbers) -> None:
        super().__init__(app)
        self.shared, self.numbers, self.invite = party, numbers, None
        self.joined, self.typed = party, party.guest.visit.name

    def type_name(self, text: str) -> None:
        self.typed = text[: 2 * TYPED_NAME_LENGTH]

    def rename(self) -> None:
        self.joined.rename(self.typed)

    def first_panels(self) -> Node:
        return [self._news(), self.shared.has_controls and self.game_choices()]

    def people_view(self) -> Node:
        return self._members(self.shared.lobby.members)

    def last_panels(self) -> Node:
        changed = tidy_name(self.typed) not in ("", self.joined.guest.visit.name)
        rename = icon_button("check", "Use this name", tap("rename", when=changed))
        field = name_field("own-name", self.typed, "Your name", "type_name", "rename", rename)
        return [section(".panel")[h2["Your name"], field], super().last_panels()]

    def main_button(self) -> Node:
        if self.shared.has_controls:
            return super().main_button()
        members = self.shared.lobby.members
        who = next(
            (isolated(it.name) for it in members if it.id == self.shared.controller), "The host"
        )
        return p(".dock-note", role="status")[f"You are in. {who} will start the game."]
