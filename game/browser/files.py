"""Files and links, in and out."""

from collections.abc import Callable
from typing import Any

from js import URL, Blob, document, navigator, window
from pyodide.ffi import to_js

from game.browser.dom import attempt, on, options


class Files:
    def __init__(self) -> None:
        self._last_download: str | None = None
        self._most_bytes = 0
        self._picked: Callable[[bytes | None], None] = lambda _content: None
        self._picker = document.createElement("input")
        self._picker.type, self._picker.hidden = "file", True
        document.body.append(self._picker)  # Safari forgets a picker that is not in the page
        on(self._picker, "change", self._read)

    def download(self, name: str, text: str) -> None:
        if self._last_download:
            URL.revokeObjectURL(self._last_download)
        link = document.createElement("a")
        blob = Blob.new(to_js([text]), options(type="application/json"))
        link.href = self._last_download = URL.createObjectURL(blob)
        link.download = name
        link.click()

    def pick(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        self._most_bytes, self._picked = most_bytes, then
        self._picker.value = ""
        self._picker.click()

    def _read(self, _event: Any) -> None:
        if self._picker.files.length:
            start = self._picker.files.item(0).slice(0, self._most_bytes)
            attempt(start.arrayBuffer(), lambda buffer: self._picked(as_bytes(buffer)))


def as_bytes(buffer: Any) -> bytes | None:
    return None if buffer is None else bytes(buffer.to_bytes())


def share(fragment: str, then: Callable[[str, bool], None]) -> None:
    address = window.location.origin + window.location.pathname + fragment

    def copy() -> None:
        if hasattr(navigator, "clipboard"):
            attempt(navigator.clipboard.writeText(address), lambda done: then(address, bool(done)))
        else:
            then(address, False)

    if hasattr(navigator, "share"):
        attempt(navigator.share(options(url=address)), lambda done: None if done else copy())
    else:
        copy()
