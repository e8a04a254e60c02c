"""All that the app needs from outside. `game.browser` provides it, and so do the tests."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.play.scheduler import Clock
from game.saves.storage import Storage

if TYPE_CHECKING:
    from game.remote.network import Network


class Frame(NamedTuple):
    html: str
    scene: str  # when it changes, focus and scrolling start afresh
    opener: str | None  # on coming back, the message of the control that led away
    speech: str  # for the live region
    depth: int  # how many times Back can be pressed inside the app
    theme: str
    awake: bool
    sound: bool  # is on, so any tap must start it
    to_show: str | None = None  # the id of an element to scroll to
    alert: str = ""  # goes before the tab's title


class Device(NamedTuple):
    reduced_motion: bool = False
    can_vibrate: bool = False
    can_stay_awake: bool = True
    offline: bool = False  # everything is cached
    update_ready: bool = False
    can_install: bool = False
    installed: bool = False
    ios: bool = False
    has_relays: bool = False  # so that people can play on their own phones
    large_display: bool = False  # a laptop or a television

    @property
    def exports_by_share_sheet(self) -> bool:
        """Any other device downloads its files."""
        return self.ios and self.installed


class Platform(Clock, Protocol):
    @property
    def storage(self) -> Storage: ...

    def device(self) -> Device: ...
    def paint(self, frame: Frame) -> None: ...
    def sound(self, cue: str) -> None: ...
    def vibrate(self, cue: str) -> None: ...
    def apply_update(self) -> None: ...
    def install(self) -> None: ...
    def keep_storage(self) -> None: ...
    def report(self, error: Exception) -> None: ...

    def lay_out(self, html: str) -> None:
        """Lay some HTML out where it cannot be seen, so that it is quicker the next time."""

    def now(self) -> str:
        """The local date and time, in ISO 8601."""

    def epoch_ms(self) -> float:
        """Milliseconds since 1970."""

    def scan(self, video_id: str, then: Callable[[str | None], None]) -> None:
        """Show the camera in that element, for as long as it is in the page.

        `then` gets the text of each QR code in view, or None if there is no camera to use.
        """

    def fetch_text(self, address: str, then: Callable[[str | None], None]) -> None:
        """Get a text file of the site; None if that failed."""

    def load_network(self, then: Callable[["Network | None"], None]) -> None:
        """Fetch what a party of several phones needs, which dials nothing; None if that failed."""

    def export(self, name: str, text: str, then: Callable[[bool], None]) -> None:
        """Hand over a file, and tell `then` whether that worked, unless the player cancels.

        That is no proof of a saved file: no browser tells a page what became of a download.
        """

    def pick_file(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        """Let the player choose a file, and read its start; None if that failed."""

    def share(self, link: str, then: Callable[[str, bool], None], words: str = "") -> None:
        """Share an address, whole or relative to this page's, under any words.

        If that fails, `then` gets the whole text and whether it is copied. If the player cancels,
        nothing happens.
        """
