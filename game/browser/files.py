"""Files and links, in and out."""

from collections.abc import Callable
from typing import Any

from pyscript import document, fetch, when, window
from pyscript.ffi import to_js

from game.browser.dom import after_paint, attempt, navigator, options

NOT_FAILURES = ("AbortError", "InvalidStateError")  # cancelled, or the sheet is already open


class Files:
    def __init__(self) -> None:
        self._last_download: str | None = None
        self._most_bytes = 0
        self._picked: Callable[[bytes | None], None] = lambda _content: None
        self._picker = document.createElement("input")
        self._picker.type, self._picker.hidden = "file", True
        document.body.append(self._picker)  # Safari forgets a picker that is not in the page
        when("change", self._picker)(self._read)

    def export(self, name: str, text: str, then: Callable[[bool], None]) -> None:
        file = window.File.new(to_js([text]), name, options(type="application/json"))
        # In an installed iOS app a download saves nothing, or opens a page with no way back.
        if window.shell.ios and window.shell.installed:
            _open_share_sheet(options(files=[file]), lambda: then(True), lambda: then(False))
            return
        if self._last_download:
            window.URL.revokeObjectURL(self._last_download)
        link = document.createElement("a")
        link.href = self._last_download = window.URL.createObjectURL(file)
        link.download = name
        link.click()
        after_paint(lambda: then(True))

    def pick(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        self._most_bytes, self._picked = most_bytes, then
        self._picker.value = ""
        self._picker.click()

    def _read(self) -> None:
        if self._picker.files.length:
            start = self._picker.files.item(0).slice(0, self._most_bytes)
            read_bytes(start.arrayBuffer(), self._picked)


def read_bytes(promise: Any, then: Callable[[bytes | None], None]) -> None:
    attempt(promise, lambda buffer: then(bytes(buffer.to_bytes())), lambda _: then(None))


def fetch_text(address: str, then: Callable[[str | None], None]) -> None:
    async def read() -> str | None:
        response = await fetch(address)
        return await response.text() if response.ok else None

    attempt(read(), then, lambda _: then(None))


def share(link: str, then: Callable[[str, bool], None], words: str) -> None:
    address = window.URL.new(link, window.location.origin + window.location.pathname).href
    text = f"{words}\n{address}" if words else address

    def copy() -> None:
        if hasattr(navigator, "clipboard"):
            copying = navigator.clipboard.writeText(text)
            attempt(copying, lambda _: then(text, True), lambda _: then(text, False))
        else:
            then(text, False)

    # Given both text and a url, some apps keep only one.
    _open_share_sheet(options(text=text) if words else options(url=address), lambda: None, copy)


def _open_share_sheet(what: Any, shared: Callable[[], None], failed: Callable[[], None]) -> None:
    """Open the system's share sheet. If the player cancels, neither callback is called."""

    def refused(refusal: str) -> None:
        if refusal not in NOT_FAILURES:
            failed()

    if hasattr(navigator, "share"):
        attempt(navigator.share(what), lambda _: shared(), refused)
    else:
        failed()
