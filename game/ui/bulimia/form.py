"""One player's accuracy at cards over time, for Records."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice

from htpy import Node

from game.core.bots import Work
from game.core.errors import RecordError
from game.play.scheduler import Job
from game.saves.games import SavedGames
from game.saves.listing import Listing
from game.saves.storage import NOTES_KEY
from game.saves.stored import load, text_of
from game.ui.screens.accuracy import accuracy_over_time

LATEST_GAMES = 20
NOTE = "leaving out games with the coach. 100% means that the coach finds nothing better."


@dataclass(frozen=True)
class Notes:
    """What is stored beside a game, so that it is judged only once."""

    accuracy: tuple[int | None, ...]  # by seat. None for a bot's


class CardForm:
    def __init__(self, saves: SavedGames, seats: Sequence[tuple[Listing, int]]) -> None:
        self._saves = saves
        people = (it for it in seats if it[0].seating.holders[it[1]].person)
        unaided = (it for it in people if it[1] not in it[0].record.coached_seats)
        self._seats = list(islice(unaided, LATEST_GAMES))
        self._notes = {listing.id: self._stored(listing) for listing, _ in self._seats}
        self._due = [it.id for it, _ in self._seats if not (self._notes[it.id] or it.digest)]

    def _stored(self, listing: Listing) -> Notes | None:
        notes = load(self._saves.storage, NOTES_KEY + listing.id, Notes)
        if notes is None or len(notes.accuracy) != len(listing.record.players):
            return None
        return notes if all(it is None or 0 <= it <= 100 for it in notes.accuracy) else None

    def job(self) -> Job[Notes | None] | None:
        if not self._due:
            return None
        return Job(self._due[0], partial(self._judge, self._due[0]), self._keep)

    def _judge(self, game_id: str) -> Work[Notes | None]:
        from game.bulimia.advice.review import accuracy_of_people

        with suppress(RecordError):  # Records offers to rescue it
            if (saved := self._saves.open(game_id)) and saved.match.over:
                found = yield from accuracy_of_people(saved.match)
                return Notes(tuple(None if it is None else round(it) for it in found))
        return None

    def _keep(self, notes: Notes | None) -> None:
        self._notes[game_id := self._due.pop(0)] = notes
        if notes and self._saves.holds(game_id):
            self._saves.storage.put_if_room(NOTES_KEY + game_id, text_of(notes))

    def view(self) -> Node:
        noted = ((self._notes[listing.id], seat) for listing, seat in reversed(self._seats))
        known = (notes.accuracy[seat] for notes, seat in noted if notes)
        values = [it for it in known if it is not None]
        return accuracy_over_time("Accuracy at cards", values, bool(self._due), NOTE)
