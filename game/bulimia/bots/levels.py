"""The easy, normal and expert bots. Each picks one of the allowed choices."""

from collections.abc import Sequence
from math import prod
from operator import getitem
from random import Random
from typing import NamedTuple

from game.bulimia.bots import evaluation
from game.bulimia.bots.beliefs import Beliefs, assume, infer, style_shares
from game.bulimia.bots.choices import Choice
from game.bulimia.bots.forecast import forecast
from game.bulimia.bots.judgement import best
from game.bulimia.bots.packed import CODES
from game.bulimia.bots.styles import STYLES, THINKING
from game.bulimia.view import View
from game.core.bots import Work

CASUAL = STYLES["casual"]
NORMAL_DEALS = 3
EXPERT_DEALS = (700, 300, 150)  # on the last turn, the one before it, and earlier ones
MANY_THINK = 0.3  # with this share of thinking rivals, staying behind the leader is no safer
FEW = 3  # with this few alive, play for the lead: the fitted values have too little data


def easy(view: View, allowed: Sequence[Choice], rng: Random) -> Work[Choice]:
    """Leans towards the cards that look best at face value."""
    appeals = []
    for seat in view.living:
        appeal = CASUAL.appeal(view.ladies[seat].weight, own=seat == view.seat, last=False)
        appeals.append({card: appeal[CODES[card]] for card in view.hand})
    yield
    return rng.choices(allowed, [prod(map(getitem, appeals, choice)) for choice in allowed])[0]


def normal(
    view: View, allowed: Sequence[Choice], rng: Random, deals: int = NORMAL_DEALS
) -> Work[Choice]:
    """Takes everyone for a casual player, and tries to lead after this turn."""
    spreads = yield from forecast(view, assume(view, {CASUAL: 1}), deals, rng)
    value = yield from evaluation.at_end()
    return (yield from best(allowed, view.seat, spreads, value))


def expert(view: View, allowed: Sequence[Choice], rng: Random) -> Work[Choice]:
    """Reads each rival from past plays, and tries to lead when the game ends."""
    plan = yield from expert_plan(view)
    spreads = yield from forecast(view, plan.beliefs, plan.deals, rng)
    return (yield from best(allowed, view.seat, spreads, plan.value))


class ExpertPlan(NamedTuple):
    """What the expert settles before imagining any deal."""

    beliefs: Beliefs
    turns_to_go: int  # after this one, unless there is a tie
    deals: int
    looks_ahead: bool  # false if `value` only says who leads after this turn
    value: evaluation.Value


def expert_plan(view: View) -> Work[ExpertPlan]:
    beliefs = yield from infer(view)
    turns_to_go = max(view.turns - view.turn, 0)
    deals = EXPERT_DEALS[min(turns_to_go, len(EXPERT_DEALS) - 1)]
    shares = style_shares(beliefs)
    looks_ahead = turns_to_go > 0 and len(view.living) > FEW and shares[THINKING] < MANY_THINK
    value = yield from evaluation.ahead(shares, turns_to_go) if looks_ahead else evaluation.at_end()
    return ExpertPlan(beliefs, turns_to_go, deals, looks_ahead, value)
