"""Adding a game that a host has sent to a guest's own saves."""

from contextlib import suppress
from dataclasses import replace

from game.catalog import read_record, replay
from game.core.errors import RecordError, require
from game.core.record import Record
from game.remote.visit import Visit
from game.saves.games import SavedGames
from game.saves.people import Sighting, sightings


def keep_game(saves: SavedGames, text: str, visit: Visit, member_id: str) -> None:
    """Save a finished game, with this guest's own result under this guest. Bad text is dropped."""
    with suppress(RecordError):
        own = saves.people.get(visit.person) or saves.people.find_or_add(visit.name or "Player")
        record = _without_namesakes(read_record(text), (own.id, *own.other_ids), member_id)
        match = replay(record).anonymised()
        require(match.over and record.id.isascii() and record.id.isalnum(), "it is not a game")
        others = [it for it in sightings(match.seating, record.avatars) if it.ids != (member_id,)]
        saves.people.claim(own, member_id)
        saves.people.take_in([[Sighting((own.id,), own.name, own.avatar), *others]])
        if not saves.holds(record.id):
            saves.add(match)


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
