"""What screens away from the table may use: saved games, and the match that is open."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.core.bots import finish
from game.play.live_match import LiveMatch
from game.play.scheduler import Action
from game.saves.games import SavedGames
from game.saves.settings import Settings
from game.saves.storage import MirroredStorage
from game.ui.toolkit.platform import Platform
from game.ui.toolkit.screen import Screen, Ui

SHARED = "Exported. Check that the file arrived where you sent it."
NOT_SHARED = "The file could not be shared. Nothing is lost: try again."
DOWNLOADING = "Your browser was asked to download the file. Check that it did."
HOLDS_SECRETS = "The file holds every secret of any unfinished game."


class App:
    def __init__(
        self, platform: Platform, run: Callable[[Action], None], chance_rng: Random, bot_rng: Random
    ) -> None:
        self.chance_rng = chance_rng  # throws the dice and shuffles the cards
        self.bot_rng = bot_rng  # for bots, ids and invented names
        self.storage = MirroredStorage(platform.storage, lambda text: self.ui.notify(text, True))
        self.saves = SavedGames(self.storage)
        self.ui: Ui = Ui(platform, Settings(self.storage, lambda text: self.ui.notify(text)), run)
        self.live: LiveMatch | None = None

    def export(self, name: str, text: str, warning: str = "") -> None:
        """Hand the player a file, and say as much as is known of what became of it."""

        def report(handed_over: bool) -> None:
            how = SHARED if self.ui.platform.device().exports_by_share_sheet else DOWNLOADING
            notice = f"{how} {warning}".strip() if handed_over else NOT_SHARED
            self.ui.run(partial(self.ui.notify, notice))

        self.ui.platform.export(name, text, report)

    def export_everything(self) -> None:
        from game.saves.backup import pack

        name = f"second-helpings-{self.ui.platform.now()[:10]}.json"
        text = pack(self.saves, finish(self.saves.survey()), self.ui.settings.chosen())
        self.export(name, text, HOLDS_SECRETS)


class AppScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.ui)
        self.app = app
