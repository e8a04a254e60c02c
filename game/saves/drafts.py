"""What a player has prepared and not yet sent. It stays on this device, out of every export."""

from contextlib import suppress

from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import compact
from game.saves.storage import DRAFT_KEY, MirroredStorage


class StoredDraft:
    def __init__(self, storage: MirroredStorage, game_id: str, seat: int | None) -> None:
        self._storage = storage
        self._key = f"{DRAFT_KEY}{game_id}:{seat}"
        self.value: object = None  # any JSON at all, so its reader must check it
        if text := storage.get(self._key):
            with suppress(RecordError):
                self.value = read_json(text)

    def keep(self, value: object) -> None:
        """Store the draft, or delete it if the value is None."""
        if value == self.value:
            return
        self.value = value
        if value is None:
            self._storage.remove(self._key)
        else:
            self._storage.put(self._key, compact(value))
