"""All that the dice table's views are given."""

from typing import NamedTuple

from game.gutbuster.moves import Move
from game.play.seat import Players
from game.ui.gutbuster.table.scenes import Scene


class Advice(NamedTuple):
    headline: str = ""
    reason: str = "The coach is watching."
    certainty: str = ""
    moves: tuple[Move, ...] = ()  # those advised
    notes: tuple[tuple[Move, tuple[str, ...]], ...] = ()  # to print on each move's button


class Props(NamedTuple):
    scene: Scene
    players: Players
    practice: bool
    dice: int  # of this turn, or as last chosen
    moves: tuple[Move, ...]  # that whoever holds this device may make
    advice: Advice | None  # None without the coach
    tip: str | None
    offer_sound: bool
    personal_best: int | None
    can_undo: bool
    undo_seconds: int | None  # until a bot moves
    can_skip: bool
    can_jump: bool
    playing_out: bool
    has_seat: bool  # False for a spectator's phone, and for a shared screen
    is_waiting: bool  # the scene is of a bot's turn, or of someone's on another phone
