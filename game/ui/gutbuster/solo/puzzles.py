"""Roll, bank or spend? Puzzles that are made up take turns with the players' own mistakes."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from htpy import Node

from game.core.bots import Work
from game.core.errors import RecordError
from game.core.record import Record
from game.gutbuster import puzzles, rules
from game.gutbuster.moves import Move
from game.gutbuster.puzzles import LEVELS, Puzzle
from game.gutbuster.solver.between_turns import is_exact
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.ui.app import App, AppScreen
from game.ui.gutbuster.bests import dice_games
from game.ui.gutbuster.notes import Notebook
from game.ui.gutbuster.progress import CORRECTED, PUZZLES_RIGHT, PUZZLES_SEEN
from game.ui.gutbuster.solo.puzzle_view import puzzle_view, verdict, waiting_view
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import day

RIGHT_PER_LEVEL = 5
LATEST_GAMES = 20  # are reviewed for mistakes
NO_DATA = "The solver’s figures could not be fetched. Try again when you are online."


class OwnMistake(NamedTuple):
    listing: Listing
    step: int

    @property
    def name(self) -> str:
        return f"{self.listing.id}:{self.step}"


class Puzzles(AppScreen):
    skin = "fair"
    key_lists = ("puzzles",)

    def __init__(self, app: App, _text: str = "") -> None:
        super().__init__(app)
        self.notebook = Notebook(app.saves)
        self.games: list[Listing] | None = None
        self.puzzle: Puzzle | None = None
        self.own: OwnMistake | None = None  # where the puzzle comes from
        self.number = self.level = 0  # of the puzzle, if it is a made one
        self.answer: Move | None = None
        self.lacks_data = False
        self._missed: list[str] = []  # on this visit, so that each waits for the others

    def job(self) -> Job[Any] | None:
        if self.games is None:
            return Job("games", self._find_games, self._found_games)
        if self.puzzle or self.lacks_data:
            return self.notebook.job(self.games[:LATEST_GAMES])
        if self.own:
            needs = value_files_for(_opening(self.own.listing.record))
            return Job(
                self.own.name, partial(self._recall, self.own), self._pose, needs, self._fail
            )
        making = partial(puzzles.make, self.number, self.level)
        needs = (*value_files_for(puzzles.DUEL), *value_files_for(puzzles.ALONE))
        return Job((self.number, self.level), making, self._pose, needs, self._fail)

    def _find_games(self) -> Work[list[Listing]]:
        listings, bests = yield from dice_games(self.app.saves)
        attempts, ours = bests.attempts, (it for it in listings if it.over and not it.digest)
        # Practice would repeat the first attempt's positions.
        return [it for it in ours if attempts.standing(it).counts and is_exact(_opening(it.record))]

    def _found_games(self, games: list[Listing]) -> None:
        self.games = games
        self.next()

    def _recall(self, own: OwnMistake) -> Work[Puzzle | None]:
        with suppress(RecordError):
            saved = self.app.saves.open(own.listing.id)
            if saved and 0 < own.step < len(saved.match.steps):
                return (yield from puzzles.puzzle_at(saved.match.steps[own.step - 1].state))
        return None

    def _pose(self, puzzle: Puzzle | None) -> None:
        self.puzzle = puzzle
        if puzzle is None:  # that game has gone
            self._mark_corrected()
            self.next()

    def _fail(self) -> None:
        self.lacks_data = True

    def next(self) -> None:
        self.own = None if self.own else self._costliest_mistake()
        self.number = self.ui.settings[PUZZLES_SEEN]
        self.level = min(self.ui.settings[PUZZLES_RIGHT] // RIGHT_PER_LEVEL, len(LEVELS) - 1)
        self.puzzle = self.answer = None

    def _costliest_mistake(self) -> OwnMistake | None:
        corrected, sizes = self.ui.settings[CORRECTED], []
        for listing in self.games or ():
            if notes := self.notebook.of(listing):
                sizes += [(it.size, OwnMistake(listing, it.step)) for it in notes.mistakes]
        waiting = [it for it in sizes if it[1].name not in corrected]
        waiting.sort(key=lambda it: (self._missed.count(it[1].name), -it[0]))
        return waiting[0][1] if waiting else None

    @property
    def _is_out_of_date(self) -> bool:
        """Whether another tab has answered this puzzle, or deleted the game that it is from."""
        settings, own = self.ui.settings, self.own
        if own is None:
            return settings[PUZZLES_SEEN] != self.number
        return own.name in settings[CORRECTED] or not self.app.saves.holds(own.listing.id)

    def resume(self) -> None:
        if self.games is not None and self.answer is None and self._is_out_of_date:
            self.games = [it for it in self.games if self.app.saves.holds(it.id)]
            self.next()

    def choose(self, index: int) -> None:
        assert self.puzzle
        self.answer = rules.legal_moves(self.puzzle.state)[index]
        right, settings = self.answer == self.puzzle.appraisal.best, self.ui.settings
        if self._is_out_of_date:
            pass  # the answer is shown, and counts only once
        elif self.own is None:
            total = settings[PUZZLES_RIGHT] + right
            settings.change({PUZZLES_SEEN.name: self.number + 1, PUZZLES_RIGHT.name: total})
        elif right:
            self._mark_corrected()
        else:
            self._missed.append(self.own.name)
        self.ui.say(*verdict(self.puzzle, self.answer))
        self.ui.cue("bank" if right else "bust")

    def _mark_corrected(self) -> None:
        assert self.own
        holds = self.app.saves.holds
        kept = [it for it in self.ui.settings[CORRECTED] if holds(str(it).partition(":")[0])]
        self.ui.settings[CORRECTED] = [*kept, self.own.name]

    def view(self) -> Node:
        if self.puzzle is None:
            return waiting_view(NO_DATA if self.lacks_data else "Setting the table…")
        if self.own:
            record = self.own.listing.record
            name = isolated(self.own.listing.seating.holders[self.puzzle.state.turn.seat].name)
            source = f"From {name}’s game of {day(record.date)}."
        else:
            to_go = (self.level + 1) * RIGHT_PER_LEVEL - self.ui.settings[PUZZLES_RIGHT]
            source = f"Level {self.level + 1} of {len(LEVELS)}."
            if self.level + 1 < len(LEVELS):
                source += f" {to_go} more right to go up." if to_go > 0 else " Up you go!"
        return puzzle_view(self.puzzle, source, self.answer)


def _opening(record: Record) -> State:
    return rules.start(record.options, len(record.players))
