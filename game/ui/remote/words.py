"""What is said about the connection between a party's phones."""

from collections.abc import Sequence
from typing import NamedTuple

from game.party.ledger import Ledger
from game.party.live_party import Overview
from game.remote.linked_party import LinkedParty, Trouble
from game.remote.messages import Status
from game.ui.app import App
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import listed


class Warned(NamedTuple):
    sign: str
    heading: str
    text: str


TROUBLES = {
    Trouble.NO_RELAY: Warned(
        "No connection",
        "No relay can be reached",
        "Some Wi-Fi blocks them, so try mobile data. This phone keeps trying.",
    ),
    Trouble.MUTE_RELAYS: Warned(
        "No connection",
        "No relay is passing messages on",
        "This phone connects, but nothing gets through. Try mobile data, or wait: it keeps trying.",
    ),
    Trouble.NO_HOST: Warned(
        "Waiting for the host",
        "The host is not answering",
        "The app must be open on the host’s phone, or the party may have ended. "
        "What you have played goes as soon as it can.",
    ),
    Trouble.HOST_CANNOT_SAVE: Warned(
        "Paused: not saving",
        "The host’s phone cannot save",
        "Play waits until the host makes room, so that no move is lost.",
    ),
    Trouble.CANNOT_SAVE: Warned(
        "Paused: not saving",
        "This phone cannot save",
        "Everyone is waiting. If you play on without saving, a reload loses this game.",
    ),
}
CUT_LINK = "This link is cut short or damaged", "Scan the host’s code, or ask for the link again."
LEAVING = "A bot finishes any game for you. To come back, scan the code again."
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


def waiting_for(names: Sequence[str]) -> str:
    return f"{isolated(names[0])} is away" if len(names) == 1 else f"{len(names)} phones are away"


def who_starts(view: Overview) -> str:
    controller = view.party.hosting.controller if view.party.hosting else ""
    names = [isolated(it.name) for it in view.party.members_on(controller)[:1]] or ["The host"]
    return f"{names[0]} will start the game."


def who_is_told(app: App, ledger: Ledger) -> str:
    """Says which guests would hear that the party has ended, and who still lacks a game."""
    guests = [it for it in ledger.party.members if it.phone]
    party = app.linked_party
    in_touch = isinstance(party, LinkedParty) and party.relays.up
    away = party.overview().facts.away if party and in_touch else ledger.receipts
    groups = {
        "Will be told now: {}.": [it for it in guests if it.phone not in away],
        "Out of touch, and told only if this app is still open: {}.": [
            it for it in guests if it.phone in away
        ],
        "Not sent every game yet: {}.": [it for it in guests if ledger.unsent_games(it.phone)],
    }
    return " ".join(
        sentence.format(listed(isolated(it.name) for it in group))
        for sentence, group in groups.items()
        if group
    )
