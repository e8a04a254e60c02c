"""Counts the beats of a reveal, whatever screen is open."""

from typing import Any

from game.core.live_rules import LiveRules
from game.play.scheduler import Action, Timer
from game.play.seat import AnyUpdate


class RevealClock:
    """The current beat of a reveal, advanced by a scheduler.

    It stays on the last beat until the play is marked as watched.
    """

    def __init__(self, rules: LiveRules[Any, Any], one_device: bool, ended: Action) -> None:
        self._rules, self._one_device, self._ended = rules, one_device, ended
        self.beat: int | None = None
        self._public: object = None  # of the reveal that is being counted
        self._lengths: tuple[float, ...] = ()
        self._reveals = 0  # tells one reveal's timers from another's
        self._at_end = False

    def hear(self, update: AnyUpdate) -> bool:
        """Start counting if the update has a new reveal, and stop if it has none.

        Returns whether a new one began.
        """
        if not update.unwatched:
            self.beat, self._public, self._lengths = None, None, ()
        elif update.public != self._public:
            self._public, self._reveals, self._at_end = update.public, self._reveals + 1, False
            self._lengths = self._rules.reveal_beats(update.public, update.players.bots)
            gathering = self._one_device and self._rules.gathers_for_reveal(update.public)
            self.beat = None if gathering else 0
            return True
        return False

    def begin(self) -> None:
        self.jump_to(0)

    def jump_to(self, beat: int) -> None:
        if self._lengths:
            self.beat, self._at_end = max(0, min(beat, len(self._lengths) - 1)), False

    def timer(self) -> Timer | None:
        if self._public is None or self._at_end or self.beat is None:
            return None
        length = self._lengths[self.beat] if self._lengths else 0
        return Timer((self._reveals, self.beat), length, self._advance)

    def job(self) -> None:
        return None

    def _advance(self) -> None:
        assert self.beat is not None
        if self.beat + 1 < len(self._lengths):
            self.beat += 1
        else:
            self._at_end = True
            self._ended()
