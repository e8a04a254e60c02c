"""What is said about the connection between a party's phones."""

from collections.abc import Iterable, Sequence

from game.party.line_up import Whereabouts
from game.remote.hosted_party import HostedParty
from game.remote.joined_party import JoinedParty
from game.remote.messages import Status
from game.remote.shared_party import SharedParty
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted

NO_RELAY_SIGN = "No connection"
NO_HOST_SIGN = "Waiting for the host"
NOT_SAVING_SIGN = "Paused: not saving"

WHEREABOUTS = {
    Whereabouts.WITH_HOST: "Host’s phone",
    Whereabouts.OWN_PHONE: "Own phone",
    Whereabouts.AWAY: "Away",
    Whereabouts.LEFT: "Left",
}

# A heading, and what follows from it.
NO_RELAY = (
    "No relay can be reached",
    "Some Wi-Fi blocks them, so try mobile data. This phone keeps trying. Meanwhile, you can all "
    "play on one phone.",
)
MUTE_RELAYS = (
    "No relay is passing messages on",
    "This phone connects, but nothing gets through. Try mobile data, or wait: it keeps trying.",
)
NO_HOST = (
    "The host is not answering",
    "The app must be open on the host’s phone, or the party may have ended. "
    "This phone keeps trying.",
)
HOST_CANNOT_SAVE = (
    "The host’s phone cannot save",
    "Play waits until the host makes room, so that no move is lost.",
)
CANNOT_SAVE = (
    "This phone cannot save",
    "The others are waiting, because a reload here would take the game back. Make room, or play "
    "on without saving: then a reload ends the party and loses this game.",
)
HOST_IS_NEWER = (
    "This party needs a newer release",
    "Update, and you will come straight back here. Your saved games are kept.",
)
UPDATE_IS_COMING = "It is being fetched, which takes a moment."
HOST_IS_OLDER = (
    "The host has an older release",
    "Ask the host to restart the app, take its update, and show the code again.",
)
STATUSES = {
    Status.CALLING: ("Finding the party…", "This takes a moment."),
    Status.KNOCKING: ("Ask to be let in", "The host’s side sees your name, and this number."),
    Status.FULL: ("The party is full", "It has eight people. If one leaves, you are in."),
    Status.SEATED: ("Waiting for the host", "The game will show here as soon as it can."),
    Status.REMOVED: ("You are not in this party", "You can ask to be let in again."),
    Status.MOVED: ("Your place has moved", "The host gave it to another phone."),
    Status.ENDED: ("This party has ended", "Any unfinished game is on the host’s phone."),
}


def connection_warning(party: SharedParty) -> tuple[str, str] | None:
    """A heading and an explanation, for as long as something holds the party up."""
    if party.relays.unreachable:
        return MUTE_RELAYS if party.relays.mute else NO_RELAY
    if isinstance(party, HostedParty):
        return CANNOT_SAVE if party.cannot_save else None
    assert isinstance(party, JoinedParty)
    if party.guest.news.cannot_save:
        return HOST_CANNOT_SAVE
    return NO_HOST if party.guest.host_is_away and party.relays.up else None


def mute_note(party: SharedParty) -> str:
    mute = party.relays.mute if party.relays.up else 0
    return f"{counted(mute, 'relay')} passed nothing on. Another is in use." if mute else ""


def waiting_for(names: Sequence[str], seats: Iterable[int]) -> str | None:
    away = [isolated(name) for seat, name in enumerate(names) if seat in seats]
    if len(away) > 1:
        return f"{len(away)} phones are away"
    return f"{away[0]} is away" if away else None
