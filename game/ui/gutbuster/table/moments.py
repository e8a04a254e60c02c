"""What is worth a remark: events, sorted into the kinds that the announcer and the chat know."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from game.gutbuster import scoring
from game.gutbuster.events import (
    Ate,
    Banked,
    Busted,
    GotSweats,
    ReachedTarget,
    Skipped,
    SpentWill,
    Threw,
)
from game.gutbuster.state import State

# Sizes of a plate, in bites.
SNACK = 10
PILE = 20
TOWER = 35
NIBBLE = 5  # a throw of no more


class Moment(NamedTuple):
    at: int  # how many events had come before it
    kind: str
    seat: int
    bites: int  # the figure that a line may quote
    turn: int  # which of its kind's lines is due: they take turns


class Moments:
    """The moments of a game so far. Each depends only on what came before it."""

    def __init__(self, state: State, moves: Iterable[Iterable[object]] = ()) -> None:
        self.noted: list[Moment] = []
        self.events = 0
        self._side_of = state.side_of
        self._scores = dict.fromkeys(state.sides, 0)
        self._counts = Counter[str]()
        self.first_line = 0
        self.note(chain.from_iterable(moves))

    def note(self, events: Iterable[object]) -> None:
        for event in events:
            if remark := self._classify(event):
                seat, kind, bites = remark
                turn = self.first_line + self._counts[kind]
                self.noted.append(Moment(self.events, kind, seat, bites, turn))
                self._counts[kind] += 1
            self.events += 1

    def _classify(self, event: object) -> tuple[int, str, int] | None:
        """An event's seat, kind of moment and figure, or None if it is not worth a remark."""
        match event:
            case Threw(seat, faces):
                self.first_line = self.first_line or sum(faces)  # so that games differ
                return (seat, "one", 0) if scoring.ones(faces) else None
            case Ate(seat):
                return seat, *_mouthful(event)
            case Banked(seat, bites, score):
                return seat, "lead" if self._takes_lead(seat, score) else _bank(bites), bites
            case Busted(seat, bites):
                return seat, "crash" if bites >= PILE else "bust" if bites else "empty", bites
            case SpentWill(seat):
                return seat, "will", 0
            case GotSweats(seat):
                return seat, "sweats", 0
            case Skipped(seat):
                return seat, "skipped", 0
            case ReachedTarget(seat, bites):
                return seat, "target", bites
        return None

    def _takes_lead(self, seat: int, score: int) -> bool:
        side = self._side_of(seat)
        rival = max((it for other, it in self._scores.items() if other != side), default=0)
        before, self._scores[side] = self._scores[side], score
        return rival > 0 and before <= rival < score


def _mouthful(ate: Ate) -> tuple[str, int]:
    if ate.unbanked >= TOWER:
        return "tower", ate.unbanked
    if ate.bonus:
        return "big bite", ate.pips + ate.bonus
    if ate.unbanked >= PILE:
        return "pile", ate.unbanked
    return "nibble" if ate.pips <= NIBBLE else "bite", ate.pips


def _bank(bites: int) -> str:
    return "feast" if bites >= TOWER else "snack" if bites < SNACK else "bank"
