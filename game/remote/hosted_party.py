"""A party that this device hosts: a local one, with members on other phones."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from game.catalog import live_rules_of
from game.core.errors import RecordError, require
from game.core.match import Match
from game.core.seating import HandOver, TakeOver
from game.core.text import name_key
from game.party.line_up import MOST_MEMBERS, Member, Whereabouts, named_apart
from game.party.local_party import LocalParty
from game.party.open_match import OpenMatch
from game.party.party import Lobby
from game.party.roster import NEWCOMER, Gathering
from game.party.services import Services
from game.play.seat import AnyUpdate, Presence
from game.remote.callers import Caller
from game.remote.commands import RunsMatches, carry_out
from game.remote.guest_list import GuestList
from game.remote.guest_states import guest_state
from game.remote.host import Host
from game.remote.hosted import GuestMember, Hosted, tidy
from game.remote.messages import Hello, Knock, News, Sent, State, Status
from game.remote.network import Network
from game.remote.rate import Rate
from game.remote.relays import Relays
from game.saves.people import identified
from game.saves.storage import HOST_KEY, HOSTED_GAME_KEY
from game.saves.stored import Owned

STAND_IN_LEVEL = "normal"
NUDGES_A_SECOND = 0.5  # in the whole party


class HostedParty(LocalParty, RunsMatches):
    def __init__(
        self,
        services: Services,
        network: Network,
        hosted: Hosted,
        shared_settings: Callable[[], Mapping[str, str]],
    ) -> None:
        """Raises ValueError if the stored party makes no sense, or its match cannot be read."""
        super().__init__(services)
        live_rules_of(hosted.game)
        saved = self.saves.open(hosted.match_id) if hosted.match_id else None
        self.network, self._shared_settings = network, shared_settings
        self._stored = Owned(self.saves.storage, HOST_KEY, hosted._replace(epoch=hosted.epoch + 1))
        self.host = Host(network, self._stored, self, services.run)
        self.guests = GuestList(self._stored, self.host.callers, self.saves.new_id)
        self._ended = self._drops_stale_saves = False
        self._nudges, self._nudge_rate = 0, Rate(NUDGES_A_SECOND, network.now)
        if saved:
            self.open(saved)
        self.game, self.in_lobby = hosted.game, hosted.in_lobby or saved is None

    @property
    def hosted(self) -> Hosted:
        return self._stored.value

    @property
    def gathering(self) -> Gathering:
        return self.hosted.gathering

    def keep_gathering(self, gathering: Gathering) -> None:
        self._change(gathering=gathering)

    @property
    def relays(self) -> Relays:
        return self.host.relays

    @property
    def taken_over(self) -> bool:
        return self._stored.taken_over

    @property
    def has_ended(self) -> bool:
        return self._ended

    @property
    def cannot_save(self) -> bool:
        """Whether a reload would go back to an earlier position. Guests are then told no more."""
        return not self._drops_stale_saves and any(map(self.saves.storage.is_stale, self._keys))

    def play_on_unsaved(self) -> None:
        """From now on drop such older saves, so that a reload cannot rewind a game."""
        self._drops_stale_saves = True

    @property
    def _keys(self) -> list[str]:
        return [HOST_KEY, *([self.saves.key_of(self.open_match.id)] if self.open_match else [])]

    # Who is in it.

    @property
    def members(self) -> tuple[Member, ...]:
        guests = self.guests.members
        room = MOST_MEMBERS - len(guests)
        on_phones = {self.person_id(it.id) for it in guests}
        return (*[it for it in self.roster.members if it.id not in on_phones][:room], *guests)

    @property
    def lobby(self) -> Lobby:
        return super().lobby._replace(leavers=self.guests.leavers)

    @property
    def own_members(self) -> Sequence[str]:
        return [it.id for it in self.members if it.where is Whereabouts.WITH_HOST]

    @property
    def controller(self) -> str:
        return self.hosted.controller

    @property
    def knocks(self) -> Sequence[Knock]:
        return () if self._ended else self.guests.knocks

    @property
    def nudges(self) -> int:
        return self._nudges

    def gather(self, match: Match[Any, Any]) -> None:
        """Its members come and go one by one, whatever match is open."""

    def let_in(self, key: str, in_place_of: str = "") -> None:
        caller = next((it for it in self.guests.at_the_door if it.key == key), None)
        member = next((it for it in self.members if it.id == in_place_of != NEWCOMER), None)
        if caller and member:
            seat = self.seat_of(member.id)
            held = (
                self.match.seating.holders[seat].person if self.match and seat is not None else ""
            )
            self.roster.remove(member.id)
            self.guests.move(member._replace(id=held or member.id), key)
        elif caller and not (in_place_of or self.is_full):
            earlier = tuple(it for it in self.hosted.finished if not self.played_tonight(it))
            self.guests.add(caller, self._is_taken, earlier)

    def _may_be_a_member(self, caller: Caller) -> bool:
        """Whether a phone at the door may be a member's new one, and so must knock."""
        hello, owner = caller.hello, self.people.owner
        assert hello
        return any(
            (it.id == hello.person and it.where is not Whereabouts.WITH_HOST)
            or (
                name_key(it.name) == name_key(tidy(hello.name))
                and it.where is not Whereabouts.OWN_PHONE
            )
            for it in self.members
            if it.id not in (NEWCOMER, owner and owner.id)
        )

    def _is_taken(self, person_id: str) -> bool:
        """Whether a member has that id, or someone who holds a seat at the host's phone."""
        ids = [member.id for member in self.members]
        if self.open_match and not self.open_match.live.finished:
            seating = self.open_match.live.match.seating
            ids += filter(None, seating.people)
        return self.person_id(person_id) in {NEWCOMER, *map(self.person_id, ids)}

    def refuse(self, key: str) -> None:
        if any(knock.key == key for knock in self.knocks):
            self.guests.refuse(key)

    def remove(self, member_id: str) -> None:
        if guest := self.hosted.guest(member_id):
            self.guests.refuse(guest.key)
            self.guests.change(member_id, left=True)

    def bring_here(self, member_id: str) -> None:
        """Move a member from a phone of their own to this one."""
        if guest := self.hosted.guest(member_id):
            self.guests.drop(guest, Status.MOVED)
            self.roster.add(self.person_id(member_id))

    def pass_controls(self, member_id: str) -> None:
        self._change(controller=member_id if self.hosted.guest(member_id) else "")

    def nudge(self, member_id: str) -> None:
        if self.seat_of(member_id) in self.awaited_seats and self._nudge_rate.allows():
            if guest := self.hosted.guest(member_id):
                self.host.callers[guest.key].nudges += 1
            else:
                self._nudges += 1

    def end(self) -> None:
        """End it for good. The link stays open until every guest has been told."""
        self._stored.forget()
        self.saves.storage.remove(HOSTED_GAME_KEY)
        self._ended = True
        if self.open_match and not self.open_match.live.finished:
            self.open_match = None
        self.flush()

    # The match.

    def _own_seats(self, match: OpenMatch) -> tuple[int, ...]:
        holders = match.live.match.seating.holders
        return tuple(
            n for n in super()._own_seats(match) if not self.hosted.guest(holders[n].person)
        )

    @property
    def spectator_update(self) -> AnyUpdate | None:
        return self.open_match.shared.update if self.open_match and not self.in_lobby else None

    def seat_of(self, member_id: str) -> int | None:
        if self.match is None or self.in_lobby:
            return None
        if self.hosted.guest(member_id):  # by the very id in the record, as the guest's update is
            return self.match.seating.seat_of(member_id)
        return identified(self.match.seating, self.people.directory).seat_of(member_id)

    def free_seats(self, member_id: str = "") -> list[int]:
        """A seat that was lent to a bot is kept for its guest."""
        kept = {self.seat_of(it.id) for it in self.guests.members if it.id != member_id}
        return [seat for seat in super().free_seats() if seat not in kept]

    def presence(self) -> Presence:
        away = (self.seat_of(it.id) for it in self.guests.members if it.where is Whereabouts.AWAY)
        awaited = set(self.awaited_seats).intersection(away)
        return Presence(True, self.hosted.shared_screen, tuple(sorted(awaited)))

    def lend_seat(self, member_id: str) -> None:
        seat = self.seat_of(member_id)
        if self.open_match and seat is not None:
            with suppress(RecordError):  # a bot has it already, or a reveal is being shown
                self.open_match.seats[seat].send(HandOver(seat, STAND_IN_LEVEL))

    def seat_guest(self, guest: GuestMember, seat: int) -> None:
        require(seat in self.free_seats(guest.id), "that seat is not free")
        assert self.open_match
        name = next(it.name for it in named_apart(self.members) if it.id == guest.id)
        self.open_match.shared.send(TakeOver(seat, name, guest.id))

    # For the loop.

    def set_visible(self, visible: bool) -> None:
        self.host.set_visible(visible)

    def close(self) -> None:
        if not (self._ended or self.host.closed):
            self.host.close()

    def flush(self) -> None:
        if self.host.closed or self.taken_over:
            return
        if not self._ended:
            self._admit_newcomers()
            self._release_leavers()
            if self.in_lobby:
                self.guests.set_shared_screen(not self.own_members)
            self.guests.settle_controls()
            super().flush()
            self._store_progress()
        for key in self._keys if self._drops_stale_saves else ():
            self.saves.storage.drop_stale(key)
        self.host.flush()
        if self._ended and all(guest.left for guest in self.hosted.guests):
            self.host.close()

    def _admit_newcomers(self) -> None:
        if self.in_lobby and not self.guests.door_is_locked:
            for caller in self.guests.at_the_door:
                if not self._may_be_a_member(caller):
                    self.let_in(caller.key)

    def _release_leavers(self) -> None:
        """Hand their seats to bots, and forget those who have none."""
        leavers = [member.id for member in self.guests.leavers]
        for member_id in leavers:
            self.lend_seat(member_id)
        self.guests.forget_leavers(keeping=[it for it in leavers if self.seat_of(it) is not None])

    def _store_progress(self) -> None:
        match, hosted = self.open_match, self.hosted
        position, match_id = "between games", match.id if match else None
        if match and not (self.in_lobby or match.live.finished):
            position = f"{match.id} {live_rules_of(match.game).decision(match.live.match)}"
        is_new = match and match.live.finished and match.id not in hosted.finished
        self._change(
            game=self.game,
            in_lobby=self.in_lobby,
            match_id=match_id,
            finished=(*hosted.finished, match_id) if is_new else hosted.finished,
            position=position,
            decision=hosted.decision + (position != hosted.position),
        )
        if self.saves.storage.get(HOSTED_GAME_KEY) != (match_id or ""):
            self.saves.storage.put(HOSTED_GAME_KEY, match_id or "")

    # For the link.

    def needs_attention(self, caller: Caller, hello: Hello) -> bool:
        guest = self.hosted.guest_with(caller.key)
        if guest is None or hello.commands or hello.leaving:
            return True
        return tidy(hello.name) != guest.name or hello.kept in self.hosted.unsent_games(guest)

    def hear(self, caller: Caller, hello: Hello) -> None:
        guest = self.hosted.guest_with(caller.key)
        if guest is None or guest.left:
            return
        kept = (
            (*guest.kept, hello.kept)
            if hello.kept in self.hosted.unsent_games(guest)
            else guest.kept
        )
        self.guests.change(guest.id, name=tidy(hello.name), kept=kept, left=hello.leaving)
        commands = [sent for sent in hello.commands if sent.id > guest.answered]
        if self._ended:
            self.flush()
        elif not (hello.leaving or self.cannot_save) and caller.commands.allows(len(commands)):
            for sent in commands:  # any that are passed over will be sent again
                self._obey(caller.key, sent)

    def _obey(self, key: str, sent: Sent) -> None:
        self._store_progress()
        guest = self.hosted.guest_with(key)
        if guest is None or guest.left or sent.id <= guest.answered:
            return
        refused = sent.id
        with suppress(RecordError):
            carry_out(self, guest, sent.command, sent.decision == self.hosted.decision)
            refused = guest.refused
        if self.hosted.guest_with(key):
            self.guests.change(guest.id, answered=sent.id, refused=refused)

    def news_for(self, callers: list[Caller]) -> list[tuple[News, State | None]]:
        if not callers:
            return []
        hosted, away, cannot_save = self.hosted, self.presence().away, self.cannot_save
        lobby, settings, dismissed = self.lobby, self._shared_settings(), dict(hosted.dismissed)

        def news(caller: Caller) -> tuple[News, State | None]:
            guest = hosted.guest_with(caller.key)
            if caller.key in dismissed or (guest and guest.left):
                return News(dismissed.get(caller.key, Status.ENDED)), None
            if self._ended and not (guest and hosted.unsent_games(guest)):
                return News(Status.ENDED), None
            if guest is None and caller.hello and caller.hello.leaving:
                return News(Status.ENDED), None
            if guest is None:
                return News(self._status_at_the_door(caller), check=caller.check), None
            if cannot_save and not self._ended:
                return News(cannot_save=True), None
            told = News(
                answered=guest.answered, refused=guest.refused, away=away, nudges=caller.nudges
            )
            match, knocks = self.open_match, self.knocks
            state = guest_state(guest, hosted, lobby, settings, knocks, match, self.saves)
            return told._replace(ending=self._ended), state

        return list(map(news, callers))

    def _status_at_the_door(self, caller: Caller) -> Status:
        if caller.hello is None:
            return Status.CALLING
        return Status.FULL if self.is_full and self.in_lobby else Status.KNOCKING

    def beat(self) -> int:
        return (self.open_match and self.open_match.clock.beat) or 0

    def _change(self, **fields: Any) -> None:
        self._stored.keep(self.hosted._replace(**fields))
