"""What a move caused, in the order it happened."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Threw:
    seat: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Ate:
    seat: int
    pips: int
    bonus: int
    unbanked: int  # the turn's total, this throw included


@dataclass(frozen=True)
class SpentWill:
    seat: int
    tokens: int


@dataclass(frozen=True)
class Busted:
    seat: int
    lost: int
    by_choice: bool


@dataclass(frozen=True)
class Banked:
    seat: int
    bites: int
    score: int  # of the seat's side
    team: bool = False  # whether that side is a pair


@dataclass(frozen=True)
class GotSweats:
    seat: int
    last_turn: bool = False  # so the player has no turn left to miss


@dataclass(frozen=True)
class Skipped:
    seat: int


@dataclass(frozen=True)
class ReachedTarget:
    seat: int
    score: int
    contested: bool  # whether an opponent still has a turn


@dataclass(frozen=True)
class RoundBegan:
    number: int


Event = RoundBegan | Threw | Ate | SpentWill | Busted | Banked | GotSweats | Skipped | ReachedTarget
