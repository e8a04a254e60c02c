"""A party that this device hosts: its own, with members on other phones too."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.catalog import live_rules_of, rules_of
from game.core import limits
from game.core.errors import MalformedError, RecordError, require
from game.core.match import read_move
from game.core.record import AVATARS, compact
from game.core.seating import NAME_ID, HandOver, TakeOver
from game.core.typed_json import from_json
from game.party import commands as c
from game.party.evening import HOUR_MS
from game.party.hosting import without_phones
from game.party.ledger import Ledger, Receipt
from game.party.live_party import Overview
from game.party.open_match import OpenMatch
from game.party.own_party import OwnParty
from game.party.party import HOST, Facts, Knock, Member, Party
from game.party.services import Services
from game.play.scheduler import Actor
from game.play.seat import Request
from game.remote.callers import Caller
from game.remote.host import GONE_MS, Host
from game.remote.linked_party import LinkedParty, Trouble
from game.remote.messages import Bulletin, Hello, HostState, Report, Sent, Status
from game.remote.network import Network
from game.saves.people import Source, tidy_name
from game.saves.storage import HOST_KEY
from game.saves.stored import Owned


class HostedParty(LinkedParty, OwnParty):
    def __init__(self, services: Services, network: Network, ledger: Ledger) -> None:
        """Raises ValueError if what is stored makes no sense, or its match cannot be read."""
        self.plays_unsaved = False  # then older saves are dropped, so a reload cannot rewind a game
        opened = ledger._replace(epoch=ledger.epoch + 1)
        self._ledger = Owned(services.saves.storage, HOST_KEY, opened)
        super().__init__(services)
        require(self.party.hosting, "the party is not hosted")
        saved = self.saves.open(self.party.match_id or self.party.last_finished or "")
        if saved and (saved.id == self.party.match_id or saved.id in ledger.finished):
            self.open_match = OpenMatch(services, saved, several_devices=True)
            self.open_match.live.restore_ready(ledger.ready)
        self.host = Host(network, self._ledger, self, services.run)
        self.network, self.relays, self.invitation = network, self.host.relays, self.host.invitation

    def _read(self) -> Party:
        return self.ledger.party

    def _write(self, party: Party) -> None:
        """Store it, and also the party that is left on this device however this one ends."""
        self._change(party=party)
        if not (self.has_ended or self.taken_over):
            super()._write(without_phones(party))

    @property
    def ledger(self) -> Ledger:
        return self._ledger.value

    @property
    def taken_over(self) -> bool:
        return self._ledger.taken_over

    @property
    def has_ended(self) -> bool:
        return self._ledger.released

    @property
    def _keys(self) -> list[str]:
        game = [self.saves.key_of(self.open_match.id)] if self.open_match else []
        return [HOST_KEY, *game]

    @property
    def cannot_save(self) -> bool:
        """Whether a reload would lose something. Play stops, and guests are told no more."""
        is_behind = any(map(self.saves.storage.is_waiting, self._keys))
        return is_behind and not (self.plays_unsaved or self.has_ended)

    @property
    def trouble(self) -> Trouble | None:
        return Trouble.CANNOT_SAVE if self.cannot_save else super().trouble

    @property
    def actors(self) -> Sequence[Actor]:
        return () if self.cannot_save else super().actors

    # Who is where.

    def _facts(self) -> Facts:
        callers, hosting, phones = self.host.callers, self.party.hosting, self.party.phones
        known = {*phones, *dict(hosting.dismissed if hosting else ())}
        knocks = (
            self._knock(key, caller.hello, caller.check)
            for key, caller in callers.items()
            if key not in known and callers.is_present(key)
            if caller.hello and not caller.hello.leaving
        )
        away = (phone for phone in phones if not callers.is_present(phone))
        return super()._facts()._replace(knocks=tuple(knocks), away=tuple(away))

    def _knock(self, phone: str, hello: Hello, check: str) -> Knock:
        """A phone's request to join. Whoever plays here, or was renamed here, keeps that name."""
        name, avatar = tidy_name(hello.name) or "?", hello.avatar % len(AVATARS)
        if known := self.people.get(hello.person):
            if known.source is Source.HERE or name == known.former_name:
                name, avatar = known.name, known.avatar
            return Knock(Member(known.id, name, avatar, phone), check)
        fit = 0 < len(hello.person) <= limits.ID_LENGTH
        own_id = hello.person if fit and not hello.person.startswith(("bot:", NAME_ID)) else ""
        alike = self.people.named(name)
        newcomer = Member(own_id or phone[:16], name, avatar, phone)
        return Knock(newcomer, check, alike and Member.of(alike))

    def _own_seats(self, match: OpenMatch) -> tuple[int, ...]:
        """Only the seats of members who are at this device, so that no other hand can show."""
        here, id_of = {it.id for it in self.party.members_on(HOST)}, self.people.directory.id_of
        holders = match.live.match.seating.holders
        return tuple(seat for seat, it in enumerate(holders) if id_of(it.person) in here)

    # Commands.

    def carry_out(self, sender: str, command: c.Command) -> None:
        knocks = self.overview().facts.knocks if isinstance(command, c.LetIn) else ()
        super().carry_out(sender, command)
        if isinstance(command, c.LetIn) and command.in_place_of and sender == HOST:
            self._note_playing(self.party.members_on(command.phone))
            newcomer = next(it.member for it in knocks if it.member.phone == command.phone)
            self.people.claim(command.in_place_of, newcomer.id)

    def end(self) -> None:
        """Tell the guests, and store no more. `OwnParty.end_hosting` removes the ledger."""
        self._ledger.released |= not self.taken_over
        if self.open_match and not self.open_match.live.finished:
            self.open_match = None
        self.flush()

    def set_visible(self, visible: bool) -> None:
        self.host.set_visible(visible)

    def close(self) -> None:
        super().close()
        if not (self.has_ended or self.host.closed):
            self.host.close()

    def flush(self) -> None:
        if self.host.closed or self.taken_over:
            return
        if not self.has_ended:
            super().flush()
            self._settle()
            self._note_progress()
        for key in self._keys if self.plays_unsaved else ():
            self.saves.storage.drop_stale(key)
        self.host.flush()
        if self.has_ended and not self.ledger.receipts:
            self.host.close()

    def _settle(self) -> None:
        """Let the party catch up with the link, and give bots the seats of those who have gone."""
        gone = (it for it in self.ledger.receipts if not self.host.callers.is_present(it, GONE_MS))
        self.send(c.Settle(tuple(gone)))
        for seat, person in enumerate(self._facts().players):
            if person and not self.party.member(person):
                with suppress(RecordError):  # the game is over, or a reveal is being shown
                    self.lend(seat)

    def _note_progress(self) -> None:
        match, ledger = self.open_match, self.ledger
        position, finished = "between games", ledger.finished
        if match and match.live.finished:
            finished = tuple(dict.fromkeys((*finished, match.id)))
        elif match:
            position = f"{match.id} {live_rules_of(match.game).decision(match.live.match)}"
        tonight = self.party.evening.at(self.services.now()).game_ids
        new = Receipt(kept=tuple(it for it in ledger.finished if it not in tonight))
        self._change(
            receipts={phone: ledger.receipts.get(phone, new) for phone in self.party.phones},
            hour=self.services.now() // HOUR_MS,
            finished=finished,
            position=position,
            decision=ledger.decision + (position != ledger.position),
            ready=tuple(sorted(match.live.ready)) if match else (),
        )

    def _change(self, **fields: Any) -> None:
        self._ledger.keep(self.ledger._replace(**fields))

    def _change_receipt(self, phone: str, **fields: Any) -> None:
        if receipt := self.ledger.receipts.get(phone):
            self._change(receipts={**self.ledger.receipts, phone: receipt._replace(**fields)})

    # Hearing guests.

    def needs_attention(self, caller: Caller, hello: Hello) -> bool:
        asks_something = caller.key not in self.ledger.receipts or hello.commands or hello.leaving
        return bool(asks_something) or hello.kept in self.ledger.unsent_games(caller.key)

    def hear(self, caller: Caller, hello: Hello) -> None:
        phone, receipts = caller.key, self.ledger.receipts
        if phone not in receipts:
            return
        if hello.kept in self.ledger.unsent_games(phone):
            self._change_receipt(phone, kept=(*receipts[phone].kept, hello.kept))
        commands = [sent for sent in hello.commands if sent.id > receipts[phone].answered]
        if hello.leaving:
            for member in self.party.members_on(phone):
                self.carry_out(phone, c.Remove(member.id))
            self._change(receipts={key: it for key, it in receipts.items() if key != phone})
        elif not (self.has_ended or self.cannot_save) and caller.commands.allows(len(commands)):
            for sent in commands:  # any that are passed over will be sent again
                self._answer(phone, sent)
        if self.has_ended:
            self.flush()

    def _answer(self, phone: str, sent: Sent) -> None:
        self._note_progress()
        if phone in self.ledger.receipts and sent.id > self.ledger.receipts[phone].answered:
            try:
                self._obey(phone, sent.command, in_time=sent.decision == self.ledger.decision)
            except RecordError:
                self._change_receipt(phone, refused=sent.id)
            self._change_receipt(phone, answered=sent.id)

    def _obey(self, phone: str, order: object, in_time: bool) -> None:
        """Do what a guest asks. It is `in_time` if the party has come to no new decision since."""
        match, seat = self.open_match, self._seat_on(phone, self.overview())
        match order:
            case ["party", written]:
                command = from_json(c.GuestCommand, written)
                require(in_time or not isinstance(command, c.NextGameCommand), "it is too late")
                self.carry_out(phone, command)
            case ["control", name] if match and in_time and self.party.is_controlled_by(phone):
                match.shared.send(from_json(Request, name))
            case ["request", name] if match and seat is not None:
                request = from_json(Request, name)
                require(in_time or request is Request.COACHED, "it is too late")
                match.seats[seat].send(request)
            case ["move", notation] if match and seat is not None:
                move = read_move(rules_of(match.game), notation)
                require(not isinstance(move, TakeOver), "a seat is asked for with a command")
                require(in_time or isinstance(move, HandOver), "it is too late")
                match.seats[seat].send(move)
            case _:
                raise MalformedError("that is no command, or not one for now")

    @staticmethod
    def _seat_on(phone: str, view: Overview) -> int | None:
        ids = {it.id for it in view.party.members_on(phone)}
        return next((seat for seat, it in enumerate(view.facts.holders) if it in ids), None)

    # Telling guests.

    def bulletins_for(self, callers: list[Caller]) -> list[tuple[Bulletin, HostState | None]]:
        view, ledger, cannot_save = self.overview(), self.ledger, self.cannot_save
        dismissed = dict(view.party.hosting.dismissed if view.party.hosting else ())

        def bulletin(caller: Caller) -> tuple[Bulletin, HostState | None]:
            phone, receipt = caller.key, ledger.receipts.get(caller.key)
            is_leaving = caller.hello and caller.hello.leaving
            if phone in dismissed:
                return Bulletin(Status(dismissed[phone])), None
            if is_leaving or (self.has_ended and not ledger.unsent_games(phone)):
                return Bulletin(Status.ENDED), None
            if receipt is None:
                has_room = view.facts.in_play or view.allows(c.LetIn(phone))
                status = Status.KNOCKING if has_room else Status.FULL
                status = status if caller.hello else Status.CALLING
                return Bulletin(status, check=caller.check), None
            if cannot_save:
                return Bulletin(cannot_save=True), None
            told = Bulletin(
                answered=receipt.answered, refused=receipt.refused, ending=self.has_ended
            )
            return told, self._state_for(phone, view)

        return list(map(bulletin, callers))

    def _state_for(self, phone: str, view: Overview) -> HostState:
        """All that one guest may know."""
        party, facts, match = view.party, view.facts, self.open_match
        assert party.hosting
        controls, seat = party.is_controlled_by(phone), self._seat_on(phone, view)
        offered = facts.update.requests if facts.update and controls else ()
        report = Report(
            party._replace(hosting=party.hosting._replace(dismissed=())),
            facts._replace(update=None, knocks=facts.knocks if controls else ()),
            self.ledger.decision,
            tuple(it for it in offered if isinstance(it, Request)),
            next(map(self._game_to_keep, self.ledger.unsent_games(phone)), None),
        )
        own = match.seats[seat].update if match and seat is not None else facts.update
        return HostState(report, own)

    def _game_to_keep(self, game_id: str) -> tuple[str, str]:
        """A game's id and its text, which is empty if the game was deleted."""
        record = self.saves.record(game_id)
        # A game that an earlier release finished still names its anonymous writers.
        return game_id, compact(
            rules_of(record.game).anonymised(record).to_json()
        ) if record else ""

    def beat(self) -> int:
        return (self.open_match and self.open_match.clock.beat) or 0
