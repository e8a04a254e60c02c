from typing import Generic

from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State
from game.ui.app import App
from game.ui.phrases import isolated
from game.ui.screens.log import Logged


class Finished(Logged, Generic[State, Move]):
    """A screen about a game that is over."""

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app)
        self.match = match
        self.names = tuple(map(isolated, match.record.names))  # for use in sentences

    @property
    def record(self) -> Record:
        return self.match.record
