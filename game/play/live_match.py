"""The one owner of a match being played. It alone draws chance, runs bots and saves."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import Any

from game.catalog import live_rules_of
from game.core import limits
from game.core.bots import Work
from game.core.errors import require
from game.core.match import Match
from game.core.mishap import Mishap
from game.core.record import LEVELS
from game.core.seating import HandOver, TakeOver
from game.play.scheduler import Job, Timer
from game.play.seat import TAKE_BACK_MS, AnyUpdate, Players, Request, Send, Update
from game.saves.games import SavedGame

Game = Match[Any, Any]


class LiveMatch:
    def __init__(
        self,
        saved: SavedGame,
        chance_rng: Random,
        bot_rng: Random,
        notify: Callable[[Mishap], None],
        several_devices: bool = False,
    ) -> None:
        """With `several_devices`, people say when they are ready, and an ending is final."""
        self._saved, self._several_devices = saved, several_devices
        self._rules = live_rules_of(saved.match.record.game)
        self._chance_rng = chance_rng
        self._bot_rng = bot_rng  # separate, so that bots learn nothing of the dice
        self._notify = notify
        self._listeners: dict[int | None, Callable[[AnyUpdate], None]] = {}
        self._sent: dict[int | None, AnyUpdate] = {}
        self._changes = 0
        self.ready: set[int] = set()  # the seats that have asked for the next turn
        self._turned_over: object = None  # the public view of the reveal whose held card was turned
        self._bot_has_paused = self._playing_out = self._lacks_data = self._too_long = False
        if (settled := self._with_due_chance(saved.match)) is not saved.match:
            self._commit(settled)

    @property
    def match(self) -> Game:
        return self._saved.match

    @property
    def finished(self) -> bool:
        """Whether the game is over, and its players have seen it end."""
        return self._saved.finished

    def connect(self, seat: int | None, listener: Callable[[AnyUpdate], None]) -> Send:
        """Listen to a seat's updates, or with None a spectator's. Returns that seat's `send`."""
        self._listeners[seat] = listener
        self._sent.pop(seat, None)
        self._publish()
        return partial(self._receive, seat)

    def restore_ready(self, seats: Iterable[int]) -> None:
        """Take up again, after a reload, who had asked for the next turn."""
        self.ready = self._not_ready.intersection(seats)
        self._publish()

    def catch_up(self) -> bool:
        """Load any moves that another tab has saved. Returns whether there were any."""
        if overtaken := self._saved.catch_up():
            self._notify(Mishap("overtaken"))
            self._changed()
        return overtaken

    # The one way in.

    def _receive(self, sender: int | None, message: object) -> None:
        """Apply a seat's move or request.

        Raises RecordError, and changes nothing, if that seat may not send it now.
        """
        if self.catch_up():
            return  # it answered a position that has gone
        match = self.match
        self._require_allowed(sender, message)
        match message:
            case Request.HURRY:
                self._end_pause()
            case Request.PLAY_OUT:
                self._playing_out = True
                self._publish()
            case Request.COACHED:
                self._commit(match.with_coached([sender or 0]))
            case Request.READY:
                self.ready.add(sender or 0)
                self._go_on_if_all_are_ready()
            case Request.TURN_OVER:
                self._turned_over = self._rules.public(match)
                self._publish()
            case Request.WATCHED:
                self._commit(match.marked(unwatched=False))
            case Request.GO_ON:
                self._commit(self._with_chance(match))
            case Request.TAKE_BACK:
                self._commit(match.without(self._retractable(sender) or 0))
            case HandOver():
                self._commit(match.play(message))
                self._go_on_if_all_are_ready()
            case TakeOver(seat, _, person):
                returning = match.seating.seat_of(person) == seat
                self._playing_out = False
                self.ready.discard(seat)
                self._commit(
                    (match if returning else self._rules.vacated(match, seat)).play(message)
                )
            case _:
                self._commit(self._with_reactions(match.play(message)))

    def _require_allowed(self, sender: int | None, message: object) -> None:
        match = self.match
        if isinstance(message, Request | HandOver):
            require(message in self._requests(sender), "that request is not on offer to that seat")
        elif isinstance(message, TakeOver):
            require(sender is None and not match.record.unwatched, "no seat can be taken now")
        else:
            human = sender is not None and match.bots[sender] is None
            own = human and self._rules.mover(match.state, message) == sender
            require(own, "a seat makes only its own moves")

    @property
    def _not_ready(self) -> set[int]:
        """The seats whose people are still in, and have yet to ask for the next turn."""
        match = self.match
        if not (self._several_devices and self._rules.rests(match.state)) or match.over:
            return set()
        return {
            it for it in self._rules.seats_to_come(match.state) if not match.bots[it]
        } - self.ready

    def _go_on_if_all_are_ready(self) -> None:
        if self.ready and not self._not_ready:
            self._commit(self._with_chance(self.match))
        else:
            self._publish()

    def _requests(self, seat: int | None) -> tuple[Request | HandOver, ...]:
        match, rules = self.match, self._rules
        if match.record.unwatched:  # any other offer would tell how the turn ends
            if seat is None:
                return Request.WATCHED, Request.TURN_OVER
            return () if match.bots[seat] else (Request.TURN_OVER,)
        if seat is None:
            only_bots = all(match.bots[it] for it in rules.seats_to_come(match.state))
            offers = {
                Request.HURRY: rules.next_bot(match) is not None,
                Request.GO_ON: rules.rests(match.state),
                Request.PLAY_OUT: only_bots,
            }
            idle = not (match.over or self._playing_out)
            return tuple(request for request, offered in offers.items() if offered and idle)
        if match.bots[seat]:
            return ()
        return (
            *([Request.TAKE_BACK] if self._retractable(seat) else []),
            *([] if seat in match.record.coached_seats else [Request.COACHED]),
            *([Request.READY] if seat in self._not_ready else []),
            *([] if match.over else [HandOver(seat, level) for level in LEVELS]),
        )

    def _retractable(self, seat: int | None) -> int | None:
        """The step that this seat may take back, if any."""
        if seat is None or (self._several_devices and self.match.over):
            return None
        return self._rules.retractable(self.match, seat)

    # What happens by itself, for as long as a scheduler runs this match.

    def timer(self) -> Timer | None:
        if not self._bot_is_pausing:
            return None
        if any(map(self._retractable, range(len(self.match.bots)))):
            return Timer(self._changes, TAKE_BACK_MS, self._end_pause, paced=False)
        return Timer(self._changes, self._rules.bot_pause_ms, self._end_pause)

    def job(self) -> Job[Game] | None:
        if self._too_long:
            return None
        if self._playing_out:
            work = self._play_out
        elif self._rules.next_bot(self.match) is None or self._bot_is_pausing:
            return None
        else:
            work = self._play_bot
        needs = () if self._lacks_data else self._rules.data_files(self.match)
        key = (self._changes, self._playing_out, needs)
        return Job(
            key, partial(work, self.match), self._commit_bot_move, needs, self._do_without_data
        )

    @property
    def _bot_is_pausing(self) -> bool:
        pauses = self._rules.bot_pause_ms and not (self._bot_has_paused or self._playing_out)
        return bool(pauses) and self._rules.next_bot(self.match) is not None

    def _end_pause(self) -> None:
        self._bot_has_paused = True

    def _do_without_data(self) -> None:
        self._lacks_data = True
        self._notify(Mishap("no bot data"))

    def _play_bot(self, match: Game) -> Work[Game]:
        seat = match.state.actors[0]
        level = "normal" if self._lacks_data and match.bots[seat] == "expert" else match.bots[seat]
        played = yield from self._rules.play_bot(match, seat, str(level), self._bot_rng)
        return self._with_reactions(played)

    def _play_out(self, match: Game) -> Work[Game]:
        while not match.over:
            match = yield from self._play_bot(self._with_chance(match))
            yield
        return match.marked(unwatched=False)

    def _with_reactions(self, match: Game) -> Game:
        """The match after everything that follows its last move at once."""
        return self._with_due_chance(self._rules.react(match, self._bot_rng))

    def _with_due_chance(self, match: Game) -> Game:
        """The match after any chance moves that are due, unless it is resting between turns."""
        return match if self._rules.rests(match.state) else self._with_chance(match)

    def _with_chance(self, match: Game) -> Game:
        drawn = self._rules.with_chance(match, self._chance_rng)
        return match if drawn is match else self._rules.react(drawn, self._bot_rng)

    # Saving, and then sending updates.

    def _commit_bot_move(self, match: Game) -> None:
        if not self.catch_up():
            self._commit(match)

    def _commit(self, match: Game) -> None:
        self._too_long = len(match.record.moves) > limits.MOVES
        if self._too_long:
            self._playing_out = False
            self._notify(Mishap("too long", number=limits.MOVES))
        else:
            self._saved.write(match.anonymised())
        self._changed()

    def _changed(self) -> None:
        self._changes += 1
        self._bot_has_paused = False
        if not self._rules.rests(self.match.state):
            self.ready.clear()
        self._playing_out &= not self.match.over
        self._publish()

    def _publish(self) -> None:
        match, record = self.match, self.match.record
        public, events = self._rules.public(match), match.events
        people = tuple(holder.person for holder in match.seating.holders)
        players = Players(match.names, record.avatars, match.bots, people)
        for seat, listener in self._listeners.items():
            playing = seat is not None and match.bots[seat] is None
            update: AnyUpdate = Update(
                seat=seat,
                players=players,
                events=events,
                public=public,
                private=self._rules.private(match, seat or 0) if playing else None,
                requests=self._requests(seat),
                over=match.over,
                unwatched=record.unwatched,
                playing_out=self._playing_out,
                not_ready=() if record.unwatched else tuple(sorted(self._not_ready)),
                turned_over=record.unwatched and public == self._turned_over,
            )
            if update != self._sent.get(seat):  # or a seat could tell when a secret had changed
                self._sent[seat] = update
                listener(update)
