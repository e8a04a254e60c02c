"""What screens away from the table may use: saved games, people, and the party."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Protocol

from game.core.mishap import Mishap
from game.party.services import Casting, Services
from game.play.scheduler import Action
from game.saves.games import SavedGames
from game.saves.settings import Settings
from game.saves.storage import MirroredStorage
from game.ui.mishaps import sentence_for
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Screen, Ui

if TYPE_CHECKING:
    from game.party.live_party import LiveParty
    from game.party.own_party import OwnParty

SHARED = "Exported. Check that the file arrived where you sent it."
NOT_SHARED = "The file could not be shared. Nothing is lost: try again."
DOWNLOADING = "Your browser was asked to download the file. Check that it did."


class Navigation(Protocol):
    """The routes that screens cannot import for themselves. `ui/navigator.py` provides them."""

    def show_party(self) -> None:
        """Close every screen, and open the party's table, result or line-up."""

    def show_line_up(self) -> None:
        """Close every screen, and open the party's line-up."""

    def show_members(self) -> None:
        """Open the line-up over whatever is on show."""

    def host_party(self) -> None:
        """Open the party on this phone to other phones."""

    def return_to_phones(self, then: Action | None = None) -> None:
        """Go back to the party of several phones that is stored here."""

    def reopen_hosted_party(self, then: Action) -> None:
        """Go on in any party that this device hosts. One from an earlier evening is ended."""

    def step_out(self) -> None:
        """Close any party of several phones, which stays stored."""

    def follow_link(self, fragment: str) -> None: ...


class App:
    navigation: Navigation  # set by the loop

    def __init__(
        self,
        platform: Platform,
        run: Callable[[Action], None],
        chance_rng: Random,
        bot_rng: Random,
        casting: Callable[[str], Casting],
    ) -> None:
        self.chance_rng = chance_rng  # throws the dice and shuffles the cards
        self.bot_rng = bot_rng  # for bots, ids and invented names
        self.storage = MirroredStorage(platform.storage, partial(self._tell, offer_export=True))
        self.saves = SavedGames(self.storage, lambda: f"{bot_rng.getrandbits(64):016x}")
        self.people = self.saves.people
        settings = Settings(self.storage, self._tell)
        self.ui: Ui = Ui(platform, settings, run)
        self.services = Services(
            self.saves, settings, platform, chance_rng, bot_rng, casting, self._tell, run
        )
        self.linked_party: LiveParty | None = None  # of several phones, while this one is in it
        self._offered_name = ""

    def _tell(self, mishap: Mishap, offer_export: bool = False) -> None:
        self.ui.notify(sentence_for(mishap), offer_export)

    @property
    def party(self) -> "LiveParty":
        return self.linked_party or self.own_party

    @cached_property
    def own_party(self) -> "OwnParty":
        """The party on this phone alone. Home does without its code, for a quick start."""
        from game.party.own_party import OwnParty

        return OwnParty(self.services)

    def offered_name(self, names: Sequence[str]) -> str:
        """A name for someone who has given none: the same one, wherever it is offered."""
        self._offered_name = self._offered_name or self.bot_rng.choice(names)
        return self._offered_name

    def export(self, name: str, text: str, warning: str = "") -> None:
        """Hand the player a file, and show a notice of whether that seems to have worked."""

        def report(handed_over: bool) -> None:
            how = SHARED if self.ui.platform.device().exports_by_share_sheet else DOWNLOADING
            notice = f"{how} {warning}".strip() if handed_over else NOT_SHARED
            self.ui.run(partial(self.ui.notify, notice))

        self.ui.platform.export(name, text, report)


class AppScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
