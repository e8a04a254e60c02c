"""Storage that never raises. A copy in memory takes over when the browser's is full or denied."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from game.core.mishap import Mishap

PREFIX = "second-helpings:"  # other sites may share this origin
GAME_KEY = "game:"
SUMMARY_KEY = "summary:"
DRAFT_KEY = "draft:"
NOTES_KEY = "notes:"
DAMAGED_KEY = "damaged:"
PEOPLE_KEY = "people"
PARTY_KEY = "own-party"  # the party of this device, less any guests
HOST_KEY = "host-link"  # while it has other phones: the whole of it, and its keys
GUEST_KEY = "guest-link"  # a party that this phone has joined
GUEST_STATE_KEY = "guest-state"  # what its host last told this phone
LAYOUT_KEY = "layout"  # present once all that earlier releases stored has been converted

CAPACITY = 5_000_000  # characters: about what browsers give a site


class StorageError(Exception):
    """Storage is full, or denied."""


class Storage(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def list(self) -> list[str]: ...

    def watch(self, prefix: str) -> Callable[[], dict[str, str | None]]:
        """A function that returns the texts that have changed since its last call, by key.

        Its first call returns every text whose key has the prefix. A removed key has None.
        """


class MirroredStorage:
    def __init__(self, storage: Storage, warn: Callable[[Mishap], None]) -> None:
        self._storage = storage
        self.warn = warn
        self._saved: dict[str, str] = {}  # what storage held when it was last read
        self._waiting: dict[str, str | None] = {}  # changes that it refused; None is a removal
        self._warned = False
        self._changes = storage.watch(PREFIX)
        self._touched: set[str] = set()  # keys that were mirrored since the last call of that
        self._just_read: set[str] | None = None  # see `reading_once`

    @contextmanager
    def reading_once(self) -> Iterator[None]:
        """Within this, `get` asks the browser for each key only once. A write still asks again.

        It is for one action of the loop, which is over before another tab's changes can matter.
        """
        self._just_read = set()
        try:
            yield
        finally:
            self._just_read = None

    @property
    def has_unsaved(self) -> bool:
        """Whether closing the page now would lose a game, or some moves of one."""
        holds_moves = (GAME_KEY, GUEST_KEY)
        return any(text and key.startswith(holds_moves) for key, text in self._waiting.items())

    @property
    def has_waiting(self) -> bool:
        """Whether storage has refused any change that is still to be made."""
        return bool(self._waiting)

    def is_waiting(self, key: str) -> bool:
        """Whether storage has refused the latest change to this key."""
        return key in self._waiting

    def drop_stale(self, key: str) -> None:
        """Remove the older text of a key from storage, if a newer one is waiting for room."""
        if key in self._waiting and key in self._saved:
            with suppress(StorageError):
                self._storage.remove(PREFIX + key)
                self._mirror(key, None)

    @property
    def key_count(self) -> int:
        return len(self._saved)

    @property
    def share_used(self) -> float:
        keys = sum(map(len, self._saved)) + len(PREFIX) * len(self._saved)
        return (keys + sum(map(len, self._saved.values()))) / CAPACITY

    def get(self, key: str) -> str | None:
        if self._just_read is None or key not in self._just_read:
            self._read(key)
        if self._just_read is not None:
            self._just_read.add(key)
        return self._waiting.get(key, self._saved.get(key))

    def put(self, key: str, text: str) -> bool:
        """Store text. Returns whether it reached storage, and is not only in memory."""
        return self._change(key, text)

    def put_if_room(self, key: str, text: str) -> bool:
        """Store text only if storage takes it, and return whether it did.

        Nobody is warned, so this is for what is safe elsewhere.
        """
        try:
            self._storage.put(PREFIX + key, text)
        except StorageError:
            return False
        self._waiting.pop(key, None)
        self._mirror(key, text)
        return True

    def remove(self, key: str) -> None:
        self._change(key, None)

    def texts(self) -> dict[str, str]:
        """Every text by its key, as it was last read or written. See `read_changes`."""
        texts = dict(self._saved)
        for key, text in self._waiting.items():
            if text is None:
                texts.pop(key, None)
            else:
                texts[key] = text
        return texts

    def read_changes(self) -> None:
        """Read whatever another tab, or the browser, has changed."""
        try:
            changes = {key[len(PREFIX) :]: text for key, text in self._changes().items()}
        except StorageError:
            return
        found = {key: text for key, text in changes.items() if text is not None}
        # A text that was changed and then changed back is no change to the watcher.
        doubtful = (self._touched | changes.keys()) - found.keys()
        for key, text in sorted(found.items()):
            if text != self._saved.get(key):
                self._accept(key, text)
        self._touched = set()
        for key in sorted(doubtful):
            self._read(key)

    def refresh(self) -> None:
        """Read what has changed, and retry the changes that storage refused."""
        self.read_changes()
        self._retry_waiting()

    def keep_damaged(self, text: str) -> bool:
        """Keep bytes that cannot be read, so that they can still be exported."""
        return self.put(DAMAGED_KEY + fingerprint(text), text)

    def set_aside(self, key: str) -> None:
        """Move a key's text among the damaged saves, unless there is no room for it there."""
        if (text := self.get(key)) is not None and self.keep_damaged(text):
            self.remove(key)

    def _stored_keys(self) -> list[str]:
        with suppress(StorageError):
            return [key[len(PREFIX) :] for key in self._storage.list() if key.startswith(PREFIX)]
        return []

    def _read(self, key: str) -> None:
        try:
            text = self._storage.get(PREFIX + key)
        except StorageError:
            return
        if text == self._saved.get(key):
            return
        # Another tab deletes one thing at a time. Only a wipe takes several, and leaves none.
        if text is None and len(self._saved) > 1 and not self._stored_keys():
            self._put_everything_back()
        else:
            self._accept(key, text)

    def _accept(self, key: str, text: str | None) -> None:
        self._mirror(key, text)
        # Both tabs have changed it. The other's stands, and a game of ours is kept beside it.
        if (ours := self._waiting.pop(key, None)) and ours != text and key.startswith(GAME_KEY):
            self._waiting[GAME_KEY + fingerprint(ours)] = ours

    def _put_everything_back(self) -> None:
        self._waiting, self._saved = {**self._saved, **self._waiting}, {}
        self._warned = False
        self.warn(Mishap("storage wiped"))
        self._retry_waiting()

    def _change(self, key: str, text: str | None) -> bool:
        self._read(next(iter(self._saved), key))  # after this write, a wipe could not be detected
        self._read(key)
        self._waiting[key] = text
        if written := self._write(key):
            self._retry_waiting()
            if text is not None and not self._waiting:
                self._warned = False
        return written

    def _retry_waiting(self) -> None:
        while self._waiting:
            key = next(iter(self._waiting))
            self._read(key)
            if key in self._waiting and not self._write(key):
                # To the back of the queue, so that one large save cannot hold up the rest.
                self._waiting[key] = self._waiting.pop(key)
                return

    def _write(self, key: str) -> bool:
        text = self._waiting[key]
        try:
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.put(PREFIX + key, text)
        except StorageError:
            if not self._warned:
                self._warned = True
                self.warn(Mishap("storage refused"))
            return False
        self._mirror(key, self._waiting.pop(key))
        return True

    def _mirror(self, key: str, text: str | None) -> None:
        self._touched.add(key)
        if text is None:
            self._saved.pop(key, None)
        else:
            self._saved[key] = text


def fingerprint(text: str) -> str:
    from zlib import adler32, crc32

    content = text.encode(errors="surrogatepass")
    return f"{crc32(content):08x}{adler32(content):08x}"
