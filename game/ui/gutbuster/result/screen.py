"""The dice game's result screen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from htpy import Node, button, div, p

from game.core.bots import Work
from game.core.match import Match
from game.core.record import LEVELS
from game.gutbuster import race, seeded
from game.gutbuster.events import Banked
from game.gutbuster.moves import Move
from game.gutbuster.solo import rival_name, solo_of
from game.gutbuster.state import State
from game.party.commands import Rematch, SetLevel, Start
from game.party.line_up import line_up
from game.play.scheduler import Job
from game.saves.listing import listing_of
from game.ui.app import App
from game.ui.gutbuster import words
from game.ui.gutbuster.attempts import Attempts, Standing
from game.ui.gutbuster.bests import Best, dice_games
from game.ui.gutbuster.medals import Medals
from game.ui.gutbuster.options import describe
from game.ui.gutbuster.result import sharing
from game.ui.gutbuster.result.view import Side, biggest_plates, podium, squares_panel
from game.ui.gutbuster.table.track import medal_picture, runner_avatars
from game.ui.screens import launch
from game.ui.screens.party_controls import PartyControls
from game.ui.screens.result import Result
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import coached_note, counted
from game.ui.toolkit.widgets import action, icon, picture

NOTES = {
    Standing.LATER: "This daily was played later than its day.",
    Standing.PRACTICE: "This was practice. Only a first attempt counts.",
    Standing.BOT: "A bot played in this game, so it does not count.",
}


class DiceResult(Result[State, Move]):
    skin = "fair"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        record, solo = match.record, solo_of(match.record)
        self._listing, self._day = listing_of(match), seeded.day_of(record)
        self._score, self._friend_score = match.state.eaters[0].score, seeded.rival_score(record)
        self.standing = Attempts().standing(self._listing)  # until the other saves are read
        self.medals = Medals(app.storage)
        self.new_bests: list[Best] | None = None if self._listing.mark is not None else []
        self._is_own_run = seeded.is_seeded(record) and self.standing is not Standing.BOT
        self.squares = None if self._day and self._is_own_run else ""  # None while they are due
        self._cheer_is_due = False
        if self._day or solo.reply:  # a replay would give the dice away, and a reply ends it
            self.share_label = "Share" if self._is_own_run and not solo.reply else ""
        elif self._is_own_run:
            self.share_label = (
                "Challenge a friend" if self._friend_score is None else "Send it back"
            )
        super().__init__(app, match)

    def job(self) -> Job[Any] | None:
        if self.new_bests is None:
            return Job("bests", self._compare, lambda _: None)
        if job := self.medals.job([self._day]):
            return job
        if self.squares is None:
            work, keep = partial(sharing.squares_of, self.match), partial(setattr, self, "squares")
            return Job("squares", work, keep, race.DATA_FILES, partial(keep, ""))
        return None

    def _compare(self) -> Work[None]:
        _, bests = yield from dice_games(self.app.saves)
        listing = self.app.saves.listing(self.record.id) or self._listing
        self.standing = bests.attempts.standing(listing)
        self.new_bests = bests.beaten_in.get(self.record.id, [])

    # Who has won.

    @property
    def _medal(self) -> race.Medal | None:
        return self.medals.of(self._listing) if self.standing.counts else None

    def headline(self) -> str:
        ours, theirs, name = self._score, self._friend_score, isolated(rival_name(self.record))
        if (medal := self._medal) is not None:
            return f"{words.MEDALS[medal]}!" if medal else "No medal this time"
        if self.standing is Standing.PRACTICE:
            return f"Practice: {counted(ours, 'bite')}"
        if theirs is None or not self.standing.can_win:
            return words.verdict(self.match.state, self.names)
        if ours == theirs:
            return f"A tie with {name}!"
        return f"You beat {name}!" if ours > theirs else f"{name} wins!"

    def _sides(self) -> list[Side]:
        """The sides of the game with the player's first, and then any runners."""
        state, avatars = self.match.state, self.record.avatars
        sides = [
            Side(state.side_score(side[0]), [(avatars[it], self.match.names[it]) for it in side])
            for side in state.sides
        ]
        bots = zip(
            map(str.capitalize, LEVELS), self.medals.bot_scores(self._day) or (), strict=False
        )
        runners = (
            bots if self._friend_score is None else [(rival_name(self.record), self._friend_score)]
        )
        for avatar, (name, score) in zip(runner_avatars(avatars[0]), runners, strict=False):
            sides.append(Side(score, [(avatar, name)]))
        if self._day:
            return [sides[0]._replace(prize=medal_picture(self._medal)), *sides[1:]]
        best = max(it.score for it in sides) if len(sides) > 1 and self.standing.can_win else None
        return [it._replace(prize=it.score == best and picture("trophy")) for it in sides]

    @property
    def _person_has_won(self) -> bool:
        state, bots = self.match.state, self.match.bots
        if state.unopposed:
            return bool(self._sides()[0].prize or self.new_bests)
        return bool(state.outcome and any(not bots[seat] for seat in state.outcome.winners))

    def celebrate(self) -> None:
        self._cheer_is_due = True

    def before_paint(self) -> None:
        if self._cheer_is_due and self.new_bests is not None and self._person_has_won:
            self._cheer_is_due = False
            super().celebrate()

    # What next.

    @property
    def _next_level(self) -> str | None:
        """The level above the best bot's, if people have beaten it and may now play again."""
        state, bots = self.match.state, self.match.bots
        assert state.outcome
        beaten = [LEVELS.index(it) for it in bots if it]
        is_won = not state.unopposed and not any(bots[seat] for seat in state.outcome.winners)
        if not (beaten and is_won and self.app.party.overview().allows(Rematch(self.record.id))):
            return None
        return next(iter(LEVELS[max(beaten) + 1 :]), None) if self._next_bots else None

    @property
    def _next_bots(self) -> list[str]:
        return [it.id for it in line_up(self.app.party.party).places if it.bot]

    def move_up(self, level: str) -> None:
        self.begin_with(*(SetLevel(it, level) for it in self._next_bots), Start())

    def show_daily(self) -> None:
        launch.open_page(self.app, "daily")

    def ways_on(self, controls: PartyControls) -> Node:
        if self._day:
            return action("Your week", "star", tap("show_daily"), main=True)
        return super().ways_on(controls)

    def send_out(self) -> None:
        if self._day:
            sharing.share_daily(self.ui, self.match, self.standing, self._medal, self.squares or "")
        elif self._is_own_run:
            sharing.share_challenge(self.ui, self.match, self.standing)
        else:
            super().send_out()

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.match.events, self.match.names)

    # The views.

    def scores_view(self) -> Node:
        return podium(self._sides())

    def picture_view(self) -> Node:
        if self.new_bests is None:  # so that nothing is pushed down by the news
            return div(".stack")
        banks = [it for move in self.match.events for it in move if isinstance(it, Banked)]
        plates = [
            (name, max((it.bites for it in banks if it.seat == seat), default=0))
            for seat, name in enumerate(self.match.names)
        ]
        terms = describe(self.record.options), coached_note(self.record, self.match.seating)
        level, news = self._next_level, list(filter(None, self._news()))
        return div(".stack")[
            level
            and button(".link.move-up", tap("move_up", level))[
                f"Ready for the {level} level?", icon("next")
            ],
            bool(news)
            and div(".panel.news")[
                bool(self.new_bests) and picture("rosette"), div[(p[it] for it in news)]
            ],
            squares_panel(self.squares or "")
            if self._day and self._is_own_run
            else biggest_plates(plates),
            p(".aside.centred")[" · ".join(filter(None, terms))],
        ]

    def _news(self) -> Iterator[str | None]:
        """New bests, and whatever makes this result count for less."""
        for best in self.new_bests or ():
            who = words.side_name(best.side, self.names)
            yield f"A new personal best for {who}: {best.value}, beating {best.previous}!"
        yield NOTES.get(self.standing)
        yield words.NO_BOTS if self.medals.lacks_data else None
        if rival := solo_of(self.record).rival:
            name = isolated(rival_name(self.record))
            yield f"The coach helped {name}." * rival.coached
            yield f"{name}’s game was practice, so this does not count." * rival.practice
