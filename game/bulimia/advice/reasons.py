"""The one change that does most to make one choice better than another."""

from enum import Enum, auto
from typing import NamedTuple

from game.bulimia.bots.appraisal import Appraisal
from game.bulimia.bots.choices import Choice
from game.bulimia.bots.forecast import Spread, risk
from game.bulimia.cards import Card
from game.bulimia.pile import IDEAL
from game.bulimia.view import View
from game.core.tuples import with_item

NOTABLE_RISK = 0.05  # the least change in the chance of going out that counts as a reason


class Why(Enum):
    """What the better card does in the game, on average, beside the card that it replaces."""

    # On the player's own seat
    SAFER = auto()  # the player goes out less often
    NEARER = auto()  # the player ends the turn nearer the target
    SHELTER = auto()  # the player ends it further away, which wins more often with turns to go
    # On a rival's
    KNOCK_OUT = auto()  # the rival goes out more often
    PUSH_AWAY = auto()  # the rival ends the turn further from the target
    DECOY = auto()  # the rival ends it nearer, to draw the others' cards in the turns to go
    # On either
    AHEAD = auto()  # none of those, but the player is more often ahead: of all, or of that rival


class Reason(NamedTuple):
    why: Why
    seat: int  # whose card changes
    card: Card  # that the better arrangement sends there


def reason(view: View, appraisal: Appraisal, placed: Choice, better: Choice) -> Reason:
    """Of the cards that differ, the one that would add most if it alone were changed."""
    changed = (place for place, card in enumerate(placed) if card != better[place])
    place = max(changed, key=lambda it: appraisal.chance(with_item(placed, it, better[it])))
    seat, card, instead_of = view.living[place], better[place], placed[place]
    new, old = (appraisal.spreads[seat][it] for it in (card, instead_of))
    why = _why(seat == view.seat, new, old, appraisal.plan.looks_ahead)
    return Reason(why, seat, card)


def _why(own: bool, new: Spread, old: Spread, looks_ahead: bool) -> Why:
    harm = -1 if own else 1
    if harm * (risk(new) - risk(old)) >= NOTABLE_RISK:
        return Why.SAFER if own else Why.KNOCK_OUT
    if harm * (_distance(new) - _distance(old)) > 0:
        return Why.NEARER if own else Why.PUSH_AWAY
    if looks_ahead:
        return Why.SHELTER if own else Why.DECOY
    return Why.AHEAD


def _distance(spread: Spread) -> float:
    """The mean distance from the target. Those who go out count at their last weight."""
    return sum(abs(abs(it) - IDEAL) * count for it, count in spread.items()) / spread.total()
