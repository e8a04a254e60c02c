"""The card game's computer players. docs/card-bots.md says how they think."""

from random import Random

from game.bulimia.bots import baselines
from game.bulimia.bots.choices import Wishes, as_play, choices
from game.bulimia.moves import Play
from game.bulimia.view import View
from game.core.bots import Bots, Work
from game.core.record import LEVELS

BASELINES = {"random": baselines.at_random, "greedy": baselines.greedy}


def think(view: View, strategy: str, rng: Random, wishes: Wishes | None = None) -> Work[Play]:
    """A level meets as many wishes as her hand allows. The baselines have none."""
    yield
    if strategy in BASELINES:
        return as_play(view, BASELINES[strategy](view, rng))
    liked = baselines.greedy(view, rng)
    allowed = choices(view, wishes or {})
    return as_play(view, max(allowed, key=lambda cards: sum(map(str.__eq__, cards, liked))))


BOTS = Bots(
    (*LEVELS, *BASELINES),
    think,
    advise=lambda view: (as_play(view, baselines.greedy(view, Random(0))), {}),
)
