"""What a party of several phones has beyond any other, on the host's phone or on a guest's."""

from abc import abstractmethod
from collections.abc import Mapping
from enum import Enum, auto

from game.party.commands import Share
from game.party.live_party import LiveParty
from game.party.party import Hosting
from game.party.services import Services
from game.play.seat import Presence
from game.remote.invitation import Invitation
from game.remote.network import Network
from game.remote.relays import Relays


class Trouble(Enum):
    NO_RELAY = auto()
    MUTE_RELAYS = auto()
    NO_HOST = auto()
    HOST_CANNOT_SAVE = auto()
    CANNOT_SAVE = auto()


class LinkedParty(LiveParty):
    services: Services
    network: Network
    relays: Relays
    invitation: Invitation

    @property
    @abstractmethod
    def taken_over(self) -> bool:
        """Whether another tab has opened this party since, so that this one must stop."""

    @property
    @abstractmethod
    def has_ended(self) -> bool: ...

    @property
    def trouble(self) -> Trouble | None:
        """Whatever is holding the party up."""
        if not self.relays.unreachable:
            return None
        return Trouble.MUTE_RELAYS if self.relays.mute else Trouble.NO_RELAY

    @abstractmethod
    def end(self) -> None:
        """Be done with it for good. The link stays open until the other side has been told."""

    @abstractmethod
    def set_visible(self, visible: bool) -> None: ...

    def close(self) -> None:
        """Stop using the network. What is stored stays, so the party can be opened again."""
        self.services.settings.of_party, self.services.settings.unattended = {}, False

    def presence(self) -> Presence:
        view = self.overview()
        return Presence(True, view.is_shared_screen, view.away_seats)

    def share_settings(self, own: Mapping[str, str]) -> bool:
        """Play under the party's settings, or give it these if it is for this phone to choose.

        Returns whether it sent them.
        """
        view, settings = self.overview(), self.services.settings
        hosting = view.party.hosting or Hosting()
        chooses = view.allows(Share(own))
        settings.of_party = {} if chooses else hosting.settings
        settings.unattended = view.is_shared_screen
        if is_due := chooses and own != hosting.settings:
            self.send(Share(own))
        return is_due
