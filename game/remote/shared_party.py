"""What screens may ask of a party of several phones, on the host's or on a guest's."""

from abc import abstractmethod
from collections.abc import Sequence

from game.catalog import live_rules_of
from game.party.party import Party
from game.play.seat import AnyUpdate, Presence
from game.remote.messages import Knock
from game.remote.relays import Relays


class SharedParty(Party):
    several_devices = True

    @property
    @abstractmethod
    def relays(self) -> Relays: ...

    @property
    @abstractmethod
    def taken_over(self) -> bool:
        """Whether another tab has opened this party since, so that this one must stop."""

    @property
    @abstractmethod
    def own_members(self) -> Sequence[str]:
        """The ids of the members at this device."""

    @property
    @abstractmethod
    def controller(self) -> str:
        """The id of the guest who has the controls, or "". The host always has them too."""

    @property
    @abstractmethod
    def knocks(self) -> Sequence[Knock]:
        """Those who ask to be let in. Empty on a device without the controls."""

    @property
    @abstractmethod
    def nudges(self) -> int:
        """A count that changes whenever someone nudges this device."""

    @property
    @abstractmethod
    def spectator_update(self) -> AnyUpdate | None:
        """Of the match that is being played, if one is."""

    @abstractmethod
    def presence(self) -> Presence: ...

    @abstractmethod
    def seat_of(self, member_id: str) -> int | None:
        """The seat that this member plays in that match, or has left to a bot."""

    @property
    def awaited_seats(self) -> tuple[int, ...]:
        """The seats whose people the match is waiting for: to move, or to say they are ready."""
        update = self.spectator_update
        if update is None or update.unwatched:
            return ()
        actors = live_rules_of(self.due.game).actors(update.public)
        return tuple(seat for seat in (*actors, *update.not_ready) if not update.players.bots[seat])

    @abstractmethod
    def nudge(self, member_id: str) -> None: ...

    # These need the controls.

    @abstractmethod
    def let_in(self, key: str, in_place_of: str = "") -> None:
        """Make a knocking phone a new member, or the phone of a member who is here already."""

    @abstractmethod
    def refuse(self, key: str) -> None: ...

    @abstractmethod
    def remove(self, member_id: str) -> None: ...

    @abstractmethod
    def lend_seat(self, member_id: str) -> None:
        """Let a bot play this member's seat until the member takes it back."""

    @abstractmethod
    def pass_controls(self, member_id: str) -> None: ...
