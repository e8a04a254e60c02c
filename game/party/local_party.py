"""A party whose matches run on this device. With no other phones, it is the whole of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.catalog import GAMES, live_rules_of, replay
from game.core.match import Match
from game.core.record import Record
from game.core.seating import Seating, TakeOver
from game.party.evening import Evening, next_to_play, tonight
from game.party.line_up import (
    MOST_MEMBERS,
    Member,
    Whereabouts,
    bot_id,
    line_up,
    named_apart,
    record_of,
)
from game.party.open_match import OpenMatch
from game.party.party import Due, Lobby, Party
from game.party.plan import Plan
from game.party.roster import NEWCOMER, Gathering, Roster
from game.party.services import Options, Services
from game.play.scheduler import Actor
from game.play.seat import AnySeat, Presence, Seats
from game.saves.games import SavedGame
from game.saves.listing import Listing
from game.saves.people import Person, Sighting, identified, sightings
from game.saves.storage import PARTY_KEY
from game.saves.stored import Shared

Game = Match[Any, Any]


class LocalParty(Party):
    def __init__(self, services: Services) -> None:
        self.services, self.saves, self.people = services, services.saves, services.saves.people
        self._shared = Shared(self.saves.storage, PARTY_KEY, Gathering())
        self.roster = Roster(self.people, lambda: self.gathering, self.keep_gathering)
        self.game = next(iter(GAMES))  # of the lobby
        self.in_lobby = True
        self.open_match: OpenMatch | None = None
        self._order: Sequence[str] = ()
        self._ending_is_noted = False

    @property
    def gathering(self) -> Gathering:
        return self._shared.value

    def keep_gathering(self, gathering: Gathering) -> None:
        self._shared.keep(gathering)

    # Who is in it.

    @property
    def members(self) -> tuple[Member, ...]:
        return self.roster.members[:MOST_MEMBERS]

    @property
    def is_full(self) -> bool:
        """Whether nobody can be added, not counting a name that is only typed."""
        elsewhere = sum(it.where is not Whereabouts.WITH_HOST for it in self.members)
        return len(self.roster.chosen) + elsewhere >= MOST_MEMBERS

    def person_id(self, member_id: str) -> str:
        """The id under which this device's list has that member."""
        person = self.people.get(member_id)
        return person.id if person else member_id

    def gather(self, match: Game) -> None:
        """Make a match's people the members, unless it is one of this party's own."""
        if not self.played_tonight(match.record.id):
            self.roster.choose(filter(None, (it.person for it in self._seating(match).holders)))
            self.keep_gathering(replace(self.gathering, typed_name=None))

    def includes_people_of(self, match: Game) -> bool:
        people = {holder.person for holder in self._seating(match).holders if holder.person}
        return people <= {self.person_id(member.id) for member in self.members}

    def _seating(self, match: Game) -> Seating:
        self.people.take_in([sightings(match.seating, match.record.avatars)])
        return identified(match.seating, self.people.directory)

    # The lobby.

    @property
    def lobby(self) -> Lobby:
        members, plan, games = named_apart(self.members), self._plan, self._finished_tonight()
        ids = [self.person_id(it.id) for it in members]
        playing = next_to_play(ids, games, plan.people)
        people = [member for member, person in zip(members, ids, strict=True) if person in playing]
        bot_name = self.services.setup_rules(self.game).bot_name
        seats = line_up(people, plan.levels, bot_name, self._order)
        avatars = {it.id: it.avatar for it in seats}  # as they differ at the table
        members = tuple(it._replace(avatar=avatars.get(it.id, it.avatar)) for it in members)
        scored = [it._replace(id=person) for it, person in zip(members, ids, strict=True)]
        score = tonight(games, [it for it in scored if it.id != NEWCOMER])
        return Lobby(self.game, plan.options, members, seats, score)

    @property
    def _plan(self) -> Plan:
        rules = self.services.setup_rules(self.game)
        return Plan(self.services.settings, self.game, rules, len(self.members))

    def go_to_lobby(self, game: str) -> None:
        self.game, self.in_lobby, self._order = game, True, ()
        if self.open_match and not self.open_match.live.finished:
            self.open_match = None

    def set_options(self, options: Options) -> None:
        self._plan.set_options(options)

    def set_bots(self, levels: Sequence[str]) -> None:
        self._plan.set_levels(levels)

    def set_order(self, member_ids: Sequence[str]) -> None:
        self._order = member_ids

    def start(self) -> None:
        self.begin(self._next_record())

    def rematch(self, match: Game) -> None:
        record = match.record
        self.gather(match)
        self.go_to_lobby(record.game)
        self._plan.copy(record)
        members = {self.person_id(member.id): member.id for member in self.members}
        seats = zip(self._seating(match).holders, record.avatars, strict=True)
        order = [members.get(holder.person, bot_id(avatar)) for holder, avatar in seats]
        self._order = order[1:] + order[:1]
        self.begin(live_rules_of(record.game).carry_over(match, self._next_record()))

    def _next_record(self) -> Record:
        if not self.is_full and (person := self.roster.add_typed_name()):
            self._order = [person.id if it == NEWCOMER else it for it in self._order]
        if self.people.owner is None and self.roster.chosen:
            self.people.set_owner(self.roster.chosen[0].id)
        # With the owner among them, a guest of the same name is not taken for the owner.
        everyone: list[Member | Person] = [*self.members, *filter(None, [self.people.owner])]
        sighted = [Sighting((it.id,), it.name, it.avatar) for it in everyone]
        self.people.take_in([sighted])
        lobby = self.lobby
        return record_of(lobby.game, lobby.options, lobby.line_up)

    # The match.

    def begin(self, record: Record) -> None:
        """Save a new game, and open it."""
        device, game_id = self.services.device, self.saves.free_id(self.saves.new_id())
        dated = replace(record, id=game_id, date=device.now())
        self.open(self.saves.add(replay(self.services.setup_rules(record.game).prepared(dated))))
        device.keep_storage()

    def open(self, saved: SavedGame) -> None:
        """Make a saved game the party's match."""
        match = saved.match
        self.open_match = OpenMatch(self.services, saved, self.several_devices)
        self.game, self.in_lobby, self._ending_is_noted = match.record.game, False, saved.finished
        if not saved.finished:
            self.saves.set_in_progress(match.record)
            if not self.played_tonight(saved.id):
                self._add_to_evening(match)

    @property
    def due(self) -> Due:
        if self.in_lobby or self.open_match is None:
            return Due(self.game)
        return Due(self.open_match.game, self.open_match.id, self._own_seats(self.open_match))

    @property
    def match(self) -> Game | None:
        return self.open_match.live.match if self.open_match else None

    @property
    def actors(self) -> Sequence[Actor]:
        return (self.open_match.live, self.open_match.clock) if self.open_match else ()

    def seats(self) -> Seats[AnySeat]:
        match = self.open_match
        assert match
        own = {seat: match.seats[seat] for seat in self._own_seats(match)}
        return Seats(match.shared, own, match.clock, self.presence)

    def _own_seats(self, match: OpenMatch) -> tuple[int, ...]:
        """The seats of the people at this device, including any that a bot is playing for them."""
        return tuple(n for n, it in enumerate(match.live.match.seating.holders) if it.person)

    def presence(self) -> Presence:
        return Presence()

    def free_seats(self, _member_id: str = "") -> list[int]:
        """The seats that bots are playing, and that someone may take over now."""
        update = self.open_match.shared.update if self.open_match and not self.in_lobby else None
        if update is None or update.over or update.unwatched:
            return []
        return [seat for seat, bot in enumerate(update.players.bots) if bot]

    def may_take(self, seat: int, person: Person) -> bool:
        """Whether this person could take that seat over: nobody may hold two."""
        assert self.match
        return identified(self.match.seating, self.people.directory).seat_of(person.id) in (
            None,
            seat,
        )

    def take_seat(self, seat: int, person: Person) -> None:
        """Give a seat that a bot is playing to someone at this device."""
        match = self.open_match
        assert match
        holder = match.live.match.seating.holders[seat].person
        returning = self.person_id(holder) == person.id
        match.seats[seat].draft.keep(None)
        match.shared.send(TakeOver(seat, person.name, holder if returning else person.id))
        if not self.is_full:
            self.roster.add(person.id)

    def catch_up(self) -> None:
        if self.open_match:
            self.open_match.live.catch_up()

    def flush(self) -> None:
        if self.open_match and self.open_match.live.finished and not self._ending_is_noted:
            self._ending_is_noted = True
            self._add_to_evening(self.open_match.live.match)

    # The evening.

    @property
    def _evening(self) -> Evening:
        return self.gathering.evening.at(self.services.device.epoch_ms())

    def played_tonight(self, game_id: str) -> bool:
        return game_id in self._evening.game_ids

    def reset_score(self) -> None:
        self.keep_gathering(replace(self.gathering, evening=Evening()))

    def _finished_tonight(self) -> list[Listing]:
        """Nothing, if none of the members played in them: those were other people's games."""
        games = [it for it in map(self.saves.listing, self._evening.game_ids) if it and it.over]
        played = {holder.person for game in games for holder in game.seating.holders}
        return games if any(self.person_id(it.id) in played for it in self.members) else []

    def _add_to_evening(self, match: Game) -> None:
        """A game with no opponents, such as the daily, leaves the party as it is."""
        people = {holder.person for holder in self._seating(match).holders if holder.person}
        self.people.move_to_front(people)
        if not (people and match.rules.has_opponents(match.state)):
            return
        if not self.includes_people_of(match):
            self.gather(match)
        evening = self._evening if self._finished_tonight() else Evening()
        evening = evening.with_game(match.record.id, self.services.device.epoch_ms())
        self.keep_gathering(replace(self.gathering, evening=evening))
