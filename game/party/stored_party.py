"""A party as it is stored. Its choices are settings, and its names are in the list of people."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from game.core.errors import RecordError
from game.core.typed_json import from_json, to_json
from game.party.ledger import Ledger
from game.party.party import HOST, Member, Party
from game.party.plan import TableChoices
from game.party.services import Services
from game.saves.people import Directory
from game.saves.settings import Setting
from game.saves.storage import HOST_KEY
from game.saves.stored import load

CHOICES = Setting[dict[str, Any]]("setups", {}, lambda value: type(value) is dict)  # by game


def restored(services: Services, party: Party) -> Party:
    """A stored party with its choices, and with its members as the list of people has them now."""
    directory, hosting = services.saves.people.directory, party.hosting
    hosting = hosting and hosting._replace(displaced=_as_listed(directory, hosting.displaced))
    members = _as_listed(directory, party.members)
    return party._replace(members=members, choices=_choices(services), hosting=hosting)


def store_names_and_choices(services: Services, party: Party) -> Party:
    """Store those parts of a party where they belong, and return the rest.

    Someone hidden can be at this phone only because she has just been added, and so plays again.
    """
    people = services.saves.people
    for member in party.members:
        if person := people.get(member.id):
            hidden = person.hidden and member.phone != HOST
            people.change(person._replace(name=member.name, avatar=member.avatar, hidden=hidden))
    if party.choices != _choices(services):
        services.settings[CHOICES] = to_json(Mapping[str, TableChoices], party.choices)
    return party._replace(choices={})


def stored_ledger(services: Services) -> Ledger | None:
    """The ledger of the party that this device hosts, whether or not that is open."""
    ledger = load(services.saves.storage, HOST_KEY, Ledger)
    return ledger and ledger._replace(party=restored(services, ledger.party))


def _as_listed(directory: Directory, members: Iterable[Member]) -> tuple[Member, ...]:
    """The members under their present ids, names and faces, less any hidden at this phone."""
    listed: dict[str, Member] = {}
    for member in members:
        if (person := directory.by_id.get(member.id)) is None:
            listed[member.id] = member
        elif member.phone != HOST or not person.hidden:
            now = member._replace(id=person.id, name=person.name, avatar=person.avatar)
            listed.setdefault(person.id, now)
    return tuple(listed.values())


def _choices(services: Services) -> Mapping[str, TableChoices]:
    choices = {}
    for game, chosen in services.settings[CHOICES].items():
        with suppress(RecordError):
            choices[game] = from_json(TableChoices, chosen)
    return choices
