"""The coach: the chance to win with the cards as placed, and a better way to place them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.bulimia.advice.figure import Figure
from game.bulimia.advice.reasons import Reason, reason
from game.bulimia.bots.appraisal import Study, study_hand
from game.bulimia.bots.choices import Choice, Wishes, as_play
from game.bulimia.cards import Card
from game.bulimia.moves import Gifts
from game.bulimia.talk_options import promises
from game.bulimia.view import View
from game.core.bots import Work
from game.core.errors import require

LITTLE = 0.02  # a difference in the chance to win that is not worth a word, and may be noise


@dataclass(frozen=True)
class Better:
    gifts: Gifts
    chance: Figure
    reason: Reason


@dataclass(frozen=True)
class Advice:
    """A verdict on one arrangement. Chances assume that the player takes all later advice."""

    gifts: Gifts  # as placed, with any empty places filled as well as they can be
    chance: Figure  # to win the game
    cost: Figure  # what the coach's arrangement would add to that. Never negative
    better: Better | None  # None if the cost is under `LITTLE`: the arrangement is sound


@dataclass(frozen=True)
class Coach:
    """One hand, studied. Everything here is quick enough to work out during a tap.

    It holds the seat's secrets. The study does not depend on `promises`, which may be replaced.
    """

    view: View
    promises: Wishes  # the coach's arrangement keeps as many of these as the hand allows
    study: Study = field(repr=False)

    @property
    def best(self) -> Gifts:
        """The coach's own arrangement."""
        return as_play(self.view, self._best_of(self.study.ranking)).gifts

    @property
    def pact_cost(self) -> Figure | None:
        """What breaking promises could add to the chance, or None if there are none.

        It leaves out whatever the partner does in return, this turn or later.
        """
        ranking = self.study.ranking
        return self._gain(self._best_of(ranking), ranking[0]) if self.promises else None

    @property
    def little_at_stake(self) -> bool:
        """Whether even the worst arrangement of this hand is sound."""
        ranking = self.study.ranking
        return self._gain(ranking[-1], self._best_of(ranking)).value < LITTLE

    @property
    def main_reason(self) -> Reason | None:
        """What most sets the coach's arrangement apart from a middling one, if anything does."""
        ranking = self.study.ranking
        middling, best = ranking[len(ranking) // 2], self._best_of(ranking)
        if self._gain(middling, best).value == 0:
            return None
        return reason(self.view, self.study.appraisal, middling, best)

    def judge(self, placed: Mapping[int, Card]) -> Advice:
        """The verdict on these cards, by seat. Some or all seats may still be empty."""
        view, ranking = self.view, self.study.ranking
        require(set(placed) <= set(view.living), "cards go only to players in the game")
        require(Counter(placed.values()) <= Counter(view.hand), "cards come from the player’s hand")
        fitting = list(ranking)
        for seat, card in placed.items():
            place = view.living.index(seat)
            fitting = [it for it in fitting if it[place] == card]
        choice, best = self._best_of(fitting), self._best_of(ranking)
        cost, better = self._gain(choice, best), None
        if cost.value >= LITTLE:
            why = reason(view, self.study.appraisal, choice, best)
            better = Better(as_play(view, best).gifts, self._chance(best), why)
        return Advice(as_play(view, choice).gifts, self._chance(choice), cost, better)

    def _best_of(self, ranked: Sequence[Choice]) -> Choice:
        """The first of those that keep the most promises."""
        wanted = [(self.view.living.index(seat), cards) for seat, cards in self.promises.items()]
        if not wanted:
            return ranked[0]
        return max(ranked, key=lambda it: sum([it[place] in cards for place, cards in wanted]))

    def _chance(self, choice: Choice) -> Figure:
        return Figure(self.study.appraisal.chance(choice), self.study.reliable)

    def _gain(self, choice: Choice, other: Choice) -> Figure:
        before, after = self._chance(choice), self._chance(other)
        return Figure(max(after.value - before.value, 0.0), after.reliable)


def coach(view: View) -> Work[Coach]:
    """Study a hand. A promise is a pact, or an offer of the player's that may yet be accepted."""
    require(view.hand, "only a player who holds cards can be coached")
    return Coach(view, promises(view), (yield from study_hand(view)))
