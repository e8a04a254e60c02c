"""What is said about the connection between a party's phones."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import data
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


_WORDS = data.read_json("ui/remote/connection.json")
TROUBLES = {Trouble[name.upper()]: Warned(**it) for name, it in _WORDS["troubles"].items()}
# Each of these is a heading and a text.
STATUSES = {Status[name.upper()]: it for name, it in _WORDS["statuses"].items()}
CUT_LINK = _WORDS["cut link"]
HOST_IS_NEWER, HOST_IS_OLDER = _WORDS["host is newer"], _WORDS["host is older"]
LEAVING = "A bot finishes any game for you. To come back, scan the code again."
UPDATE_IS_COMING = "It is being fetched, which takes a moment."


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
