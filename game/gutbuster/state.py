"""A position in Gut Buster!"""

from dataclasses import dataclass
from enum import Enum, auto

from game.core.rules import Outcome

SEAT_COUNTS = range(1, 5)
TEAM_SEAT_COUNTS = (2, 4)
TOKENS = 3
TARGET = 100
TEAM_TARGET = 200
AMBASSADOR_ROUNDS = 10


@dataclass(frozen=True)
class Options:
    big_bite: bool = False
    speed_eater: bool = False
    spicy: bool = False
    team_feast: bool = False
    ambassador: bool = False
    last_call: bool = False

    @property
    def target(self) -> int | None:
        if self.ambassador:
            return None
        return TEAM_TARGET if self.team_feast else TARGET


@dataclass(frozen=True)
class Eater:
    score: int = 0  # banked bites
    tokens: int = TOKENS
    sweating: bool = False  # the next turn is skipped


class Phase(Enum):
    CHOOSING = auto()  # to throw, or to bank
    THROWING = auto()  # the dice are in the air
    ONES_SHOWING = auto()  # to spend Iron Will, or to bust


@dataclass(frozen=True)
class Turn:
    seat: int = 0
    round: int = 1
    phase: Phase = Phase.CHOOSING
    dice: int | None = None  # fixed by the first throw
    throws: int = 0
    faces: tuple[int, ...] = ()  # of the latest throw
    bites: int = 0  # unbanked


@dataclass(frozen=True)
class Stakes:
    """What hangs on spending Iron Will."""

    cost: int
    saved: int  # the plate, and what the other dice would add


@dataclass(frozen=True)
class Finale:
    round: int  # in which the target was banked
    turns_left: int  # after the one under way


@dataclass(frozen=True)
class State:
    options: Options
    eaters: tuple[Eater, ...]
    turn: Turn
    finale: Finale | None = None
    outcome: Outcome | None = None

    @property
    def actors(self) -> tuple[int, ...]:
        return () if self.outcome or self.turn.phase is Phase.THROWING else (self.turn.seat,)

    @property
    def eater(self) -> Eater:
        """The eater whose turn it is."""
        return self.eaters[self.turn.seat]

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return sides(self.options, len(self.eaters))

    @property
    def unopposed(self) -> bool:
        return len(self.sides) == 1

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.sides if seat in side)

    def side_score(self, seat: int) -> int:
        return sum(self.eaters[member].score for member in self.side_of(seat))

    def score_to_beat(self, seat: int) -> int:
        """The best score among the seat's opponents, or 0 if it has none."""
        rivals = (side for side in self.sides if seat not in side)
        return max((self.side_score(side[0]) for side in rivals), default=0)


def sides(options: Options, seats: int) -> tuple[tuple[int, ...], ...]:
    """The seats that score together."""
    if not options.team_feast:
        return tuple((seat,) for seat in range(seats))
    return ((0, 1),) if seats == 2 else ((0, 2), (1, 3))
