"""The coach's page over a hand, and its line on the hand itself."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from htpy import Node, div, p, section, strong

from game.bulimia.advice.coach import Advice, Coach, coach
from game.bulimia.advice.reasons import Reason
from game.bulimia.cards import Card
from game.bulimia.talk_options import Choices
from game.play.scheduler import Job
from game.play.seat import Request
from game.ui.bulimia import odds
from game.ui.bulimia.comparison import Column, by_seat, comparison, reason_line
from game.ui.bulimia.hand.seated import CardSeat, Seated
from game.ui.toolkit.messages import key, tap
from game.ui.toolkit.screen import Ui
from game.ui.toolkit.widgets import action, dock, page, picture, top_bar

NO_FIGURE = "The coach gives no percentage yet: it cannot tell how well the others play."
MARKED = "This game will show in Records as coached."


class Opinion(NamedTuple):
    headline: str
    lines: list[str]
    suggested: Mapping[int, Card] | None  # None if the player's cards may stay as they are
    reason: Reason | None


def with_promises(studied: Coach, choices: Choices) -> Coach:
    """The coach, told of the promises as they stand now. The hand need not be studied again."""
    return replace(studied, promises=dict(choices.promises))


def short_line(advice: Advice) -> str:
    """The verdict on a full arrangement, short enough for the hand's prompt."""
    if not advice.chance.reliable:
        return f"Coach: {'there is a better way' if advice.better else 'nothing is much better'}."
    now = f"Coach: {odds.chance(advice.chance)} to win."
    if advice.better:
        return f"{now} Best: {odds.chance(advice.better.chance).removeprefix('about ')}."
    return f"{now} Well placed."


class CoachPage(Seated):
    keys = (("U", "Place the cards as the coach would"),)

    def __init__(
        self, ui: Ui, seat: CardSeat, studied: Coach | None, on_studied: Callable[[Coach], None]
    ) -> None:
        super().__init__(ui, seat)
        self._studied, self._on_studied = studied, on_studied
        if studied:
            self._speak()

    def job(self) -> Job[Coach] | None:
        if self._studied:
            return None
        return Job("coach", lambda: coach(self.choices.view), self._finish_study)

    def _finish_study(self, studied: Coach) -> None:
        self._studied = studied
        self._on_studied(studied)
        if self.seat.may(Request.COACHED):
            self.seat.send(Request.COACHED)
        self._speak()

    def _speak(self) -> None:
        self.ui.say(self._opinion.headline, *self._opinion.lines)

    def use_suggestion(self) -> None:
        suggested = self._opinion.suggested
        assert suggested
        self.keep(self.draft.arranged(suggested))
        self.back()
        self.ui.say("The cards are placed. Tap Done, or change them.")
        self.ui.cue("card")

    @property
    def _opinion(self) -> Opinion:
        assert self._studied
        choices, placed = self.choices, self.draft.gifts
        adviser = with_promises(self._studied, choices)
        advice, best = adviser.judge(placed), by_seat(adviser.best)
        reason = advice.better.reason if advice.better else None
        breaks = len(choices.betrayed(placed)) > len(choices.betrayed(best))
        lines = []
        if advice.better:
            lines.append(odds.gain(advice.better.chance, advice.cost))
        elif adviser.little_at_stake:
            lines.append("With this hand, it makes little difference where the cards go.")
        elif placed and not breaks:
            lines.append("Nothing is much better than what you have placed.")
        elif not placed:
            reason = adviser.main_reason
        if reason:
            lines.append(reason_line(self.edition, reason, self.names, choices.view.seat, "you"))
        if breaks:
            lines.append("Your cards break a promise.")
        if adviser.pact_cost is not None:
            lines.append(_promise_line(adviser, keepable=not choices.betrayed(best)))
        suggested = by_seat(advice.gifts) if not self.draft.complete else None
        if advice.better or breaks:
            suggested = best
        return Opinion(_headline(advice, self.draft.complete), lines, suggested, reason)

    def view(self) -> Node:
        opinion = self._opinion if self._studied else None
        use = tap("use_suggestion", when=opinion and opinion.suggested)
        return [
            top_bar("Coach"),
            page(self._opinion_view(opinion) if opinion else p["The coach is thinking…"]),
            dock(
                action("Back", "back", tap("back")),
                action("Follow the coach", "check", use, key("u"), main=True),
            ),
        ]

    def _opinion_view(self, opinion: Opinion) -> Node:
        assert self._studied
        placed, suggested = self.draft.gifts, opinion.suggested
        columns = [
            *([Column("Your cards", placed)] if placed else []),
            *([Column("Coach", suggested)] if suggested else []),
        ]
        table = comparison(self.edition, self.choices.view, self.names, columns, opinion.reason)
        return [
            div(".opinion")[
                picture("whistle"),
                div[p[strong[opinion.headline]], (p[line] for line in opinion.lines)],
            ],
            section(".panel.slim")[table],
            p(".aside")[not self._studied.study.reliable and f"{NO_FIGURE} ", MARKED],
        ]


def _headline(advice: Advice, complete: bool) -> str:
    verb = "is" if advice.chance.reliable else "looks"
    when = "As placed" if complete else "At best"
    return f"{when}, your chance to win {verb} {odds.chance(advice.chance)}."


def _promise_line(adviser: Coach, keepable: bool) -> str:
    """What the player's promises cost. The coach cannot say what a partner does in return."""
    cost = adviser.pact_cost
    assert cost is not None
    if not keepable:
        return "This hand cannot keep all that you have promised. The coach keeps what it can."
    line = f"Keeping your promise, as the coach does, costs {odds.difference(cost)}"
    if cost.reliable and cost.value >= odds.NOTICEABLE:
        free = replace(adviser, promises={}).judge({}).chance
        return f"{line}: without it, your best chance is {odds.chance(free)}."
    return f"{line}."
