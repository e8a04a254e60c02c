"""Sending one game out of the app, as a file or a link."""

from htpy import Node, p, textarea

from game.catalog import rules_of
from game.core.errors import RecordError
from game.core.record import Record, compact
from game.saves import link
from game.saves.settings import Settings
from game.ui.app import App
from game.ui.games import locks
from game.ui.toolkit.names import unmarked
from game.ui.toolkit.screen import Screen, Ui
from game.ui.toolkit.widgets import dialog_title

HOLDS_SECRETS = (
    "This game is unfinished, and the file holds all of its secrets, every hand included."
)


def download(app: App, record: Record) -> None:
    name = f"second-helpings-game-{app.ui.platform.now()[:10]}.json"
    app.export(name, compact(record.to_json()) + "\n")


def link_to(fragment: str, settings: Settings, page: str = "") -> str:
    """A link for someone else. It switches on each lock that is on here, such as `?family`."""
    query = "&".join(name for name, lock in locks().items() if settings[lock.switch.setting])
    return f"{page}?{query}{fragment}" if query else page + fragment


def share_replay(ui: Ui, record: Record) -> None:
    about = "The whole game is inside the link. Whoever opens it can step through every move."
    try:
        share(ui, link.LINK_PREFIX + link.pack(rules_of(record.game).anonymised(record)), about)
    except RecordError as error:
        ui.notify(f"This game does not fit in a link: {error.cause}. Export it instead.")


def share(ui: Ui, fragment: str, about: str, words: str = "") -> None:
    """Share a link, or show it in a dialog where there is no share sheet.

    `about` explains it in that dialog, and `words` are sent above it.
    """

    def not_shared(text: str, copied: bool) -> None:
        ui.run(lambda: ui.open(SharedLink(ui, about, text, copied)))

    ui.platform.share(link_to(fragment, ui.settings), not_shared, unmarked(words))


class SharedLink(Screen):
    dialog = True

    def __init__(self, ui: Ui, about: str, text: str, copied: bool) -> None:
        super().__init__(ui)
        self.about, self.text, self.copied = about, text, copied

    def view(self) -> Node:
        rows, what = 3 + self.text.count("\n"), "message" if "\n" in self.text else "link"
        return [
            dialog_title(f"{what.capitalize()} copied" if self.copied else f"Copy this {what}"),
            p[self.about],
            textarea(".field", readonly=True, rows=rows, aria_label=f"The {what}")[self.text],
        ]
