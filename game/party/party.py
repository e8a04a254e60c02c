"""What screens may ask of a party, whether it is on this phone alone, hosted here, or joined."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.match import Match
from game.party.evening import Tonight
from game.party.line_up import MOST_MEMBERS, Member
from game.party.services import Options
from game.play.scheduler import Actor
from game.play.seat import AnySeat, Seats


class Due(NamedTuple):
    """What the party is doing. The screen that shows it is built again when this changes."""

    game: str
    match_id: str | None = None  # None in the lobby
    own_seats: tuple[int, ...] = ()


class Lobby(NamedTuple):
    """The party and its next game, as every device shows them."""

    game: str
    options: Options
    members: tuple[Member, ...]  # the people
    line_up: tuple[Member, ...]  # by seat, with the bots
    tonight: Tonight
    leavers: tuple[Member, ...] = ()  # who have left for good, and still hold a seat in the match

    @property
    def is_full(self) -> bool:
        return len(self.members) >= MOST_MEMBERS


class Party(ABC):
    """It outlives games and screens. Opening or closing a screen never ends it."""

    several_devices = False

    @property
    @abstractmethod
    def due(self) -> Due: ...

    @property
    @abstractmethod
    def lobby(self) -> Lobby: ...

    @property
    @abstractmethod
    def match(self) -> Match[Any, Any] | None:
        """The whole of the latest match. A guest has it only once it is finished."""

    @abstractmethod
    def seats(self) -> Seats[AnySeat]:
        """This device's part in the match that is due."""

    @property
    @abstractmethod
    def actors(self) -> Sequence[Actor]:
        """What plays and reveals by itself, for a scheduler to run."""

    @abstractmethod
    def played_tonight(self, game_id: str) -> bool: ...

    def includes_people_of(self, _match: Match[Any, Any]) -> bool:
        """Whether this device runs the party, and all who hold that match's seats are in it."""
        return False

    @property
    def has_controls(self) -> bool:
        """Whether this device may make the requests below."""
        return True

    @property
    def has_ended(self) -> bool:
        return False

    def gather(self, match: Match[Any, Any]) -> None:  # noqa: B027
        """Make a match's people the members, where this device may choose them freely."""

    # Requests. On a guest's phone each takes effect when the host has heard of it.

    @abstractmethod
    def go_to_lobby(self, game: str) -> None:
        """Choose the next game. An unfinished match is put aside."""

    @abstractmethod
    def set_options(self, options: Options) -> None: ...

    @abstractmethod
    def set_bots(self, levels: Sequence[str]) -> None: ...

    @abstractmethod
    def set_order(self, member_ids: Sequence[str]) -> None: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def rematch(self, match: Match[Any, Any]) -> None:
        """Play that game again, with the next seat starting."""

    @abstractmethod
    def reset_score(self) -> None: ...

    # For the loop.

    def catch_up(self) -> None:  # noqa: B027
        """Take over whatever another tab has saved of the match."""

    def flush(self) -> None:  # noqa: B027
        """After every action: note what has changed, and tell any other phones."""

    def set_visible(self, visible: bool) -> None:  # noqa: B027
        """The page has been hidden, or shown again."""

    def close(self) -> None:  # noqa: B027
        """Stop using the network. What is stored stays, so the party can be opened again."""
