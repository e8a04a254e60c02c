"""Tells a deliberate tap from a double tap, and from repeated taps on a button that has changed."""

from enum import Enum, auto
from typing import NamedTuple

DOUBLE_TAP_MS = 350
STEADY_MS = 1200  # taps on one spot are one run until there is a gap this long
FINGER_PX = 32

Spot = tuple[float, float] | str  # a point on the display, or the name of a key


class Tap(NamedTuple):
    message: str | None  # of the control under the finger, usable or not; None if there is none
    time: float  # in milliseconds
    spot: Spot | None = None  # None from a screen reader
    repeatable: bool = False


class Shown(NamedTuple):
    """What was on the display when a tap landed."""

    context: object  # a message means the same only while this stays the same
    offered: frozenset[str]


class TapKind(Enum):
    DELIBERATE = auto()
    IGNORED = auto()
    INSISTENT = auto()  # ignored more than once, so the player should be told why


class TapGuard:
    """Lets a run of taps on one spot work only the control that the run began on."""

    def __init__(self) -> None:
        self._previous: Tap | None = None
        self._accepted: tuple[Tap, Shown] | None = None
        self._refusals = 0  # in this run

    def judge(self, tap: Tap, shown: Shown) -> TapKind:
        previous, self._previous = self._previous, tap
        in_run = previous and tap.time - previous.time < STEADY_MS and _same_spot(tap, previous)
        if not in_run:
            self._refusals = 0
        elif tap.message is None:
            return TapKind.IGNORED
        elif self._refusals or self._has_changed(tap, shown):
            self._refusals += 1
            insists = self._refusals > 2 and tap.message in shown.offered
            return TapKind.INSISTENT if insists else TapKind.IGNORED
        if self._is_double(tap):
            return TapKind.IGNORED
        self._accepted = tap, shown
        return TapKind.DELIBERATE

    def _is_double(self, tap: Tap) -> bool:
        if self._accepted is None:
            return False
        first, then = self._accepted
        if first.message not in then.offered or tap.time - first.time >= DOUBLE_TAP_MS:
            return False
        return not tap.repeatable if tap.message == first.message else _same_spot(tap, first)

    def _has_changed(self, tap: Tap, now: Shown) -> bool:
        """Whether the control under the finger is new there since the last accepted tap."""
        assert self._accepted
        first, then = self._accepted
        if tap.message == first.message:
            return now.context != then.context and tap.message != "back"
        # The finger may have moved to a neighbour, which was there all along.
        first_remains = first.message not in then.offered or first.message in now.offered
        return not (now.context == then.context and tap.message in then.offered and first_remains)


def _same_spot(tap: Tap, other: Tap) -> bool:
    match tap.spot, other.spot:
        case (x, y), (other_x, other_y):
            return abs(x - other_x) < FINGER_PX and abs(y - other_y) < FINGER_PX
    return tap.spot is not None and tap.spot == other.spot
