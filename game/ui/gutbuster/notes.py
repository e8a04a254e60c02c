"""The mistakes in each saved game, for puzzles. They are kept so that no game is analysed twice."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.core.bots import Work
from game.core.errors import RecordError
from game.core.match import Match
from game.gutbuster import rules
from game.gutbuster.moves import Move
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.saves.storage import NOTES_KEY
from game.saves.stored import load, text_of

if TYPE_CHECKING:
    from game.gutbuster.review import Review


@dataclass(frozen=True)
class Mistake:
    step: int
    size: int  # in per cent of the least cost of a mistake, so that all games compare


@dataclass(frozen=True)
class Notes:
    scores: tuple[int, ...]  # the last Bank can be undone, and then these no longer match
    mistakes: tuple[Mistake, ...]  # people's costliest


class Notebook:
    def __init__(self, saves: SavedGames) -> None:
        self._saves = saves
        self._known: dict[str, Notes | None] = {}
        self._tried: set[str] = set()

    def of(self, listing: Listing) -> Notes | None:
        if listing.id not in self._known:
            self._known[listing.id] = self._read(listing)
        return self._known[listing.id]

    def _read(self, listing: Listing) -> Notes | None:
        """A game's stored notes, or None if they are missing or do not fit the game."""
        notes = load(self._saves.storage, NOTES_KEY + listing.id, Notes)
        return notes if notes and [*notes.scores] == listing.scores else None

    def _keep(self, match: Match[State, Move], review: "Review") -> None:
        from game.gutbuster.puzzles import own_mistakes

        notes = self._known[match.record.id] = Notes(
            tuple(match.rules.scores(match.state)),
            tuple(Mistake(*it) for it in own_mistakes(match, review)),
        )
        if self._saves.holds(match.record.id):
            self._saves.storage.put_if_room(NOTES_KEY + match.record.id, text_of(notes))

    def job(self, listings: Iterable[Listing]) -> Job[None] | None:
        """The job that reviews the first of these finished games that has no notes."""
        for listing in listings:
            if not (listing.digest or listing.id in self._tried or self.of(listing)):
                record, tried = listing.record, partial(self._tried.add, listing.id)
                needs = value_files_for(rules.start(record.options, len(record.players)))
                work = partial(self._review, listing.id)
                return Job(listing.id, work, lambda _: None, needs, tried)
        return None

    def _review(self, game_id: str) -> Work[None]:
        with suppress(RecordError):  # Records offers to rescue it
            if (saved := self._saves.open(game_id)) and saved.match.over:
                self._keep(saved.match, (yield from reviewed(saved.match)))
        self._tried.add(game_id)


def reviewed(match: Match[State, Move]) -> Work["Review"]:
    from game.gutbuster.review import review  # only now is the solver loaded

    yield
    return (yield from review(match))
