"""All that the host saves of a table: its keys, and who sits where."""

from typing import NamedTuple

from game.core.record import Record, compact
from game.core.text import plain
from game.remote.invitation import KEY_BYTES, SECRET_BYTES
from game.remote.messages import NAME_LENGTH, Status
from game.remote.network import Cipher


class Place(NamedTuple):
    """It outlasts a game: its number is its player's avatar in every rematch."""

    name: str
    bot: str | None = None
    guest: str | None = None  # her public key; None for a bot, or for someone at the host's phone
    answered: int = 0  # the id of that guest's last move that was dealt with
    refused: int = 0
    owed: tuple[str, ...] = ()  # the finished games that she has yet to keep

    @property
    def is_here(self) -> bool:
        return not (self.guest or self.bot)


Places = tuple[Place, ...]


class Hosted(NamedTuple):
    secret: str
    private_key: str
    game: str
    options: str  # as JSON
    most_places: int
    places: Places
    seatless: bool = False  # play began with this device as the shared screen
    epoch: int = 0
    game_id: str | None = None  # None in the lobby
    finished_id: str | None = None
    decision: int = 0
    position: str = ""  # to which that decision belongs
    dismissed: tuple[tuple[str, Status], ...] = ()  # by public key

    def place_of(self, key: str) -> int | None:
        return next((n for n, place in enumerate(self.places) if place.guest == key), None)


def new_table(cipher: Cipher, setup: Record, most_places: int) -> Hosted:
    secret, private = (cipher.random(size).hex() for size in (SECRET_BYTES, KEY_BYTES))
    places = tuple(Place(player.name, player.bot) for player in setup.players)
    return Hosted(secret, private, setup.game, compact(setup.options), most_places, places)


def with_guest(places: Places, most: int, name: str, key: str) -> Places | None:
    """At a full table the last bot gives up its place. None if there is no bot."""
    place = Place(tidy(name), guest=key)
    if len(places) < most:
        return (*places, place)
    bots = [number for number, it in enumerate(places) if it.bot]
    return (*without(places, bots[-1]), place) if bots else None


def without(places: Places, number: int) -> Places:
    return places[:number] + places[number + 1 :]


def tidy(name: str) -> str:
    return plain(name[:NAME_LENGTH])
