"""What screens away from the table may use: saved games, people, and the party."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Protocol

from game.party.local_party import LocalParty
from game.party.party import Party
from game.party.services import Services, SetupRules
from game.play.scheduler import Action
from game.saves.games import SavedGames
from game.saves.settings import Settings
from game.saves.storage import MirroredStorage
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Screen, Ui

SHARED = "Exported. Check that the file arrived where you sent it."
NOT_SHARED = "The file could not be shared. Nothing is lost: try again."
DOWNLOADING = "Your browser was asked to download the file. Check that it did."


class Navigation(Protocol):
    """The routes that screens cannot import for themselves. `ui/navigator.py` provides them."""

    def show_party(self) -> None:
        """Close every screen, and open the one that the party is due to show."""

    def host_party(self) -> None:
        """Open the party on this phone to other phones."""

    def return_to_phones(self) -> None:
        """Go back to the party of several phones that is stored here."""

    def follow_link(self, fragment: str) -> None: ...


class App:
    navigation: Navigation  # set by the loop

    def __init__(
        self,
        platform: Platform,
        run: Callable[[Action], None],
        chance_rng: Random,
        bot_rng: Random,
        setup_rules: Callable[[str], SetupRules],
    ) -> None:
        self.chance_rng = chance_rng  # throws the dice and shuffles the cards
        self.bot_rng = bot_rng  # for bots, ids and invented names
        self.storage = MirroredStorage(platform.storage, lambda text: self.ui.notify(text, True))
        self.saves = SavedGames(self.storage, lambda: f"{bot_rng.getrandbits(64):016x}")
        self.people = self.saves.people
        settings = Settings(self.storage, lambda text: self.ui.notify(text))
        self.ui: Ui = Ui(platform, settings, run)
        self.services = Services(
            self.saves, settings, platform, chance_rng, bot_rng, setup_rules, self.ui.notify, run
        )
        self.party: Party = LocalParty(self.services)
        self._offered_name = ""

    def set_party(self, party: Party) -> None:
        self.party.close()
        self.party = party

    def switch_to_one_phone(self) -> LocalParty:
        """Close any party of several phones, which stays stored. Returns this phone's own."""
        if self.party.several_devices:
            self.set_party(LocalParty(self.services))
        assert isinstance(self.party, LocalParty)
        return self.party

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
