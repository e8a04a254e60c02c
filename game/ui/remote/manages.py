"""The messages that the lobby and the party's page share."""

from collections.abc import Callable
from functools import partial

from htpy import Node

from game.party.line_up import MOST_MEMBERS, Member, Whereabouts
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.shared_party import SharedParty
from game.ui.app import AppScreen
from game.ui.remote import leaving
from game.ui.remote.invite import Invite
from game.ui.screens.confirm import Confirm
from game.ui.toolkit.messages import RowNumbers, tap
from game.ui.toolkit.phrases import isolated
from game.ui.toolkit.widgets import action


class ManagesMembers(AppScreen):
    """A message names a member or a knock by its number in `numbers`, which never changes."""

    shows_sign = False
    shared: SharedParty
    numbers: RowNumbers
    invite: Invite | None

    @property
    def has_room(self) -> bool:
        members = self.shared.lobby.members
        return sum(it.where is not Whereabouts.LEFT for it in members) < MOST_MEMBERS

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
