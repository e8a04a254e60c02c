"""Keeps the display on during play. The browser drops the lock whenever the page is hidden."""

from typing import Any

from game.browser.dom import attempt, navigator


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None

    def hold(self, wanted: bool) -> None:
        if wanted == self._wanted or not hasattr(navigator, "wakeLock"):
            return
        self._wanted = wanted
        if wanted:
            self._ask()
        else:
            self._keep(None)

    def tapped(self) -> None:
        """Ask again if no lock is held: WebKit refuses a page's first unless a gesture asks."""
        if self._wanted and (self._lock is None or self._lock.released):
            self._ask()

    def _ask(self) -> None:
        attempt(navigator.wakeLock.request("screen"), self._keep)

    def _keep(self, lock: Any) -> None:
        if self._lock:
            attempt(self._lock.release())
        self._lock = lock
        if lock and not self._wanted:
            self._keep(None)
