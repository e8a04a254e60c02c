from collections.abc import Sequence

from htpy import Node, div, h2, li, ol, p, section, span, strong

from game.core.match import Match
from game.gutbuster.moves import Move
from game.gutbuster.state import State
from game.ui.app import App
from game.ui.gutbuster import words
from game.ui.gutbuster.bests import Bests
from game.ui.gutbuster.course import course
from game.ui.gutbuster.options import describe
from game.ui.screens.log import Chapter
from game.ui.screens.result import Result
from game.ui.widgets import picture, player_name


class DiceResult(Result[State, Move]):
    skin = "fair"
    replay_label = "Review"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app, match)
        logged = match.state.outcome and match.state.outcome.mark
        self.news = list(Bests(app.shelf.survey()[0]).news(self.record.id)) if logged else []

    def headline(self) -> str:
        return words.verdict(self.match.state, self.names)

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.match, self.names)

    def story(self) -> Node:
        terms = describe(self.record.options) + (" · coached" if self.record.coached else "")
        return [
            section(".triumph")[h2[self.headline()], self._podium()],
            bool(self.news)
            and div(".panel.news")[picture("rosette"), div[(p[n] for n in self.news)]],
            section(".panel")[
                h2["How it went"], course(self.match, self.names).view(), p(".aside")[terms]
            ],
        ]

    def _podium(self) -> Node:
        state = self.match.state
        scores = {side: state.side_score(side[0]) for side in state.sides}

        def step(side: tuple[int, ...]) -> Node:
            place = 1 + sum(score > scores[side] for score in scores.values())
            return li(class_=f"place-{place}")[
                place == 1 and picture("trophy", "trophy"),
                span(".faces")[(picture(f"eater-{self.record.looks[seat]}") for seat in side)],
                div(".block")[
                    strong[scores[side]], (player_name(self.record.names[seat]) for seat in side)
                ],
            ]

        return ol(".podium")[map(step, sorted(scores, key=lambda side: -scores[side]))]
