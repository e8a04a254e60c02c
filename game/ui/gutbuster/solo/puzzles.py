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
from game.gutbuster.solo import solo_of
from game.gutbuster.solver.between_turns import is_exact
from game.gutbuster.state import State
from game.gutbuster.value_files import value_files_for
from game.play.scheduler import Job
from game.saves.listing import Listing
from game.saves.settings import Setting
from game.ui.app import App, AppScreen
from game.ui.gutbuster.records.notes import Notebook
from game.ui.gutbuster.solo.puzzle_view import puzzle_view, verdict, waiting_view
from game.ui.toolkit.phrases import day, isolated


def _count(name: str) -> Setting[int]:
    return Setting(name, 0, lambda value: type(value) is int and value >= 0)


SEEN, RIGHT = _count("puzzles_seen"), _count("puzzles_right")
CORRECTED = Setting[list[Any]]("mistakes_mended", [], lambda value: type(value) is list)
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
    keys = (("R", "Roll"), ("B", "Bank"), ("W", "Spend"), ("N", "Take the bust"), ("S", "Next"))

    def __init__(self, app: App, _text: str = "") -> None:
        super().__init__(app)
        self.notebook = Notebook(app.saves)
        self.games: list[Listing] | None = None
        self.puzzle: Puzzle | None = None
        self.own: OwnMistake | None = None  # where the puzzle comes from
        self.level = 0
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
        making = partial(puzzles.make, self.ui.settings[SEEN], self.level)
        needs = (*value_files_for(puzzles.DUEL), *value_files_for(puzzles.ALONE))
        return Job(self.ui.settings[SEEN], making, self._pose, needs, self._fail)

    def _find_games(self) -> Work[list[Listing]]:
        listings, _ = yield from self.app.saves.survey()
        ours = (
            it for it in listings if it.record.game == "gut-buster" and it.over and not it.digest
        )
        # Practice would repeat the first attempt's positions.
        return [
            it for it in ours if not solo_of(it.record).practice and is_exact(_opening(it.record))
        ]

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
        self.level = min(self.ui.settings[RIGHT] // RIGHT_PER_LEVEL, len(LEVELS) - 1)
        self.puzzle = self.answer = None

    def _costliest_mistake(self) -> OwnMistake | None:
        corrected, sizes = self.ui.settings[CORRECTED], []
        for listing in self.games or ():
            if notes := self.notebook.of(listing):
                sizes += [(it.size, OwnMistake(listing, it.step)) for it in notes.mistakes]
        waiting = [it for it in sizes if it[1].name not in corrected]
        waiting.sort(key=lambda it: (self._missed.count(it[1].name), -it[0]))
        return waiting[0][1] if waiting else None

    def choose(self, index: int) -> None:
        assert self.puzzle
        self.answer = rules.legal_moves(self.puzzle.state)[index]
        right, settings = self.answer == self.puzzle.appraisal.best, self.ui.settings
        if self.own is None:
            settings.change({SEEN.name: settings[SEEN] + 1, RIGHT.name: settings[RIGHT] + right})
        elif right:
            self._mark_corrected()
        else:
            self._missed.append(self.own.name)
        self.ui.say(*verdict(self.puzzle, self.answer))
        self.ui.cue("bank" if right else "bust")

    def _mark_corrected(self) -> None:
        assert self.own
        games = {listing.id for listing in self.games or ()}
        kept = [it for it in self.ui.settings[CORRECTED] if str(it).partition(":")[0] in games]
        self.ui.settings[CORRECTED] = [*kept, self.own.name]

    def view(self) -> Node:
        if self.puzzle is None:
            return waiting_view(NO_DATA if self.lacks_data else "Setting the table…")
        if self.own:
            record = self.own.listing.record
            name = isolated(self.own.listing.seating.holders[self.puzzle.state.turn.seat].name)
            source = f"From {name}’s game of {day(record.date)}."
        else:
            to_go = (self.level + 1) * RIGHT_PER_LEVEL - self.ui.settings[RIGHT]
            source = f"Level {self.level + 1} of {len(LEVELS)}."
            if self.level + 1 < len(LEVELS):
                source += f" {to_go} more right to go up." if to_go else " Up you go!"
        return puzzle_view(self.puzzle, source, self.answer)


def _opening(record: Record) -> State:
    return rules.start(record.options, len(record.players))
