"""The app's `Storage` on localStorage. That is synchronous, so a move is saved before it shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.saves.storage import StorageError


@contextmanager
def _local_storage() -> Iterator[Any]:
    try:
        # Where storage is denied, even asking for it throws; some browsers give null instead.
        if not hasattr(storage := window.localStorage, "getItem"):
            raise StorageError
        yield storage
    except (JsException, AttributeError) as error:
        raise StorageError from error


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _local_storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str) -> None:
        with _local_storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _local_storage() as storage:
            storage.removeItem(key)

    def list(self) -> list[str]:
        with _local_storage() as storage:
            return list(window.Object.keys(storage))

    def watch(self, prefix: str) -> Callable[[], dict[str, str | None]]:
        compare = window.shell.watchStorage(prefix)

        def changes() -> dict[str, str | None]:
            with _local_storage():
                return dict(compare().to_py())

        return changes
