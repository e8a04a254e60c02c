"""Counts the beats of a reveal, whatever screen is open."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.live_rules import LiveRules
from game.core.reveal_timing import RevealTiming
from game.play.scheduler import Timer
from game.play.seat import AnyUpdate, Request


class RevealClock:
    """The current beat of a reveal, advanced by a scheduler.

    It stays on a held beat until an update says that the card is turned over, and on the last beat
    until the play is marked as watched. Once either beat's time is up, it asks for that by `send`.
    """

    def __init__(
        self, rules: LiveRules[Any, Any], one_device: bool, send: Callable[[Request], None]
    ) -> None:
        self._rules, self._one_device, self._send = rules, one_device, send
        self.beat: int | None = None
        self._public: object = None  # of the reveal that is being counted
        self._timing = RevealTiming()
        self._turned_over = False
        self._reveals = 0  # tells one reveal's timers from another's
        self._has_asked = False  # on this beat

    def hear(self, update: AnyUpdate) -> bool:
        """Start counting if the update has a new reveal, and stop if it has none.

        Returns whether it began a reveal, or moved because of the held card.
        """
        if not update.unwatched:
            self.beat, self._public, self._timing = None, None, RevealTiming()
            return False
        if (update.public, update.turned_over) == (self._public, self._turned_over):
            return False
        self._turned_over = update.turned_over
        if update.public != self._public:
            self._public, self._reveals = update.public, self._reveals + 1
            self._timing = self._rules.reveal_timing(update.public, update.players.bots)
            self.beat, self._has_asked = None, False
            if self._one_device and self._rules.gathers_for_reveal(update.public):
                return True
        self.jump_to(self.beat or 0)
        return True

    def begin(self) -> None:
        self.jump_to(0)

    def jump_to(self, beat: int) -> None:
        """Go as near to that beat as is possible, on the side of the held card that is due."""
        lengths, held = self._timing
        if held is not None:
            beat = max(beat, held + 1) if self._turned_over else min(beat, held)
        if self._public is not None:
            self.beat, self._has_asked = max(0, min(beat, len(lengths) - 1)), False

    def timer(self) -> Timer | None:
        if self._has_asked or self.beat is None:
            return None
        lengths, held = self._timing
        key, length = (self._reveals, self.beat), lengths[self.beat]
        if self.beat == held:
            return Timer(key, length, partial(self._ask, Request.TURN_OVER))
        if self.beat == len(lengths) - 1:
            return Timer(key, length, partial(self._ask, Request.WATCHED))
        return Timer(key, length, partial(self.jump_to, self.beat + 1))

    def job(self) -> None:
        return None

    def _ask(self, request: Request) -> None:
        self._has_asked = True
        self._send(request)
