"""The dice game's result screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from htpy import Node, div, h2, li, ol, p, section, strong

from game.core.errors import RecordError
from game.core.match import Match
from game.gutbuster import seeded
from game.gutbuster.moves import Move
from game.gutbuster.solo import rival_avatar, rival_name, solo_of
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.listing import listing_of
from game.ui.app import App
from game.ui.gutbuster import words
from game.ui.gutbuster.attempts import Attempts
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.pars import Pars
from game.ui.gutbuster.records.bests import Bests, News, saved_bests
from game.ui.gutbuster.records.notes import Notebook, reviewed
from game.ui.gutbuster.records.tags import tags_of
from game.ui.gutbuster.result import verdict
from game.ui.gutbuster.result.chart import challenge_chart, score_chart
from game.ui.gutbuster.result.verdict import Verdict
from game.ui.gutbuster.table.eater import figure
from game.ui.screens import launch
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.result import Result
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import tap
from game.ui.toolkit.phrases import coached_note
from game.ui.toolkit.widgets import action, picture, player_name

if TYPE_CHECKING:
    from game.gutbuster.review import Review

Side = tuple[int, Sequence[tuple[int, str]]]  # a score, and each member's avatar and name


class DiceResult(Result[State, Move]):
    skin = "fair"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        record, state = match.record, match.state
        self.rival: Match[State, Move] | None = None
        with suppress(RecordError):  # only in a file made by hand; the player's game is still sound
            self.rival = None if match.seating.changed else seeded.rival_game(record)
        self._listing = listing_of(match)
        self.standing = Attempts().standing(self._listing)  # until the other saves are read
        self.pars = Pars(app.storage)
        self.review: Review | None = None
        self._judged = state.unopposed and not match.seating.changed and None in match.bots
        self._reviewing = self._judged
        self._day = seeded.day_of(record)
        self.news: list[News] | None = None if state.outcome and state.outcome.mark else []
        self._cheer_is_due = False
        super().__init__(app, match)

    def job(self) -> Job[Any] | None:
        if self.news is None:
            return Job("bests", partial(saved_bests, self.app.saves), self._compare)
        if job := self._finding_par:
            return replace(job, then=partial(self._found_par, job.then))
        if self._reviewing:
            work, needs = partial(reviewed, self.match), value_files_for(self.match.state)
            return Job("review", work, self._reviewed, needs, partial(self._reviewed, None))
        return None

    @property
    def _finding_par(self) -> Job[int] | None:
        return self.pars.job([self.record]) if self._judged and not self.rival else None

    def _compare(self, bests: Bests) -> None:
        self.news = list(bests.news(self.record.id))
        self.standing = bests.attempts.standing(
            self.app.saves.listing(self.record.id) or self._listing
        )

    def _found_par(self, keep: Callable[[int], None], par: int) -> None:
        keep(par)
        self.ui.say(f"Par is {par}.")

    def _reviewed(self, review: "Review | None") -> None:
        self.review, self._reviewing = review, False
        if review:
            Notebook(self.app.saves).keep(self.match, review)
            if self._verdict and not seeded.is_seeded(self.record):
                self.ui.say(f"{self._verdict.line}.")

    # The verdict.

    @property
    def _verdict(self) -> Verdict | None:
        """None for a game with opponents, which has a winner, and for one that a bot played."""
        match, score = self.match, self.match.state.eaters[0].score
        if not self._judged:
            return None
        if self.rival:
            theirs = self.rival.state.eaters[0].score
            return verdict.by_rival(self.record, score, theirs, self.standing)
        if seeded.is_seeded(self.record):
            return verdict.by_par(score, self.pars.of(self.record), bool(self._finding_par))
        seats = zip(self.review.accuracy, match.bots, strict=True) if self.review else ()
        weakest = min((round(it) for it, bot in seats if it is not None and not bot), default=None)
        return verdict.by_accuracy(weakest, self._reviewing)

    @property
    def _deserves_trophy(self) -> bool:
        """Whether first place has a trophy. Alone, that takes a good verdict without the coach."""
        if not self.match.state.unopposed:
            return True
        found = self._verdict
        if found is None or self.news is None or not self.standing.can_win:
            return False
        return bool(self.rival) or (found.good and not self.record.coached)

    @property
    def _deserves_cheer(self) -> bool:
        state, found = self.match.state, self._verdict
        if self.rival:
            return self._deserves_trophy and found is not None and found.good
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

    def show_daily(self) -> None:
        launch.open_page(self.app, "daily")

    def ways_on(self, controls: PartyControls) -> Node:
        if not self._day:
            return super().ways_on(controls)
        label = "Your week" if self.ui.platform.now().startswith(self._day) else "Today’s daily"
        return action(label, "refresh", tap("show_daily"), main=True)

    def share_daily(self) -> None:
        from game.ui.gutbuster.result.sharing import share_daily

        if self.may_share():
            share_daily(self.ui, self.match, self.standing, self.review, self.pars.of(self.record))

    def share_challenge(self) -> None:
        from game.ui.gutbuster.result.sharing import share_challenge

        if self.may_share():
            share_challenge(self.ui, self.match, self.standing)

    def share_buttons(self) -> Node:
        """The buttons for sharing. A daily's replay is left out, as it would give the dice away."""
        own_score = self._judged and seeded.is_seeded(self.record)
        if self._day:
            ready = not self._reviewing
            return own_score and action(
                "Share your result", "share", tap("share_daily", when=ready)
            )
        send = tap("share_challenge", when=self.news is not None)
        label = "Send it back" if self.rival else "Challenge a friend"
        sendable = own_score and not solo_of(self.record).reply
        return [sendable and action(label, "share", send), super().share_buttons()]

    def headline(self) -> str:
        if self.rival and (found := self._verdict):
            return found.line
        return words.verdict(self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.match.events, self.match.names)

    def _verdict_view(self) -> Node:
        if (found := self._verdict) is None:
            return None
        line = not self.rival and strong[found.line]  # a challenge's is the headline
        return bool(line or found.explanation) and p(".judgement")[line, " ", found.explanation]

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
        return section(".triumph")[h2[self.headline()], self._verdict_view(), podium]

    def story(self) -> Node:
        """The news and the chart, which appears only once the news above it has."""
        match, record = self.match, self.record
        if self.news is None:
            return None
        chart = challenge_chart(match, self.rival) if self.rival else score_chart(match, self.names)
        coached = coached_note(record, match.seating)
        terms = filter(None, [describe(record.options), *tags_of(record, self.standing), coached])
        return [
            _news(self.news, verdict.NOTES.get(self.standing)),
            section(".panel")[h2["How it went"], chart.view(), p(".aside")[" · ".join(terms)]],
        ]


def _news(news: Sequence[News], note: str | None) -> Node:
    lines = list(filter(None, [note, *(it.line for it in news)]))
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
