"""The expert's arrangement of a hand, and what any other would cost. Review uses it too."""

from dataclasses import dataclass, field
from functools import cached_property

from game.bulimia.advice.reasons import Reason, reason
from game.bulimia.bots.appraisal import Study, study_hand
from game.bulimia.bots.choices import Choice, allowed_choices
from game.bulimia.talk_options import promised_cards
from game.bulimia.view import View
from game.core.bots import Work

LITTLE = 0.02  # a difference in the chance to win that is not worth a word, and may be noise


@dataclass(frozen=True)
class Hint:
    """One hand, studied. The study holds for any view of that hand, whatever is promised later."""

    view: View
    study: Study = field(repr=False)

    @cached_property
    def best(self) -> Choice:
        """The best of the arrangements that keep as many promises as the hand allows."""
        allowed = set(allowed_choices(self.view, promised_cards(self.view)))
        return next(it for it in self.study.ranking if it in allowed)

    def cost(self, choice: Choice) -> float:
        """How much less often this arrangement wins than the best. It is 0 if that is little.

        If it is little even for the worst-ranked arrangement, it is 0 for all of them.
        """
        chance = self.study.appraisal.chance
        cost, at_stake = (chance(self.best) - chance(it) for it in (choice, self.study.ranking[-1]))
        return cost if min(cost, at_stake) >= LITTLE else 0

    def reason(self, choice: Choice | None = None) -> Reason | None:
        """Why the best is better than this arrangement, or than the worst. None if it is not."""
        choice = choice or self.study.ranking[-1]
        if not self.cost(choice):
            return None
        return reason(self.view, self.study.appraisal, choice, self.best)


def hint_for(view: View) -> Work[Hint]:
    return Hint(view, (yield from study_hand(view)))
