"""Converts what earlier releases stored, once. Nothing else knows their layouts.

Saved games need no converting, and stay as they are. An old key goes only once its successor is
stored, so a full storage loses nothing, and the next start tries again.
"""

from collections import Counter
from contextlib import suppress
from typing import Any

from game.catalog import GAMES, record_from_json, replay
from game.core.bots import finish
from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import Record, compact
from game.core.seating import Seating, id_from_name
from game.core.typed_json import from_json
from game.party import release_1_1
from game.party.evening import HOUR_MS, Evening
from game.party.hosting import without_phones
from game.party.ledger import Ledger
from game.party.own_party import OwnParty, members_of
from game.party.party import HOST, Hosting, Member, Party
from game.party.plan import ANY_FACE, Bot, TablePlan
from game.party.services import Services
from game.party.stored_party import store_names_and_choices
from game.saves import storage as keys
from game.saves.people import Person, Source, people_in, tidy_name
from game.saves.stored import text_of

OLD_KEYS = ("party", "host", "hosted", "guest", "visiting", "unwatched")
DAMAGE = (RecordError, LookupError, TypeError, AttributeError)  # old JSON may be of any shape


def migrate(services: Services) -> None:
    storage = services.saves.storage
    for step in (_drafts_and_notes, _unwatched, _people, _party, _hosted_party, _visit):
        with suppress(*DAMAGE):
            step(services)
    if not storage.has_waiting:
        for key in storage.texts().keys() & OLD_KEYS:
            storage.remove(key)
        storage.put_if_room(keys.LAYOUT_KEY, "2")


def _read(services: Services, key: str) -> Any:
    return release_1_1.without_class_names(read_json(services.saves.storage.get(key) or ""))


def _drafts_and_notes(services: Services) -> None:
    storage = services.saves.storage
    for key, text in storage.texts().items():
        if key.startswith((keys.DRAFT_KEY, keys.NOTES_KEY)) and text.startswith(release_1_1.TAGS):
            with suppress(RecordError):
                storage.put(key, compact(_read(services, key)))


def _unwatched(services: Services) -> None:
    """The first release had a key for the game whose last play was unwatched."""
    if saved := services.saves.open(services.saves.storage.get("unwatched") or ""):
        saved.write(saved.match.marked(unwatched=True))


def _people(services: Services) -> None:
    """Before release 1.2.0 there were only names, and each game's last set-up was a setting."""
    saves, people, settings = services.saves, services.saves.people, services.settings.chosen()
    if saves.storage.get(keys.PEOPLE_KEY) is not None:
        return
    listings = finish(saves.survey()).listings  # which adds their people
    setups = _last_setups(settings.get("tables"))
    people.take_in(people_in(Seating.opening(it), it.avatars, Source.NAME) for it in setups)
    if own_name := tidy_name(str(settings.get("own_name") or "")):
        people.take_in([[Person(id_from_name(own_name), own_name)]])
    games = Counter(person for it in listings for person in it.seating.people)
    owner = people.named(own_name) or max(people.all, key=lambda it: games[it.id], default=None)
    people.note_playing([it._replace(source=Source.HERE) for it in people.all])
    people.set_owner(owner.id if owner else "")
    party = OwnParty(services).party
    for setup in setups:
        members = members_of(people, [it.person for it in Seating.opening(setup).holders])
        bots = [Bot(ANY_FACE, it.bot) for it in setup.players if it.bot]
        plan = TablePlan(setup.game, None, len(members)).with_bots(bots, len(setup.players))
        choices = plan.with_options(setup.options).choices
        party = party._replace(choices={setup.game: choices, **party.choices})
        if setup is setups[0] or (listings and setup.game == listings[0].record.game):
            party = party._replace(members=members)
    OwnParty(services).keep(party)


def _last_setups(tables: object) -> list[Record]:
    """The set-ups that were last used, each stored as a record with no moves."""
    setups = []
    for game in GAMES:
        with suppress(RecordError):
            setup = record_from_json(tables.get(game) if isinstance(tables, dict) else None)
            if replay(setup).record.game == game:
                setups.append(setup)
    return setups


def _gathered(services: Services, gathering: Any) -> Party:
    """The party from what release 1.2.0 stored of one between games."""
    people, ids = services.saves.people, gathering.get("people")
    members = members_of(people, [people.directory.owner] if ids is None else ids)
    if tidy_name(gathering.get("typed_name") or ""):
        typed = people.typed(gathering["typed_name"], [it.avatar for it in members])
        members += (Member.of(typed),)
    old, evening, last = from_json(Evening, gathering.get("evening", {})), Evening(), None
    for game in filter(None, map(services.saves.listing, old.game_ids)):
        players = [it.person for _, it in game.seating.everyone]
        evening, last = evening.with_game(game.id, players, old.last_played), game
    party = OwnParty(services).party._replace(members=members, evening=evening)
    if last and last.over:
        return party._replace(game=last.record.game, match_id=last.id, last_finished=last.id)
    return party


def _party(services: Services) -> None:
    OwnParty(services).keep(_gathered(services, _read(services, "party")))


def _hosted_party(services: Services) -> None:
    old = release_1_1.hosted(_read(services, "host"))
    guests = [guest for guest in old["guests"] if not guest.get("left")]
    party, directory = _gathered(services, old["gathering"]), services.saves.people.directory
    for guest in guests:
        member = from_json(Member, guest | {"phone": guest["key"]})
        party = party.with_member(member._replace(id=directory.id_of(member.id)))
    controller = next((it["key"] for it in guests if it["id"] == old.get("controller")), HOST)
    hosting = from_json(Hosting, old | {"controller": controller})
    match_id = None if old["in_lobby"] else old["match_id"]
    party = party._replace(game=old["game"], match_id=match_id, hosting=hosting)
    receipts, hour = {guest["key"]: guest for guest in guests}, old["epoch"] // HOUR_MS
    ledger = from_json(Ledger, old | {"party": {}, "receipts": receipts, "hour": hour})
    ledger = ledger._replace(party=store_names_and_choices(services, party))
    services.saves.storage.put(keys.HOST_KEY, text_of(ledger))
    OwnParty(services).keep(without_phones(party))


def _visit(services: Services) -> None:
    if services.saves.storage.get("visiting") is not None:
        visit = release_1_1.visit(_read(services, "guest"))
        services.saves.storage.put(keys.GUEST_KEY, compact(visit))
