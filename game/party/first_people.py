"""Makes the list of people from what releases before 1.2.0 stored, which knew only names."""

from collections import Counter
from contextlib import suppress

from game.catalog import GAMES, record_from_json, replay
from game.core.bots import finish
from game.core.errors import RecordError
from game.core.record import Record
from game.core.seating import Seating, id_from_name
from game.party.plan import CHOICES, Plan
from game.party.roster import Gathering
from game.party.services import Services
from game.saves.people import Sighting, sightings, tidy_name
from game.saves.storage import PARTY_KEY, PEOPLE_KEY
from game.saves.stored import Shared


def migrate_names(services: Services) -> None:
    """Does nothing once there is a list. Saved games and old settings stay as they are."""
    saves, people = services.saves, services.saves.people
    if saves.storage.get(PEOPLE_KEY) is not None:
        return
    settings = services.settings.chosen()
    listings = finish(saves.survey()).listings  # which adds their people
    setups = _last_setups(settings.get("tables"))
    people.take_in(sightings(Seating.opening(it), it.avatars) for it in setups)
    own_name = settings.get("own_name")
    own_name = tidy_name(own_name) if type(own_name) is str else ""
    if own_name:
        people.take_in([[Sighting((id_from_name(own_name),), own_name, 0)]])
    if not people.all:
        return
    games = Counter(person for it in listings for person in it.seating.people)
    owner = people.named(own_name) or max(people.all, key=lambda person: games[person.id])
    people.set_owner(owner.id)
    for setup in setups:
        ids = tuple(it.person for it in Seating.opening(setup).holders if it.person)
        if setup.game not in services.settings[CHOICES]:
            Plan(services.settings, setup.game, services.setup_rules(setup.game), len(ids)).copy(
                setup
            )
        if setup is setups[0] or (listings and setup.game == listings[0].record.game):
            Shared(saves.storage, PARTY_KEY, Gathering()).keep(Gathering(ids))


def _last_setups(tables: object) -> list[Record]:
    """The set-ups that were last used, each stored as a record with no moves."""
    setups = []
    for game in GAMES:
        with suppress(RecordError):
            setup = record_from_json(tables.get(game) if isinstance(tables, dict) else None)
            if setup.game == game:
                replay(setup)
                setups.append(setup)
    return setups
