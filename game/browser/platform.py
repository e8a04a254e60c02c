"""The app's `Platform`, in a browser."""

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING, Any

from pyscript import window
from pyscript.ffi import create_proxy

from game.browser import files, sound, timers
from game.browser.dom import attempt, navigator
from game.browser.history import History
from game.browser.painter import Painter
from game.browser.storage import LocalStorage
from game.ui.toolkit.platform import Device, Frame

if TYPE_CHECKING:
    from game.remote.network import Network

MS_A_MINUTE = 60_000
LARGE_DISPLAY = "(min-width: 1200px) and (min-height: 600px)"  # a laptop or a television


class BrowserPlatform:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.history = History()
        self._painter = Painter()
        self._speaker = sound.Speaker()
        self._files = files.Files()
        self._still = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._large = window.matchMedia(LARGE_DISPLAY)
        self._asked_to_keep = False

    def device(self) -> Device:
        shell = window.shell
        return Device(
            reduced_motion=self._still.matches,
            can_vibrate=hasattr(navigator, "vibrate"),
            can_stay_awake=shell.canStayAwake,
            offline=shell.offline,
            update_ready=shell.updateReady,
            can_install=shell.canInstall,
            installed=shell.installed,
            ios=shell.ios,
            has_relays=bool(shell.relays),
            large_display=self._large.matches,
        )

    def paint(self, frame: Frame) -> None:
        self.history.set_past_home(frame.depth > 0)
        self._painter.paint(frame)

    def lay_out(self, html: str) -> None:
        window.shell.layOut(str(html))

    def stopwatch(self) -> float:
        return perf_counter()

    def schedule(self, milliseconds: float, then: Callable[[], None]) -> Callable[[], None]:
        return timers.schedule(milliseconds, then, "app")

    def now(self) -> str:
        date = window.Date
        local = date.new(date.now() - date.new().getTimezoneOffset() * MS_A_MINUTE)
        return str(local.toISOString()).removesuffix("Z")

    def epoch_ms(self) -> float:
        return float(window.Date.now())

    def scan(self, video_id: str, then: Callable[[str | None], None]) -> None:
        def failed(_refusal: str) -> None:
            seen.destroy()
            then(None)

        seen: Any = create_proxy(then)
        attempt(window.shell.scan(video_id, seen), lambda _: seen.destroy(), failed)

    def sound(self, cue: str) -> None:
        self._speaker.play(cue)

    def vibrate(self, cue: str) -> None:
        sound.vibrate(cue)

    def fetch(self, name: str, then: Callable[[bytes | None], None]) -> None:
        files.read_bytes(window.shell.fetchData(name), then)

    def fetch_text(self, address: str, then: Callable[[str | None], None]) -> None:
        files.fetch_text(address, then)

    def load_network(self, then: Callable[["Network | None"], None]) -> None:
        def loaded(library: Any) -> None:
            from game.browser.network import BrowserNetwork

            then(BrowserNetwork(library))

        attempt(window.shell.loadPhones(), loaded, lambda _: then(None))

    def export(self, name: str, text: str, then: Callable[[bool], None]) -> None:
        self._files.export(name, text, then)

    def pick_file(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        self._files.pick(most_bytes, then)

    def share(self, link: str, then: Callable[[str, bool], None], words: str = "") -> None:
        files.share(link, then, words)

    def apply_update(self) -> None:
        window.shell.applyUpdate()

    def install(self) -> None:
        window.shell.install()

    def keep_storage(self) -> None:
        # Once a visit: Firefox puts the question to the player.
        if not self._asked_to_keep and hasattr(getattr(navigator, "storage", None), "persist"):
            self._asked_to_keep = True
            attempt(navigator.storage.persist())

    def report(self, error: Exception) -> None:
        from traceback import format_exception

        window.console.error("".join(format_exception(error)))
