"""A screen, and all that any screen may ask for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, NamedTuple

from htpy import Node

from game.core.bots import Work
from game.core.record import Record
from game.play.scheduler import Action, Job, Timer
from game.saves.settings import Settings
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.preferences import SOUND, TIPS_SEEN, VIBRATION
from game.ui.toolkit.widgets import picture


class Notice(NamedTuple):
    text: str
    offer_export: bool  # such a notice stays until it is dismissed; others go at the next tap
    hides: "Notice | None" = None  # one that stays, and comes back when this one goes


class Ui:
    """The stack of open screens, and what is waiting to be said. It holds no game."""

    def __init__(self, platform: Platform, settings: Settings, run: Callable[[Action], None]):
        self.platform = platform
        self.settings = settings
        self.run = run  # for a callback from the platform: carries an action out, and paints
        self.screens: list[Screen] = []
        self.notice: Notice | None = None
        self.speech: list[str] = []
        self.to_show: str | None = None

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)
        screen.resume()

    def close(self, screen: "Screen") -> None:
        """Close a screen and all above it. Home always stays."""
        del self.screens[max(self.screens.index(screen), 1) :]
        self.top.resume()

    def close_all(self) -> None:
        """Close every screen but Home, which is not resumed: the caller will open another."""
        del self.screens[1:]

    def go_home(self) -> None:
        self.close(self.screens[0])

    def hide_secrets(self) -> None:
        """Close the first private screen, and all above it."""
        if secret := next((screen for screen in self.screens if screen.private), None):
            self.close(secret)

    def say(self, *lines: str) -> None:
        """Queue lines for screen readers."""
        self.speech += lines

    def bring_into_view(self, element_id: str) -> None:
        """Scroll to an element at the next paint, for a tap whose result may be off screen."""
        self.to_show = element_id

    def cue(self, name: str) -> None:
        """Play a sound and a vibration, if the settings allow them."""
        if self.settings[SOUND]:
            self.platform.sound(name)
        if self.settings[VIBRATION]:
            self.platform.vibrate(name)

    def notify(self, text: str, offer_export: bool = False) -> None:
        staying = self.notice and (self.notice if self.notice.offer_export else self.notice.hides)
        self.notice = Notice(text, offer_export, None if offer_export else staying)


class Screen(ABC):
    """One screen and its state. Its methods are its messages, and `view` draws it."""

    dialog = False  # drawn over the screen below
    private = False  # closed as soon as the page is hidden or loses focus
    keeps_awake = False  # stops the display from sleeping
    shows_sign = True  # the party's `Sign`; False if the screen says the same itself
    bookmark: str | None = None  # where the app reopens
    record: Record | None = None  # the finished game to export if this screen fails
    key_lists: tuple[str, ...] = ()  # those of `screens/keys.json` that "?" shows

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.opener: str | None = None

    @abstractmethod
    def view(self) -> Node: ...

    @property
    def skin(self) -> str:
        return "home"

    @property
    def scene(self) -> str:
        """A name for what is on show, for a screen with several. A change resets the focus."""
        return ""

    @property
    def tap_context(self) -> object:
        """A value that changes whenever the same button comes to mean something else."""
        return self

    @property
    def pauses_match(self) -> bool:
        return True

    def resume(self) -> None:  # noqa: B027
        """Called when the screen comes to the top, or another tab changes what is saved."""

    def before_paint(self) -> None:  # noqa: B027
        """Catch up with any seat's update. It is called whether or not the screen is on top."""

    def timer(self) -> Timer | None:
        return None

    def job(self) -> Job[Any] | None:
        return None

    def back(self) -> None:
        self.ui.close(self)

    def tip_is_due(self, name: str) -> bool:
        return name not in self.ui.settings[TIPS_SEEN]

    def dismiss_tip(self, name: str) -> None:
        if self.tip_is_due(name):
            self.ui.settings[TIPS_SEEN] = [*self.ui.settings[TIPS_SEEN], name]

    def dismiss_notice(self) -> None:
        self.ui.notice = self.ui.notice and self.ui.notice.hides


class Preloading(Screen):
    """A screen that loads the next screens' code and pictures while the player reads it."""

    _preloaded = False

    @abstractmethod
    def preload(self) -> Work[None]: ...

    def job(self) -> Job[Any] | None:
        return None if self._preloaded else Job("preload", self.preload, self._note_preloaded)

    def _note_preloaded(self, _result: None) -> None:
        self._preloaded = True


def load_ahead(
    platform: Platform, modules: Iterable[str], pictures: Iterable[str] = ()
) -> Work[None]:
    """Import these modules of `game`, and then fetch these pictures, with a pause after each."""
    for module in modules:
        import_module(f"game.{module}")
        yield
    for name in pictures:
        platform.lay_out(picture(name))
        yield
