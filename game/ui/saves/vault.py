"""Storage that never fails: what the browser refuses is kept in memory, and the player is told."""

from collections.abc import Callable
from contextlib import suppress

from game.ui.host import Storage, StorageError

PREFIX = "second-helpings:"  # other sites may share this origin

REFUSED = "This browser is not saving: its storage is full or blocked. Export before you leave."
WIPED = "This browser’s storage was cleared. The game in hand is safe, but older ones may be gone."


class Vault:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self.warn = warn
        self._unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self.stored(key)

    def stored(self, key: str) -> str | None:
        """What other tabs see."""
        with suppress(StorageError):
            return self._storage.get(PREFIX + key)
        return None

    def put(self, key: str, text: str) -> bool:
        """Returns whether it will outlast this page."""
        try:
            self._storage.put(PREFIX + key, text)
        except StorageError:
            if key not in self._unsaved:
                self.warn(REFUSED)
            self._unsaved[key] = text
            return False
        self._unsaved.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(StorageError):
            self._storage.remove(PREFIX + key)

    def keys(self, start: str) -> list[str]:
        found = set(self._unsaved)
        with suppress(StorageError):
            found |= {key[len(PREFIX) :] for key in self._storage.list() if key.startswith(PREFIX)}
        return sorted(key for key in found if key.startswith(start))

    def keep_damaged(self, text: str) -> bool:
        """Keep bytes that cannot be read, so that they can still be exported."""
        return self.put(f"damaged:{fingerprint(text)}", text)


def fingerprint(text: str) -> str:
    from zlib import adler32, crc32

    content = text.encode(errors="replace")
    return f"{crc32(content):08x}{adler32(content):08x}"
