"""Where a party is kept. Its choices are settings, and its names are in the list of people."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.core.errors import RecordError
from game.core.typed_json import from_json, to_json
from game.party.apply import apply
from game.party.commands import End
from game.party.evening import BREAK_MS, HOUR_MS
from game.party.party import HOST, Facts, Member, Party
from game.party.plan import Choices
from game.party.services import Services
from game.saves.settings import Setting
from game.saves.storage import HOST_KEY, PARTY_KEY
from game.saves.stored import Shared

CHOICES = Setting[dict[str, Any]]("setups", {}, lambda value: type(value) is dict)  # by game


class StoredParty:
    def __init__(self, services: Services) -> None:
        self._services, self._people = services, services.saves.people
        self._stored = Shared(services.saves.storage, PARTY_KEY, Party())

    def read(self) -> Party:
        """The party, with each member as the list of people has her now."""
        party, known = self._stored.value, self._people.directory.by_id
        members: dict[str, Member] = {}
        for member in party.members:
            person = known.get(member.id) or member
            now = member._replace(id=person.id, name=person.name, avatar=person.avatar)
            members.setdefault(person.id, now)
        return party._replace(members=tuple(members.values()), choices=self._choices())

    def _choices(self) -> Mapping[str, Choices]:
        choices = {}
        for game, chosen in self._services.settings[CHOICES].items():
            with suppress(RecordError):
                choices[game] = from_json(Choices, chosen)
        return choices

    def write(self, party: Party) -> None:
        known = self._people.directory.by_id
        for member in party.members:
            person = known.get(member.id)
            if person and (person.name, person.avatar) != (member.name, member.avatar):
                self._people.change(person._replace(name=member.name, avatar=member.avatar))
        if party.choices != self._choices():
            self._services.settings[CHOICES] = to_json(Mapping[str, Choices], party.choices)
        self._stored.keep(party._replace(choices={}))

    @property
    def is_dormant(self) -> bool:
        """Whether it is a party of several phones from an earlier evening, which nobody ended."""
        hosting = self._stored.value.hosting
        return bool(hosting and self._services.now() - hosting.hour * HOUR_MS > BREAK_MS + HOUR_MS)

    def end_hosting(self) -> None:
        """Close the party to other phones, and forget its keys. This tells nobody."""
        if (party := self.read()).hosting:
            self.write(apply(party, HOST, End(), Facts()))
        self._services.saves.storage.remove(HOST_KEY)
