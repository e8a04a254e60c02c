"""Adding a game that a host has sent to a guest's own saves."""

from contextlib import suppress
from dataclasses import replace

from game.catalog import read_record, replay
from game.core.errors import RecordError, require
from game.core.record import Record
from game.party.commands import Count
from game.party.own_party import OwnParty
from game.party.services import Services
from game.remote.visit import Visit
from game.saves.merge import continues
from game.saves.people import Source, people_in


def keep_game(services: Services, text: str, visit: Visit, member_id: str) -> None:
    """Save a finished game, with this guest's own result under this guest. Bad text is dropped."""
    saves, people = services.saves, services.saves.people
    with suppress(RecordError):
        own = people.get(visit.person) or people.typed(visit.name)
        record = _without_namesakes(read_record(text), own.ids, member_id)
        match = replay(record).anonymised()
        require(match.over and record.id.isascii() and record.id.isalnum(), "it is not a game")
        people.note_playing([own])
        people.claim(own.id, member_id)
        players = people_in(match.seating, record.avatars, Source.PARTY)
        people.take_in([players])
        held = saves.open(record.id)
        if held and not (held.finished or continues(record, held.match.record)):
            saves.add(held.match.marked(id=saves.free_id(held.id)))
        if not saves.holds(record.id) or (held and not held.finished):
            saves.add(match)
        if match.rules.has_opponents(match.state):
            ids = tuple(people.directory.id_of(it.id) for it in players)
            OwnParty(services).send(Count(record.id, ids, services.now()))


def _without_namesakes(record: Record, own_ids: tuple[str, ...], member_id: str) -> Record:
    """The record with another id for any other player who has one of this guest's.

    That happens when two phones began from one exported file.
    """
    players = (
        replace(it, person=f"{it.person}-2")
        if it.person in own_ids and it.person != member_id
        else it
        for it in record.players
    )
    return replace(record, players=tuple(players))
