"""A party whose matches run on this device. With no other phones, it is the whole of one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.catalog import live_rules_of, replay
from game.core.errors import RecordError
from game.core.match import Match
from game.core.record import Record
from game.core.seating import HandOver, TakeOver
from game.party import commands as c
from game.party.apply import apply
from game.party.evening import Score, Tonight, tonight
from game.party.line_up import line_up
from game.party.live_party import LiveParty, Overview, OwnPart
from game.party.open_match import OpenMatch
from game.party.party import HOST, Facts, Member, Party, Playing
from game.party.services import Services
from game.party.stored_party import restored, store_names_and_choices
from game.play.scheduler import Actor
from game.play.seat import AnySeat, Presence, Seats
from game.saves.games import SavedGame, SavedGames
from game.saves.people import People, Person, Source, identified, people_in
from game.saves.storage import HOST_KEY, PARTY_KEY
from game.saves.stored import Shared

STAND_IN_LEVEL = "normal"


def members_of(people: People, ids: Iterable[str]) -> tuple[Member, ...]:
    """Those who have these ids, as members at the host's phone. Unknown ids are passed over."""
    return tuple(map(Member.of, filter(None, map(people.get, ids))))


def opening(saves: SavedGames, match: Match[Any, Any]) -> c.Open:
    """The command that makes a saved game a party's match."""
    record = match.record
    saves.people.take_in([people_in(match.seating, record.avatars, Source.FILE)])
    players = tuple(saves.people.directory.id_of(it) for it in match.seating.people if it)
    is_contest = live_rules_of(record.game).is_contest(record)
    return c.Open(record.game, record.id, None if is_contest else players)


