"""What a move caused. Events are public: none holds a card that has not been revealed."""

from dataclasses import dataclass

from game.bulimia.state import Reveal
from game.bulimia.talk.moves import Heckle


@dataclass(frozen=True)
class WeighedIn:
    weights: tuple[int, ...]


@dataclass(frozen=True)
class Tied:
    """The game would be over, but first place is shared: all the living play on."""

    seats: tuple[int, ...]


Event = WeighedIn | Reveal | Tied | Heckle
