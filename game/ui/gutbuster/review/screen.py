"""A finished contest, move by move, with what the solver makes of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from htpy import Node, div, h2, p, section, span, strong

from game.core.bots import Work
from game.core.match import Match
from game.gutbuster import seeded
from game.gutbuster.events import Threw
from game.gutbuster.moves import Move
from game.gutbuster.review import Decision, Review, review
from game.gutbuster.solo import rival_name
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job, Timer
from game.play.seat import Players
from game.ui.app import App
from game.ui.gutbuster import figures, words
from game.ui.gutbuster.review import findings, moments, rival
from game.ui.gutbuster.review.chart import Chart, Series
from game.ui.gutbuster.table.scenes import Scene
from game.ui.gutbuster.table.stage import dice
from game.ui.gutbuster.table.track import track
from game.ui.screens.replay import Replay
from game.ui.table.log import Chapter
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.progress import Progress

NO_DATA = "The solver’s figures could not be fetched, so this is a plain replay."


class Analysis(NamedTuple):
    review: Review
    graph: Chart
    # These are drawn once, so that stepping stays quick.
    lines: Callable[[], Node]
    findings: Callable[[], Node]


class DiceReview(Replay[State, Move]):
    """The review screen. It has a stop for each step of the match, and one for the end."""

    skin = "fair"

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        faced = [n - moments.is_choice(step.move) for n, step in enumerate(match.steps)]
        self.positions = [*faced, len(match.steps) - 1]  # the step that each stop shows
        super().__init__(app, match, len(self.positions))
        self.jumps = 0
        self.analysis: Analysis | None = None
        self._rival_review: Review | None = None
        self.progress: Progress | None = Progress()  # of the analysis, until it has ended

    def timer(self) -> Timer | None:
        return self.progress.repaint() if self.progress else None

    def job(self) -> Job[Review] | None:
        if self.progress is None:
            return None
        needs = value_files_for(self.match.state)
        return Job(
            "review", partial(self._analyse, self.progress), self._analysed, needs, self._give_up
        )

    def _analyse(self, progress: Progress) -> Work[Review]:
        if not self.match.seating.changed and (theirs := seeded.rival_game(self.record)):
            self._rival_review = yield from review(theirs)
        return (yield from review(self.match, progress.report))

    def _analysed(self, result: Review) -> None:
        graph = findings.graph(result, self.match, self.positions)
        names, theirs = (self.match.names[0], rival_name(self.record)), self._rival_review
        both = rival.comparison(names, (result, theirs)) if theirs else None
        found = memoised_view(lambda: div(".stack")[both, findings.findings(result, self.match)])
        self.analysis = Analysis(result, graph, memoised_view(graph.drawing), found)
        self.progress = None
        self.ui.say("The review is ready.")

    def _give_up(self) -> None:
        self.progress = None
        self.ui.notify(NO_DATA)

    @property
    def scene(self) -> str:
        """The count of jumps from the findings, so that each jump scrolls back to the graph."""
        return str(self.jumps)

    def show_step(self, step: int) -> None:
        self.go_to(step)
        self.jumps += 1

    def chapters(self) -> Sequence[Chapter]:
        return words.chapters(self.match.events, self.match.names)

    @property
    def _decision(self) -> Decision | None:
        decisions = self.analysis.review.decisions if self.analysis else ()
        return next((it for it in decisions if it.step == self.stop), None)

    @property
    def _choice(self) -> str:
        if self.analysis and (decision := self._decision):
            return moments.verdict(decision, self.analysis.review.unit, self.match)
        chose = self.positions[self.stop] != self.stop and self.stop != self.last
        return f"{moments.choice(self.match, self.stop)}." if chose else ""

    def caption(self) -> str:
        grade = f"Grade: {self._decision.grade.value}." if self._decision else ""
        return " ".join(filter(None, [moments.caption(self.match, self.stop), self._choice, grade]))

    def stop_view(self) -> Node:
        steps, record, decision = self.match.steps, self.record, self._decision
        shown, before = steps[self.positions[self.stop]], steps[max(self.stop - 1, 0)].state
        turn = shown.state.turn
        thrown = (it.faces for it in shown.events if isinstance(it, Threw))
        faces = next(thrown, ()) if self.positions[self.stop] == self.stop else turn.faces
        scene = Scene(
            "over" if shown.state.outcome else "ate", shown.state, turn.seat, faces, turn.bites
        )
        tag = moments.grade_tag(decision) if decision else None
        verdict = [tag, self._choice] if self._choice else None
        return [
            section(".panel.moment")[
                _graph(self.analysis, self.stop) if self.analysis else self._graph_to_come(),
                _words(before, faces, moments.caption(self.match, self.stop), verdict),
            ],
            track(scene, Players(shown.seating.names, record.avatars, shown.bots)),
            self.analysis and self.analysis.findings(),
        ]

    def _graph_to_come(self) -> Node:
        names, avatars = self.names, self.record.avatars
        sides = self.match.state.sides
        lines = [Series(words.side_name(side, names), avatars[side[0]], [0]) for side in sides]
        bar = self.progress.view("Working out every move…") if self.progress else None
        return [
            div(".panel-head")[h2["Move by move"]],
            div(".chart")[div(".chart-to-come")[bar]],  # exactly the room that the chart will take
            Chart("", lines, ()).readings(0, lambda _: "…"),
        ]


def _graph(analysis: Analysis, stop: int) -> Node:
    unit, certainty = analysis.review.unit, figures.certainty(analysis.review.exact)
    return [
        div(".panel-head")[h2[figures.MEASURES[unit]], span(".tag")[certainty]],
        div(".chart")[div[analysis.lines()], analysis.graph.cursor(stop)],
        analysis.graph.readings(stop, lambda value: figures.amount(value, unit)),
    ]


def _words(state: State, faces: tuple[int, ...], caption: str, verdict: Node) -> Node:
    return div(".moment-words")[
        bool(faces) and dice(faces),
        p[strong[words.round_title(state), ". "], caption, verdict and span(".verdict")[verdict]],
    ]
