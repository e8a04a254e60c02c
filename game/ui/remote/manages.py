"""The messages that the lobby and the party's page share."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from game.party.line_up import Member, Whereabouts
from game.party.roster import NEWCOMER
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.messages import Knock
from game.remote.shared_party import SharedParty
from game.ui.app import AppScreen
from game.ui.remote import leaving
from game.ui.remote.invite import Invite
from game.ui.remote.member_list import knock_panel
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.widgets import action

CUT_OFF = "The phone that has it now can do and learn no more."


class ManagesMembers(AppScreen):
    """A message names a member or a knock by its number in `numbers`, which never changes."""

    shows_sign = False
    shared: SharedParty
    numbers: RowNumbers
    invite: Invite | None

    def member(self, number: int) -> Member:
        return next(it for it in self.shared.lobby.members if it.id == self.numbers.thing(number))

    def ask(
        self, number: int, question: str, text: str, yes: str, then: Callable[[str], None]
    ) -> None:
        """Confirm something about one member. `{}` in the question stands for the name."""
        member = self.member(number)
        title = question.format(isolated(member.name))
        self.ui.open(Confirm(self.ui, title, text, yes, partial(then, member.id)))

    def remove(self, number: int) -> None:
        text = "From then on, anyone who scans the code must be let in."
        self.ask(number, "Remove {}?", text, "Remove", self.shared.remove)

    def give_place(self, number: int, knock: int) -> None:
        key = self.numbers.thing(knock)
        check = next(it.check for it in self.shared.knocks if it.key == key)
        text = f"First check that the new phone shows {check}. {CUT_OFF}"
        let_in = partial(self.shared.let_in, key)
        self.ask(number, "Give it {}’s place?", text, "Give the place", let_in)

    def knocks_view(self) -> Node:
        """The host can give a new phone any place, and a guest only one whose phone is away."""
        party, lobby = self.shared, self.shared.lobby
        hosting = isinstance(party, HostedParty)
        movable = [
            it
            for it in lobby.members
            if it.id != NEWCOMER and (hosting or it.where is Whereabouts.AWAY)
        ]

        def panel(knock: Knock) -> Node:
            number = self.numbers[knock.key]
            places = [
                action(isolated(it.name), None, tap("give_place", self.numbers[it.id], number))
                for it in movable
            ]
            return knock_panel(knock, number, not lobby.is_full, places)

        return list(map(panel, party.knocks))

    def refuse(self, number: int) -> None:
        self.shared.refuse(self.numbers.thing(number))

    def share(self) -> None:
        assert self.invite
        self.invite.share()

    def play_on_unsaved(self) -> None:
        assert isinstance(self.shared, HostedParty)
        self.shared.play_on_unsaved()

    def end_party(self) -> None:
        assert isinstance(self.shared, HostedParty)
        leaving.ask_to_end(self.app, self.shared)

    def leave(self) -> None:
        assert isinstance(self.shared, JoinedParty)
        leaving.ask_to_leave(self.app, self.shared)

    def way_out(self) -> Node:
        if isinstance(self.shared, HostedParty):
            return action("End the party", "close", tap("end_party"))
        return action("Leave the party", "close", tap("leave"))
