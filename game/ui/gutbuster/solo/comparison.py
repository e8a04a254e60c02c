"""A challenge that has come back: the friend's game beside the one that was sent."""

from functools import partial
from typing import Any

from htpy import Node, h2, section

from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.ui.gutbuster.result import assessment
from game.ui.gutbuster.result.assessment import Assessment, Game
from game.ui.gutbuster.result.chart import challenge_chart
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import page, top_bar


class Comparison(Screen):
    skin = "fair"

    def __init__(self, ui: Ui, own: Game, theirs: Game) -> None:
        super().__init__(ui)
        self.own, self.theirs = own, theirs
        self.assessment: Assessment | None = None
        self._assessing = True

    def job(self) -> Job[Any] | None:
        if not self._assessing:
            return None
        work = partial(assessment.assess, self.own, self.theirs)
        needs = value_files_for(self.own.state)
        return Job("assess", work, self._assessed, needs, partial(self._assessed, None))

    def _assessed(self, found: Assessment | None) -> None:
        self.assessment, self._assessing = found, False

    def view(self) -> Node:
        return [
            top_bar("Both games"),
            page(
                section(".triumph")[h2[assessment.challenge_verdict(self.own, self.theirs)]],
                section(".panel")[h2["How it went"], challenge_chart(self.own, self.theirs).view()],
                self.assessment and assessment.assessment_view(self.assessment, self.own),
            ),
        ]
