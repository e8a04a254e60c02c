"""The dice game's result screen."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from htpy import Node, div, h2, li, ol, p, section, strong

from game.core.errors import RecordError
from game.core.match import Match
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.solo import rival_avatar, rival_name, solo_of
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.ui.app import App
from game.ui.gutbuster import words
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.records.bests import Bests, News, saved_bests
from game.ui.gutbuster.records.notes import Notebook
from game.ui.gutbuster.records.tags import tags_of
from game.ui.gutbuster.result import assessment
from game.ui.gutbuster.result.assessment import Assessment
from game.ui.gutbuster.result.chart import challenge_chart, score_chart
from game.ui.gutbuster.table.eater import figure
from game.ui.screens import launch
from game.ui.screens.result import Result
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import coached_note
from game.ui.toolkit.widgets import action, picture, player_name

Side = tuple[int, Sequence[tuple[int, str]]]  # a score, and each member's avatar and name


class DiceResult(Result[State, Move]):
    skin = "fair"
    replay_label = "Review"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        self.rival: Match[State, Move] | None = None
        with suppress(
            RecordError
        ):  # only in a file made by hand; the player's own game is still sound
            self.rival = None if match.seating.changed else seeded.rival_game(match.record)
        super().__init__(app, match)
        logged = match.state.outcome and match.state.outcome.mark
        self.news: list[News] | None = None if logged else []
        self.assessment: Assessment | None = None
        self._assessing = assessment.is_due(match)
        self._shareable = self._assessing and seeded.is_seeded(self.record)  # a person's own score
        self._daily = seeded.is_daily(self.record)
        self._cheer_is_due = False
        if self._daily:
            self.again_label = "Try again"

    def job(self) -> Job[Any] | None:
        if self.news is None:
            return Job("bests", partial(saved_bests, self.app.saves), self._compare)
        if self._assessing:
            work = partial(assessment.assess, self.match, self.rival)
            needs = value_files_for(self.match.state)
            return Job("assess", work, self._assessed, needs, partial(self._assessed, None))
        return None

    def _compare(self, bests: Bests) -> None:
        self.news = list(bests.news(self.record.id))

    def _assessed(self, found: Assessment | None) -> None:
        self.assessment, self._assessing = found, False
        if found:
            Notebook(self.app.saves).keep(self.match, found.review)
            self.ui.say(f"Accuracy: {found.accuracy}%." * (found.accuracy is not None))

    # Praise.

    @property
    def _deserves_trophy(self) -> bool:
        """Whether to show a trophy. With no opponent, it takes unaided and nearly perfect play."""
        if self.rival or not self.match.state.unopposed:
            return True
        unaided = not (self.record.coached or solo_of(self.record).practice)
        return unaided and self.assessment is not None and self.assessment.praiseworthy

    @property
    def _deserves_cheer(self) -> bool:
        state = self.match.state
        if self.rival:
            return state.eaters[0].score > self.rival.state.eaters[0].score
        if state.unopposed:
            return self._deserves_trophy or any(it.new_best for it in self.news or ())
        return bool(state.outcome and any(not self.match.bots[it] for it in state.outcome.winners))

    def celebrate(self) -> None:
        self._cheer_is_due = True

    def before_paint(self) -> None:
        if self._cheer_is_due and self._deserves_cheer:
            self._cheer_is_due = False
            super().celebrate()

    # What next.

    def rematch(self) -> None:
        if self._daily:
            launch.open_page(self.app, "daily")
        else:
            super().rematch()

    def share_daily(self) -> None:
        from game.ui.gutbuster.result.sharing import share_daily

        found = self.assessment
        par = found.par if found else solo_of(self.record).par
        share_daily(self.ui, self.match, found.review if found else None, par)

    def share_challenge(self) -> None:
        from game.ui.gutbuster.result.sharing import share_challenge

        share_challenge(
            self.ui, self.match, self.rival.state.eaters[0].score if self.rival else None
        )

    def share_buttons(self) -> Node:
        """The buttons for sharing. A daily's replay is left out, as it would give the dice away."""
        invitation = self._shareable and _invitation(self._daily, ready=not self._assessing)
        return [invitation, not self._daily and super().share_buttons()]

    def headline(self) -> str:
        if self.rival:
            return assessment.challenge_verdict(self.match, self.rival)
        return words.verdict(self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.match.events, self.match.names)

    def _par_line(self) -> Node:
        if not (self._daily and self._shareable):
            return None
        par = self.assessment.par if self.assessment else solo_of(self.record).par
        if par is None:
            return p[strong["Working out par…" if self._assessing else "Par is not known"]]
        return p[strong[words.against_par(self.match.state.eaters[0].score, par).capitalize()]]

    def triumph(self) -> Node:
        record, state = self.record, self.match.state
        sides: list[Side] = [
            (state.side_score(side[0]), [(record.avatars[it], self.match.names[it]) for it in side])
            for side in state.sides
        ]
        if self.rival:
            sides.append(
                (self.rival.state.eaters[0].score, [(rival_avatar(record), rival_name(record))])
            )
        podium = _podium(sides, self._deserves_trophy)
        return section(".triumph")[h2[self.headline()], self._par_line(), podium]

    def story(self) -> Node:
        """The news, the assessment and the chart. Each appears only once those above it have."""
        match, record = self.match, self.record
        if self.news is None:
            return None
        if self._assessing:
            return _news(self.news, solo_of(record).practice)
        chart = challenge_chart(match, self.rival) if self.rival else score_chart(match, self.names)
        terms = [
            describe(record.options),
            *tags_of(record),
            *filter(None, [coached_note(record, match.seating)]),
        ]
        return [
            _news(self.news, solo_of(record).practice),
            self.assessment and assessment.assessment_view(self.assessment, match),
            section(".panel")[h2["How it went"], chart.view(), p(".aside")[" · ".join(terms)]],
        ]


def _invitation(daily: bool, ready: bool) -> Node:
    if daily:
        return action("Share your result", "share", tap("share_daily", when=ready))
    return action("Challenge a friend", "share", tap("share_challenge"))


def _news(news: Sequence[News], practice: bool) -> Node:
    lines = (
        ["This was practice. Your first attempt stands."] if practice else [it.line for it in news]
    )
    rosette = any(it.new_best for it in news) and picture("rosette")
    return bool(lines) and div(".panel.news")[rosette, div[(p[line] for line in lines)]]


def _podium(sides: Sequence[Side], trophy: bool) -> Node:
    def step(score: int, members: Sequence[tuple[int, str]]) -> Node:
        place = 1 + sum(other > score for other, _ in sides)
        expression = "strain" if place > 1 else "glad" if trophy else "ready"
        return li(class_=f"place-{place}")[
            place == 1 and trophy and picture("trophy", "trophy"),
            div(".faces")[
                (figure(avatar, expression, 1, False, "placed") for avatar, _ in members)
            ],
            div(".block")[strong[score], (player_name(name) for _, name in members)],
        ]

    return ol(".podium")[(step(*side) for side in sorted(sides, key=lambda side: -side[0]))]
