"""A hand studied twice: once to rank its choices, and again on other deals to measure them.

The best of 720 noisy scores is partly the luckiest. Measured on the deals that picked it, it would
flatter the player, and make every other choice look like a mistake.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.bulimia.bots.beliefs import table_style
from game.bulimia.bots.choices import Choice, allowed_choices
from game.bulimia.bots.forecast import Forecast, forecast, risk
from game.bulimia.bots.judgement import Factors, factorise, rank, score
from game.bulimia.bots.levels import ExpertPlan, expert_plan
from game.bulimia.bots.win_chance import Curve, Prospect, curve_for, is_reliable
from game.bulimia.cards import ORDER, Card
from game.bulimia.view import View
from game.core.bots import Work

MEASURING_DEALS = (600, 300, 200)  # on the last turn, the one before it, and earlier ones


@dataclass(frozen=True)
class Appraisal:
    """A hand's choices, as one set of imagined deals values them."""

    plan: ExpertPlan
    curve: Curve
    spreads: Forecast
    factors: Factors
    deals: int
    own_place: int  # in a choice
    survival: Mapping[Card, float]  # by the card that the player keeps

    def prospect(self, choice: Choice) -> Prospect:
        worth = score(choice, self.factors) / float(self.deals ** len(choice))
        return Prospect(self.survival[choice[self.own_place]], worth)

    def chance(self, choice: Choice) -> float:
        """To win the game."""
        return self.curve.chance(self.prospect(choice))


class Study(NamedTuple):
    ranking: tuple[Choice, ...]  # every choice, best first by one set of deals
    appraisal: Appraisal  # by another set
    reliable: bool  # whether its chances are true enough to print


def study_hand(view: View) -> Work[Study]:
    rng = seeded_by(view)
    plan = yield from expert_plan(view)
    first = yield from _on_new_deals(view, plan, plan.deals, rng)
    ranking = yield from rank(allowed_choices(view, {}), first.chance)
    deals = MEASURING_DEALS[min(plan.turns_to_go, len(MEASURING_DEALS) - 1)]
    second = yield from _on_new_deals(view, plan, deals, rng)
    best = second.prospect(ranking[0])
    reliable = is_reliable(view, table_style(plan.beliefs), plan.looks_ahead, best)
    return Study(tuple(ranking), second, reliable)


def seeded_by(view: View) -> Random:
    """A generator that is the same all turn, whatever is said and however the hand is ordered."""
    weights, cards = (lady.weight for lady in view.ladies), map(ORDER.__getitem__, view.hand)
    seed = 0
    for number in (view.turn, view.seat, *weights, *sorted(cards)):
        seed = seed * 1009 + number
    return Random(seed)


def _on_new_deals(view: View, plan: ExpertPlan, deals: int, rng: Random) -> Work[Appraisal]:
    spreads = yield from forecast(view, plan.beliefs, deals, rng)
    factors = yield from factorise(view.seat, spreads, plan.value)
    survival = {card: 1 - risk(spread) for card, spread in spreads[view.seat].items()}
    curve = curve_for(view, table_style(plan.beliefs), plan.looks_ahead)
    return Appraisal(plan, curve, spreads, factors, deals, view.living.index(view.seat), survival)