class OwnParty(LiveParty):
    def __init__(self, services: Services) -> None:
        self.services, self.saves, self.people = services, services.saves, services.saves.people
        self._stored = Shared(self.saves.storage, PARTY_KEY, Party())
        self.open_match: OpenMatch | None = None
        self._score: tuple[object, Tonight] = None, Tonight()  # and what it was worked out from
        self.party = restored(services, self._read())

    def _read(self) -> Party:
        return self._stored.value

    def _write(self, party: Party) -> None:
        self._stored.keep(party)

    def keep(self, party: Party) -> None:
        """Store this party in place of the one that there is."""
        self.party = party
        self._write(store_names_and_choices(self.services, party))

    def end_hosting(self) -> None:
        """Forget any hosted party, and go on from what it left here. This tells nobody."""
        if self.saves.storage.get(HOST_KEY) is not None:
            self.saves.storage.remove(HOST_KEY)
            self.party, self.open_match = restored(self.services, self._read()), None

    def overview(self) -> Overview:
        """The party as any tab last stored it, with this tab's own match."""
        stored = restored(self.services, self._read())
        self.party = stored._replace(game=self.party.game, match_id=self.party.match_id)
        return Overview(self.party, self._facts(), HOST)

    def _facts(self) -> Facts:
        match = self.open_match
        if match is None:
            return Facts(tonight=self._tonight())
        everyone = identified(match.live.match.seating, self.people.directory).everyone
        seats = range(len(match.seats))
        people = tuple(tuple(it.person for n, it in everyone if n == seat) for seat in seats)
        return Facts(Playing(match.game, match.id, people), match.shared.update, self._tonight())

    def _tonight(self) -> Tonight:
        ids, match = self.party.evening.at(self.services.now()).game_ids, self.open_match
        members = [Score(it.id, it.name, it.avatar) for it in line_up(self.party).people]
        finished = match and match.live.finished
        given = ids, members, finished, self.people.directory, self.saves.storage.key_count
        if given != self._score[0]:
            games = [it for it in map(self.saves.listing, ids) if it and it.over]
            self._score = given, tonight(games, members)
        return self._score[1]

    # Commands.

    def send(self, command: c.Command) -> None:
        try:
            self.carry_out(HOST, command)
        except RecordError:
            self.was_refused = True

    def carry_out(self, sender: str, command: c.Command) -> None:
        """Raises RecordError, and changes nothing, if that phone may not ask for that now."""
        before, facts, *_ = self.overview()
        after, match = apply(before, sender, command, facts), self.open_match
        if after != before:
            self.keep(after)
        match command:
            case c.ChooseGame() if facts.in_play:
                self.open_match = None
            case c.Start():
                self.begin(self._next_record())
            case c.Rematch(match_id):
                record = self._next_record()
                with suppress(RecordError):
                    if saved := self.saves.open(match_id):
                        last = self.saves.relabelled(saved.match)
                        record = live_rules_of(record.game).carry_over(last, record)
                self.begin(record)
            case c.LendSeat(member_id):
                self.lend(facts.players.index(member_id))
            case c.TakeSeat(member, seat) if match:
                self._take_over(match, seat, member.id, returning=facts.holders[seat] == member.id)

    def _note_playing(self, members: Sequence[Member]) -> None:
        people = [
            Person(it.id, it.name, it.avatar, source=Source.PARTY if it.phone else Source.HERE)
            for it in members
        ]
        self.people.note_playing(people)

    def _next_record(self) -> Record:
        self._note_playing(self.party.members)
        return line_up(self.party, self.services.casting(self.party.game).bot_name).record()

    def lend(self, seat: int) -> None:
        assert self.open_match
        self.open_match.seats[seat].send(HandOver(seat, STAND_IN_LEVEL))

    def _take_over(self, match: OpenMatch, seat: int, member_id: str, returning: bool) -> None:
        member, holder = self.party.member(member_id), match.live.match.seating.holders[seat]
        assert member
        self._note_playing([member])
        match.seats[seat].draft.keep(None)
        match.shared.send(TakeOver(seat, member.name, holder.person if returning else member.id))

    # The match.

    def begin(self, record: Record) -> None:
        """Save a new game, and open it."""
        device, game_id = self.services.device, self.saves.free_id(self.saves.new_id())
        dated = replace(record, id=game_id, date=device.now())
        saved = self.saves.add(replay(self.services.casting(record.game).prepared(dated)))
        self.open(saved, began=self.services.now())
        device.keep_storage()

    def open(self, saved: SavedGame, began: int = 0) -> None:
        self.send(replace(opening(self.saves, saved.match), began=began))
        if self.party.match_id != saved.id:
            return
        self.open_match = OpenMatch(self.services, saved, self.party.hosting is not None)
        if not saved.finished:
            self.saves.set_in_progress(saved.match.record)

    @property
    def own_part(self) -> OwnPart | None:
        match = self.open_match
        return OwnPart(match.game, match.id, self._own_seats(match)) if match else None

    def _own_seats(self, match: OpenMatch) -> tuple[int, ...]:
        """The seats of the people at this device, including any that a bot is playing for them."""
        return tuple(n for n, it in enumerate(match.live.match.seating.holders) if it.person)

    @property
    def match(self) -> Match[Any, Any] | None:
        return self.open_match.live.match if self.open_match else None

    @property
    def actors(self) -> Sequence[Actor]:
        return (self.open_match.live, self.open_match.clock) if self.open_match else ()

    def seats(self) -> Seats[AnySeat]:
        match = self.open_match
        assert match
        own = {seat: match.seats[seat] for seat in self._own_seats(match)}
        return Seats(match.shared, own, match.clock, self.presence)

    def presence(self) -> Presence:
        return Presence()

    def catch_up(self) -> None:
        if self.open_match:
            self.open_match.live.catch_up()

    def flush(self) -> None:
        party, live = self.party, self.open_match and self.open_match.live
        if live and live.finished and live.match.record.id == party.match_id != party.last_finished:
            match, record = live.match, live.match.record
            if not live_rules_of(record.game).is_contest(record):
                counts = match.rules.has_opponents(match.state)
                players = members_of(self.people, match.seating.people)
                self.send(c.Finish(players, record.options, counts, self.services.now()))
