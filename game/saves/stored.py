"""A frozen value that is kept under one key of storage."""

from contextlib import suppress
from typing import Generic, TypeVar

from game.core.errors import RecordError
from game.core.reader import read_json
from game.core.record import compact
from game.core.typed_json import from_json, to_json
from game.saves.storage import MirroredStorage

T = TypeVar("T")


def load(storage: MirroredStorage, key: str, kind: type[T]) -> T | None:
    """The stored value, or None if it is missing or damaged."""
    with suppress(RecordError):
        value: T = from_json(kind, read_json(storage.get(key) or ""))
        return value
    return None


def text_of(value: object) -> str:
    return compact(to_json(type(value), value))


class Shared(Generic[T]):
    """A value that every tab reads and writes. Damaged text is set aside before it is replaced."""

    def __init__(self, storage: MirroredStorage, key: str, default: T) -> None:
        self._storage, self._key, self._default = storage, key, default
        self._text: str | None = None
        self._value, self._damaged = default, False

    @property
    def value(self) -> T:
        if (text := self._storage.get(self._key)) != self._text:
            loaded = load(self._storage, self._key, type(self._default))
            self._text, self._value = text, self._default if loaded is None else loaded
            self._damaged = text is not None and loaded is None
        return self._value

    def keep(self, value: T) -> None:
        if value != self.value:
            if self._damaged:
                self._storage.set_aside(self._key)
            self._text, self._value, self._damaged = text_of(value), value, False
            self._storage.put(self._key, self._text)


class Owned(Generic[T]):
    """A value that belongs to the last tab that opened it. Other tabs then write nothing."""

    def __init__(self, storage: MirroredStorage, key: str, value: T) -> None:
        self._storage, self._key = storage, key
        self.released = False  # once it is set, the value is kept in memory alone
        self._write(value)

    @property
    def taken_over(self) -> bool:
        return not self.released and self._storage.get(self._key) != self._text

    def keep(self, value: T) -> None:
        if self.released:
            self.value = value
        elif value != self.value and not self.taken_over:
            self._write(value)

    def _write(self, value: T) -> None:
        self.value, self._text = value, text_of(value)
        self._storage.put(self._key, self._text)
