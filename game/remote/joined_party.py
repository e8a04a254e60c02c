"""A party that another device hosts. Every request becomes a command to that host."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import live_rules_of, rules_of
from game.core.errors import RecordError
from game.core.match import Match, read_move, write_move
from game.core.seating import SeatMove
from game.party.party import Due, Lobby
from game.party.services import Options, Services
from game.play.reveal_clock import RevealClock
from game.play.scheduler import Actor
from game.play.seat import AnySeat, AnyUpdate, Presence, Request, Seat, Seats, Send
from game.remote.guest import Guest
from game.remote.invitation import PROTOCOL
from game.remote.keeping import keep_game
from game.remote.messages import FINAL, Knock, News, Overview, Playing, Sent, Status
from game.remote.network import Network
from game.remote.relays import Relays
from game.remote.shared_party import SharedParty
from game.remote.visit import Visit
from game.saves.drafts import StoredDraft
from game.saves.people import tidy_name
from game.saves.storage import VISITING_KEY

TOO_LATE = "That came too late: the game had moved on."
BEATS_ADRIFT = 2  # the most by which this phone's reveal may differ from the host's

NOT_SEATED = Due("")


class JoinedParty(SharedParty):
    def __init__(self, services: Services, network: Network, visit: Visit) -> None:
        """Raises ValueError if the invitation is unfit."""
        self.services, self.saves, self.network = services, services.saves, network
        self._listeners: dict[int | None, Callable[[AnyUpdate], None]] = {}
        self._playing: Playing | None = None  # the match that those listen to
        self._clock: RevealClock | None = None
        self._watching: str | None = None  # a match stays due until this guest leaves its result
        self._wants_lobby = False  # the host has been asked for it, and has yet to answer
        self._last_sent_game = visit.kept
        self._whole: Match[Any, Any] | None = None
        self.guest = Guest(network, self.saves.storage, visit, services.run, self._sync_reveal)
        self.saves.storage.put(VISITING_KEY, "yes")

    @property
    def overview(self) -> Overview:
        assert self.guest.state
        return self.guest.state.overview

    @property
    def is_seated(self) -> bool:
        """Whether there is a party to show. One that has ended stays while its result is read."""
        guest = self.guest
        reading = guest.visit.status is Status.ENDED and self.match and self._watching
        seated = guest.visit.status is Status.SEATED or reading
        return bool(seated and guest.state and guest.host_protocol == PROTOCOL)

    @property
    def relays(self) -> Relays:
        return self.guest.relays

    @property
    def taken_over(self) -> bool:
        return self.guest.taken_over

    @property
    def has_ended(self) -> bool:
        return self.guest.visit.status in FINAL

    # Who is in it.

    @property
    def lobby(self) -> Lobby:
        """With any options that this guest has chosen, and the host has yet to hear of."""
        lobby = self.overview.lobby
        for sent in self.guest.visit.unanswered:
            match sent.command:
                case ["set_options", dict(options)]:
                    lobby = lobby._replace(options=options)
        return lobby

    @property
    def own_members(self) -> Sequence[str]:
        return [self.overview.member]

    @property
    def controller(self) -> str:
        return self.overview.controller

    @property
    def has_controls(self) -> bool:
        return self.is_seated and not self.guest.closed and self.controller == self.overview.member

    @property
    def knocks(self) -> Sequence[Knock]:
        return self.overview.knocks if self.has_controls else ()

    @property
    def nudges(self) -> int:
        return self.guest.news.nudges

    def played_tonight(self, game_id: str) -> bool:
        return self.is_seated and game_id in self.overview.evening

    def rename(self, name: str) -> None:
        """Change this guest's name in the party, and in this device's list if it is free there."""
        people = self.saves.people
        self.guest.change(name=tidy_name(name))
        if (person := people.get(self.guest.visit.person)) and people.named(name) in (None, person):
            people.change(person._replace(name=tidy_name(name)))

    def leave(self) -> None:
        self.saves.storage.remove(VISITING_KEY)
        self.guest.leave()

    # The match.

    @property
    def due(self) -> Due:
        state = self.guest.state
        if not (state and self.is_seated):
            return NOT_SEATED
        playing, update = state.overview.playing, state.update
        if (
            playing
            and update
            and playing.id == self._watching
            and (self.match or not _is_finished(update))
        ):
            return Due(playing.game, playing.id, () if update.seat is None else (update.seat,))
        return Due(state.overview.lobby.game)

    @property
    def match(self) -> Match[Any, Any] | None:
        state = self.guest.state
        if not (state and state.overview.playing and state.update and _is_finished(state.update)):
            return None
        if not (self._whole and self._whole.record.id == state.overview.playing.id):
            self._whole = None
            with suppress(RecordError):
                saved = self.saves.open(state.overview.playing.id)
                self._whole = saved.match if saved and saved.finished else None
        return self._whole

    @property
    def actors(self) -> Sequence[Actor]:
        return [self._clock] if self._clock else []

    @property
    def spectator_update(self) -> AnyUpdate | None:
        state = self.guest.state
        return self._updates()[1] if state and state.update and self.due.match_id else None

    def seat_of(self, member_id: str) -> int | None:
        state = self.guest.state
        people = state.update.players.people if state and state.update and self.due.match_id else ()
        return people.index(member_id) if member_id in people else None

    @property
    def free_seats(self) -> list[int]:
        """The bots' seats that this guest may take: its own, or else any that nobody has lent."""
        update = self.spectator_update
        if update is None or update.over or update.unwatched:
            return []
        own = self.seat_of(self.overview.member)
        held = {self.seat_of(member.id) for member in self.lobby.members}
        seats = [own] if own is not None else sorted(set(range(len(update.players.bots))) - held)
        return [seat for seat in seats if update.players.bots[seat]]

    def presence(self) -> Presence:
        return Presence(several_devices=True, away=self.guest.news.away)

    def seats(self) -> Seats[AnySeat]:
        due, self._listeners = self.due, {}
        assert self._clock

        def seat(number: int | None) -> AnySeat:
            draft = StoredDraft(self.saves.storage, due.match_id or "", number)
            return Seat(partial(self._connect, number), draft)

        return Seats(seat(None), {it: seat(it) for it in due.own_seats}, self._clock, self.presence)

    def _connect(self, seat: int | None, listener: Callable[[AnyUpdate], None]) -> Send:
        self._listeners[seat] = listener
        self._publish()
        return self._control if seat is None else self._send

    def _control(self, request: object) -> None:
        self.guest.send(["control", str(request)])
        self._publish()

    def _send(self, message: object) -> None:
        assert self._playing
        companions, held = live_rules_of(self._playing.game).travels_with, self._held
        rules = rules_of(self._playing.game)
        is_request = isinstance(message, Request)
        command = ["request", str(message)] if is_request else ["move", write_move(rules, message)]
        if type(message) in companions:
            self.guest.change(held=Sent(0, self.overview.decision, command))
        elif held and message is Request.TAKE_BACK:
            self.guest.change(held=None)
        elif held and any(type(message) is companions.get(type(it)) for it in self._read(held)):
            self.guest.send(held.command, command)
            self.guest.change(held=None)
        else:
            self.guest.send(command)
        self._publish()

    @property
    def _held(self) -> Sent | None:
        held = self.guest.visit.held
        return held if held and held.decision == self.overview.decision else None

    def _read(self, sent: Sent) -> Iterator[object]:
        """The move or the request in a waiting command, if it holds one."""
        assert self._playing
        with suppress(ValueError):
            match sent.command:
                case ["move", notation]:
                    yield read_move(rules_of(self._playing.game), notation)
                case ["request" | "control", name]:
                    yield Request(name)

    def _updates(self) -> tuple[AnyUpdate, AnyUpdate]:
        """The seat's update and a spectator's, as they will be once the host has every command."""
        state, held = self.guest.state, self._held
        assert state
        assert state.update
        assert self._playing
        private, waiting = state.update.private, list[object]()
        for sent in filter(None, (held, *self.guest.visit.unanswered)):
            for move in self._read(sent) if sent.decision == state.overview.decision else ():
                waiting.append(move)
                if private and not isinstance(move, Request | SeatMove):
                    private = live_rules_of(self._playing.game).predict(private, move)
        requests = tuple(it for it in state.update.requests if it not in waiting)
        own = replace(
            state.update, private=private, requests=requests + (Request.TAKE_BACK,) * bool(held)
        )
        controls = tuple(it for it in state.overview.requests if it not in waiting)
        return own, replace(own, seat=None, private=None, requests=controls)

    def _publish(self) -> None:
        if self.guest.state and self.guest.state.update:
            own, shared = self._updates()
            for seat, listener in self._listeners.items():
                if seat in (None, own.seat):
                    listener(shared if seat is None else own)

    def _sync_reveal(self, news: News) -> None:
        """Move the reveal to the host's beat, if it has drifted."""
        if self._clock and abs((self._clock.beat or 0) - news.beat) > BEATS_ADRIFT:
            self._clock.jump_to(news.beat)

    def _keep_game(self, game_id: str, text: str) -> None:
        """Save a finished game, and tell the host so once storage really has it."""
        if game_id != self._last_sent_game:
            self._last_sent_game = game_id
            keep_game(self.saves, text, self.guest.visit, self.overview.member)
        if self.guest.news.ending or not self.saves.storage.is_waiting(self.saves.key_of(game_id)):
            self.guest.change(kept=game_id)

    def _take_state(self) -> None:
        """Bring everything that hangs on the host's state up to date with it."""
        state = self.guest.state
        if state is None:
            return
        overview, update = state
        self.services.settings.of_host = overview.settings
        if overview.finished:
            self._keep_game(*overview.finished)
        if self._wants_lobby and not self.guest.visit.unanswered:
            self._wants_lobby = False
            self._watching = None if overview.in_lobby else self._watching
        if overview.playing != self._playing:
            self._playing, self._listeners, self._clock = overview.playing, {}, None
            self._watching = (
                overview.playing.id if overview.playing and not overview.in_lobby else None
            )
        if update and self._playing:
            self._clock = self._clock or RevealClock(
                live_rules_of(self._playing.game), False, lambda _: None
            )
            if self._clock.hear(update):
                self._sync_reveal(self.guest.news)
        self._publish()

    # Requests.

    def go_to_lobby(self, game: str) -> None:
        """Without the controls, this only leaves the result."""
        if self.has_controls:
            self.guest.send(["go_to_lobby", game])
            self._wants_lobby = True
        elif self.match:
            self._watching = None

    def set_options(self, options: Options) -> None:
        self.guest.send(["set_options", dict(options)])

    def set_bots(self, levels: Sequence[str]) -> None:
        self.guest.send(["set_bots", list(levels)])

    def set_order(self, member_ids: Sequence[str]) -> None:
        self.guest.send(["set_order", list(member_ids)])

    def start(self) -> None:
        self._send_once(["start"])

    def rematch(self, match: Match[Any, Any]) -> None:
        self._send_once(["rematch"])

    def reset_score(self) -> None:
        self._send_once(["reset_score"])

    def take_seat(self, seat: int) -> None:
        self._send_once(["take_seat", seat])

    def nudge(self, member_id: str) -> None:
        self._send_once(["nudge", member_id])

    def let_in(self, key: str, in_place_of: str = "") -> None:
        self._send_once(["let_in", key, in_place_of])

    def refuse(self, key: str) -> None:
        self._send_once(["refuse", key])

    def remove(self, member_id: str) -> None:
        self._send_once(["remove", member_id])

    def lend_seat(self, member_id: str) -> None:
        self._send_once(["lend_seat", member_id])

    def pass_controls(self, member_id: str) -> None:
        self._send_once(["pass_controls", member_id])

    def _send_once(self, command: list[Any]) -> None:
        """Send a command, unless the same one is still on its way."""
        if all(sent.command != command for sent in self.guest.visit.unanswered):
            self.guest.send(command)

    # For the loop.

    def set_visible(self, visible: bool) -> None:
        self.guest.set_visible(visible)

    def close(self) -> None:
        self.services.settings.of_host = {}
        self.guest.close()

    def flush(self) -> None:
        guest = self.guest
        if guest.closed or guest.has_left or guest.taken_over:
            return
        self._take_state()
        if guest.too_late:
            guest.too_late = False
            self.services.notify(TOO_LATE)
        self.leave() if guest.visit.status in FINAL else guest.flush()


def _is_finished(update: AnyUpdate) -> bool:
    return update.over and not update.unwatched
