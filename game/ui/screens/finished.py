"""The base class of the result and replay screens."""

from typing import Generic

from game.core.match import Match
from game.core.record import Record
from game.core.rules import Move, State
from game.ui.app import App, AppScreen
from game.ui.table.log import Logged
from game.ui.toolkit.names import in_sentences


class Finished(AppScreen, Logged, Generic[State, Move]):
    """A screen about a game that is over."""

    record: Record

    def __init__(self, app: App, match: Match[State, Move]) -> None:
        super().__init__(app)
        self.match, self.record = match, match.record
        self.avatars: tuple[int, ...] | None = match.record.avatars
        self.names = in_sentences(match.names)  # of those who finished it
