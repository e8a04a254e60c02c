"""The six characters that a bot can have."""

from typing import NamedTuple

from game.bulimia.history import weigh_in
from game.bulimia.view import SpectatorView, View


class Temperament(NamedTuple):
    """A bot's character. Each figure is a base chance, before the stakes and its grudges count."""

    voice: str  # begins the keys of its lines, so it is never renamed
    forward: float  # to make an offer
    agreeable: float  # to accept one
    faithful: float  # to mean to keep a promise
    touchy: float  # how far its regard for a rival moves the other chances
    chatty: float  # to write a letter


# Saved games depend on this order.
TEMPERAMENTS = (
    Temperament("loyal", forward=0.4, agreeable=0.75, faithful=1.1, touchy=0.4, chatty=0.45),
    Temperament("grand", forward=0.2, agreeable=0.35, faithful=0.95, touchy=0.7, chatty=0.5),
    Temperament("sweet", forward=0.6, agreeable=0.85, faithful=0.35, touchy=0.3, chatty=0.6),
    Temperament("bitter", forward=0.3, agreeable=0.55, faithful=0.95, touchy=1.0, chatty=0.5),
    Temperament("shrewd", forward=0.5, agreeable=0.55, faithful=0.75, touchy=0.3, chatty=0.45),
    Temperament("dreamy", forward=0.4, agreeable=0.6, faithful=0.6, touchy=0.1, chatty=0.55),
)


def temperament(known: SpectatorView | View, seat: int) -> Temperament:
    """The character of a bot in this seat. If the record names none, the starting weights pick."""
    if known.cast:
        return next(it for it in TEMPERAMENTS if it.voice == known.cast[seat].voice)
    seed, left, dealt = weigh_in(known.ladies, known.reveals), list(TEMPERAMENTS), []
    while left:
        seed, place = divmod(seed, len(left))
        dealt.append(left.pop(place))
    return dealt[seat]
