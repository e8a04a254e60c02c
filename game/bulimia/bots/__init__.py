"""The card game's computer players. docs/card-bots.md says how they think."""

from random import Random
from typing import Any

from game.bulimia.bots import baselines, levels
from game.bulimia.bots.appraisal import study_hand
from game.bulimia.bots.choices import Wishes, allowed_choices, as_play
from game.bulimia.moves import Play
from game.bulimia.view import View
from game.core.bots import Bots, Work, finish

LEVELS = {"easy": levels.easy, "normal": levels.normal, "expert": levels.expert}
BASELINES = {"random": baselines.at_random, "greedy": baselines.greedy}


def think(view: View, strategy: str, rng: Random, wishes: Wishes | None = None) -> Work[Play]:
    """A bot's play. It meets as many `wishes` as the hand allows; baselines ignore them."""
    if strategy in BASELINES:
        return as_play(view, BASELINES[strategy](view, rng))
    allowed = allowed_choices(view, wishes or {})
    yield
    return as_play(view, (yield from LEVELS[strategy](view, allowed, rng)))


def advise(view: View) -> tuple[Play, dict[str, Any]]:
    """The best play, whatever the promises, and the chance to win after it."""
    (best, *_), appraisal, reliable = finish(study_hand(view))
    value = appraisal.chance(best)
    figures = {"exact": False, "value": value, "unit": "chance", "reliable": reliable}
    return as_play(view, best), figures


BOTS = Bots((*LEVELS, *BASELINES), think, advise)
