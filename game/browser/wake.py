"""Keeps the display on during play. The browser drops the lock whenever the page is hidden."""

from typing import Any

from js import navigator

from game.browser.dom import attempt


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted == self._wanted or not hasattr(navigator, "wakeLock"):
            return
        self._wanted = wanted
        if wanted:
            attempt(navigator.wakeLock.request("screen"), self._granted)
        else:
            self._granted(None)

    def _granted(self, lock: Any) -> None:
        if self._lock:
            attempt(self._lock.release())
        self._lock = lock
        if lock and not self._wanted:
            self._granted(None)
