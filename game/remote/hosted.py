"""All that a host stores of its party. It is in no record and no export."""

from typing import Any, NamedTuple

from game.core.seating import id_from_name
from game.core.text import distinct_names, plain
from game.party.roster import Gathering
from game.remote.invitation import KEY_BYTES, SECRET_BYTES
from game.remote.messages import NAME_LENGTH, Status
from game.remote.network import Cipher
from game.saves.storage import HOST_KEY, MirroredStorage
from game.saves.stored import load

MOST_DISMISSED = 64


class GuestMember(NamedTuple):
    """A member on another phone. Any seat that has the member's id is bound to this key."""

    key: str  # that phone's public key
    id: str
    name: str
    avatar: int
    left: bool = False
    answered: int = 0  # the id of the last command that was dealt with
    refused: int = 0  # and of the last that came too late
    kept: tuple[str, ...] = ()  # the finished games that the phone has


class Hosted(NamedTuple):
    secret: str
    private_key: str
    game: str
    gathering: Gathering
    guests: tuple[GuestMember, ...] = ()
    in_lobby: bool = True
    match_id: str | None = None
    finished: tuple[str, ...] = ()  # the ids of the games that this party has finished
    shared_screen: bool = False  # this device had no member when the party was last in the lobby
    controller: str = ""  # the id of the guest who has the controls
    dismissed: tuple[tuple[str, Status], ...] = ()  # by public key
    epoch: int = 0
    decision: int = 0
    position: str = ""  # to which that decision belongs

    def guest_with(self, key: str) -> GuestMember | None:
        return next((guest for guest in self.guests if guest.key == key), None)

    def guest(self, member_id: str) -> GuestMember | None:
        return next((guest for guest in self.guests if guest.id == member_id), None)

    def with_guest(self, guest: GuestMember) -> "Hosted":
        """With this guest in place of the one who has that id, or else added."""
        if self.guest(guest.id) is None:
            return self._replace(guests=(*self.guests, guest))
        return self._replace(guests=tuple(guest if it.id == guest.id else it for it in self.guests))

    def without(self, member_id: str) -> "Hosted":
        return self._replace(guests=tuple(it for it in self.guests if it.id != member_id))

    def dismissing(self, key: str, status: Status) -> "Hosted":
        return self._replace(dismissed=(*self.dismissed, (key, status))[-MOST_DISMISSED:])

    def unsent_games(self, guest: GuestMember) -> list[str]:
        """The ids of the finished games that this guest's phone lacks, the latest first."""
        return [] if guest.left else [it for it in reversed(self.finished) if it not in guest.kept]


def new_party(cipher: Cipher, game: str, gathering: Gathering) -> Hosted:
    secret, private = (cipher.random(size).hex() for size in (SECRET_BYTES, KEY_BYTES))
    return Hosted(secret, private, game, gathering)


def load_hosted(storage: MirroredStorage) -> Hosted | None:
    return load(storage, HOST_KEY, Hosted, _from_release_1_1)


def tidy(name: str) -> str:
    """A name from another phone, made fit to show."""
    return plain(name[:NAME_LENGTH])


def _from_release_1_1(stored: Any) -> Any:
    """That release had a list of places, each numbered by its avatar, and no ids for people."""
    match stored:
        case {"places": [*places], "game_id": game_id, "finished_id": last, "seatless": seatless}:
            places = [it for it in places if isinstance(it, dict) and type(it.get("owed")) is list]
            names = distinct_names(str(place.get("name", "")) for place in places)
            finished = [*dict.fromkeys(str(it) for place in places for it in place["owed"])]
            finished += [last] * (last is not None and last not in finished)
            guests, here = [], []
            for avatar, (place, name) in enumerate(zip(places, names, strict=True)):
                if key := place.get("guest"):
                    kept = [it for it in finished if it not in place["owed"]]
                    member = {"key": key, "id": id_from_name(name), "name": name, "avatar": avatar}
                    guests.append(place | member | {"kept": kept})
                elif not place.get("bot"):
                    here.append(id_from_name(name))
            return stored | {
                "gathering": {"people": here},
                "guests": guests,
                "in_lobby": game_id is None,
                "match_id": game_id,
                "finished": finished,
                "shared_screen": seatless,
            }
    return stored
