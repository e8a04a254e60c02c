"""A party that another device hosts. It shows each command at once, and sends it to that host."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import live_rules_of, rules_of
from game.core.errors import RecordError
from game.core.match import Match, read_move, write_move
from game.core.seating import SeatMove
from game.core.typed_json import from_json, to_json
from game.party.apply import apply
from game.party.commands import Command, GuestCommand, Rename, SetFace
from game.party.live_party import Overview, OwnPart
from game.party.party import Facts, Hosting, Member, Party
from game.party.services import Services
from game.play.reveal_clock import RevealClock
from game.play.scheduler import Actor
from game.play.seat import AnySeat, AnyUpdate, Request, Seat, Seats, Send
from game.remote.guest import Guest
from game.remote.invitation import PROTOCOL
from game.remote.keeping import keep_game
from game.remote.linked_party import LinkedParty, Trouble
from game.remote.messages import FINAL, Bulletin, Order, Report, Sent, Status
from game.remote.network import Network
from game.remote.visit import Visit
from game.saves.drafts import StoredDraft
from game.saves.people import Person, tidy_name

BEATS_ADRIFT = 2  # the most by which this phone's reveal may differ from the host's


class JoinedParty(LinkedParty):
    def __init__(self, services: Services, network: Network, visit: Visit) -> None:
        """Raises ValueError if the invitation is unfit."""
        self.services, self.saves, self.network = services, services.saves, network
        self._listeners: dict[int | None, Callable[[AnyUpdate], None]] = {}
        self._game = self._match_id = ""  # of the match that those listen to
        self._clock: RevealClock | None = None
        self._last_sent_game = visit.kept
        self._whole: Match[Any, Any] | None = None
        self.guest = Guest(network, self.saves.storage, visit, services.run, self._sync_reveal)
        self.relays, self.invitation = self.guest.relays, self.guest.invitation
        self.party = self.overview().party

    @property
    def _report(self) -> Report:
        assert self.guest.state
        return self.guest.state.report

    @property
    def is_seated(self) -> bool:
        """Whether there is a party to show. One that has ended stays while its result is read."""
        status = self.guest.visit.status
        seated = status is Status.SEATED or (status is Status.ENDED and self.match)
        return bool(seated and self.guest.state and self.guest.host_protocol == PROTOCOL)

    @property
    def taken_over(self) -> bool:
        return self.guest.taken_over

    @property
    def has_ended(self) -> bool:
        return self.guest.visit.status in FINAL

    @property
    def trouble(self) -> Trouble | None:
        if self.relays.up and self.guest.bulletin.cannot_save:
            return Trouble.HOST_CANNOT_SAVE
        return Trouble.NO_HOST if self.relays.up and self.guest.host_is_away else super().trouble

    # The party.

    def overview(self) -> Overview:
        phone, state = self.guest.key.hex(), self.guest.state
        if not (state and self.is_seated):
            return Overview(Party(hosting=Hosting()), Facts(), phone)
        party, facts = state.report.party, state.report.facts._replace(update=state.update)
        if self.has_ended:  # so that nothing more is allowed
            return Overview(party._replace(members=()), facts, phone)
        pending = []
        for sent in self.guest.visit.unanswered:
            with suppress(RecordError):
                if sent.command[0] == "party":
                    pending.append(from_json(GuestCommand, sent.command[1]))
                    party = apply(party, phone, pending[-1], facts)
        return Overview(party, facts, phone, tuple(pending))

    def send(self, command: Command) -> None:
        if not self.overview().allows(command):
            self.was_refused = True
            return
        self.guest.send(["party", to_json(GuestCommand, command)])
        self.party = self.overview().party
        if isinstance(command, SetFace) and (person := self._person):
            self.saves.people.change(person._replace(avatar=command.avatar))

    @property
    def _person(self) -> Person | None:
        return self.saves.people.get(self.guest.visit.person)

    def _share_name(self, person: Person, member: Member) -> None:
        """Pass a new name on: from this device's list to the party, or the other way."""
        visit, rename = self.guest.visit, Rename(member.id, person.name)
        known_as = tidy_name(member.name) or person.name
        if person.name != visit.name and self.overview().allows(rename):
            self.send(rename)
            self.guest.change(name=person.name, known_as=person.name)
        elif visit.known_as not in ("", known_as):
            self.saves.people.change(person._replace(name=known_as))
            self.guest.change(name=known_as, known_as=known_as)
        else:
            self.guest.change(known_as=known_as)

    def end(self) -> None:
        self.guest.leave()

    # The match.

    @property
    def own_part(self) -> OwnPart | None:
        update = self.guest.state.update if self.guest.state and self.is_seated else None
        if update is None or (update.finished and not self.match):
            return None
        return OwnPart(self._game, self._match_id, () if update.seat is None else (update.seat,))

    @property
    def match(self) -> Match[Any, Any] | None:
        state = self.guest.state
        if not (state and state.update and state.update.finished):
            return None
        if not (self._whole and self._whole.record.id == self._match_id):
            self._whole = None
            with suppress(RecordError):
                saved = self.saves.open(self._match_id)
                self._whole = saved.match if saved and saved.finished else None
        return self._whole

    @property
    def actors(self) -> Sequence[Actor]:
        return [self._clock] if self._clock else []

    def seats(self) -> Seats[AnySeat]:
        part, self._listeners = self.own_part, {}
        assert part
        assert self._clock

        def seat(number: int | None) -> AnySeat:
            draft = StoredDraft(self.saves.storage, self._match_id, number)
            return Seat(partial(self._connect, number), draft)

        return Seats(seat(None), {it: seat(it) for it in part.seats}, self._clock, self.presence)

    def _connect(self, seat: int | None, listener: Callable[[AnyUpdate], None]) -> Send:
        self._listeners[seat] = listener
        self._publish()
        return self._control if seat is None else self._play

    def _control(self, request: object) -> None:
        self.guest.send(["control", str(request)])
        self._publish()

    def _play(self, message: object) -> None:
        companions, held = live_rules_of(self._game).travels_with, self._held
        if isinstance(message, Request):
            order: Order = ["request", str(message)]
        else:
            order = ["move", write_move(rules_of(self._game), message)]
        if type(message) in companions:
            self.guest.change(held=Sent(0, self._report.decision, order))
        elif held and message is Request.TAKE_BACK:
            self.guest.change(held=None)
        elif held and any(type(message) is companions.get(type(it)) for it in self._read(held)):
            self.guest.send(held.command, order)
            self.guest.change(held=None)
        else:
            self.guest.send(order)
        self._publish()

    @property
    def _held(self) -> Sent | None:
        held = self.guest.visit.held
        return held if held and held.decision == self._report.decision else None

    def _read(self, sent: Sent) -> Iterator[object]:
        """The move or the request in a waiting command, if it holds one."""
        with suppress(ValueError):
            match sent.command:
                case ["move", notation]:
                    yield read_move(rules_of(self._game), notation)
                case ["request" | "control", name]:
                    yield Request(name)

    def _publish(self) -> None:
        """Give the seats their updates, as they will be once the host has every command."""
        if not (self.guest.state and (update := self.guest.state.update)):
            return
        private, waiting, held = update.private, list[object](), self._held
        for sent in filter(None, (held, *self.guest.visit.unanswered)):
            for move in self._read(sent) if sent.decision == self._report.decision else ():
                waiting.append(move)
                if private and not isinstance(move, Request | SeatMove):
                    private = live_rules_of(self._game).predict(private, move)
        requests = tuple(it for it in update.requests if it not in waiting)
        own = replace(
            update, private=private, requests=requests + (Request.TAKE_BACK,) * bool(held)
        )
        controls = tuple(it for it in self._report.requests if it not in waiting)
        shared = replace(own, seat=None, private=None, requests=controls)
        for seat, listener in self._listeners.items():
            if seat in (None, own.seat):
                listener(shared if seat is None else own)

    def _sync_reveal(self, bulletin: Bulletin) -> None:
        """Move the reveal to the host's beat, if it has drifted."""
        if self._clock and abs((self._clock.beat or 0) - bulletin.beat) > BEATS_ADRIFT:
            self._clock.jump_to(bulletin.beat)

    def _keep_game(self, game_id: str, text: str) -> None:
        """Save a finished game, and tell the host so once storage really has it."""
        if game_id != self._last_sent_game:
            self._last_sent_game = game_id
            for member in self._report.party.members_on(self.guest.key.hex()):
                keep_game(self.services, text, self.guest.visit, member.id)
        is_saved = not self.saves.storage.is_waiting(self.saves.key_of(game_id))
        if is_saved or self.guest.bulletin.ending:
            self.guest.change(kept=game_id)

    def _take_state(self, report: Report, update: AnyUpdate | None) -> None:
        """Bring everything that hangs on the host's state up to date with it."""
        if report.finished:
            self._keep_game(*report.finished)
        game, match_id = report.facts.playing[:2] if report.facts.playing else ("", "")
        if (game, match_id) != (self._game, self._match_id):
            self._game, self._match_id, self._listeners = game, match_id, {}
            self._clock = RevealClock(live_rules_of(game), False, lambda _: None) if game else None
        if update and self._clock and self._clock.hear(update):
            self._sync_reveal(self.guest.bulletin)
        self._publish()

    # For the loop.

    def set_visible(self, visible: bool) -> None:
        self.guest.set_visible(visible)

    def close(self) -> None:
        super().close()
        self.guest.close()

    def flush(self) -> None:
        guest = self.guest
        if guest.closed or guest.has_left or guest.taken_over:
            return
        if guest.state:
            self._take_state(*guest.state)
        self.party = self.overview().party
        if (person := self._person) and (own := self.party.members_on(guest.key.hex())):
            self._share_name(person, own[0])
        self.was_refused, guest.too_late = self.was_refused or guest.too_late, False
        guest.leave() if self.has_ended else guest.flush()
