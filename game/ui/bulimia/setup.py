from collections.abc import Container, Iterable, Sequence
from functools import cache

from htpy import Node, h2, section

from game.bulimia.cast import VOICES
from game.bulimia.state import FULL_GAME, SEAT_COUNTS, SHORT_GAME
from game.ui.app import App
from game.ui.bulimia.editions.choice import EditionChoice
from game.ui.bulimia.editions.edition import InEdition, edition_named
from game.ui.bulimia.settings import EDITIONS, FAMILY
from game.ui.screens.setup import Character, Setup
from game.ui.toolkit.messages import tap
from game.ui.toolkit.widgets import action, switch

PICTURES = ("lightbulb", "envelope", "handshake", "dagger", "crown", "heart", "anger")


class CardSetup(InEdition, Setup):
    game = "bulimia"
    seat_counts = SEAT_COUNTS
    next_modules = (
        "bulimia.bots.talk",
        "bulimia.live",
        "ui.bulimia.new_game",
        "ui.bulimia.hand.screen",
        "ui.bulimia.table.view",
        "ui.bulimia.table.cover",
        "ui.bulimia.table.screen",
        "ui.bulimia.result.screen",
    )

    def __init__(self, app: App) -> None:
        super().__init__(app, seats=6, options={"turns": FULL_GAME})

    def next_pictures(self) -> Iterable[str]:
        return (*(face.picture for face in self.edition.faces.values()), *PICTURES)

    def names(self) -> Sequence[str]:
        return self.edition.names

    def character(self, seat: int, level: str) -> Character:
        label, description = self.edition.wordings[f"{VOICES[seat]}.persona"]
        return Character(self.edition.cast[seat], f"{label}. {description}")

    def stock_names(self) -> Container[str]:
        return _stock_names()

    def portrait(self, seat: int) -> str:
        return self.edition.portrait(seat)

    def toggle_short(self) -> None:
        self.options["turns"] = FULL_GAME if self._short else SHORT_GAME

    def change_edition(self) -> None:
        self.ui.open(EditionChoice(self.ui))

    @property
    def _short(self) -> bool:
        return self.options.get("turns") == SHORT_GAME

    def options_view(self) -> Node:
        line = "House rule: three turns instead of six."
        return [
            section(".panel.switches")[
                h2["Options"], switch("Short game", line, self._short, tap("toggle_short"))
            ],
            not self.ui.settings[FAMILY]
            and action("Change the edition", "shuffle", tap("change_edition")),
        ]


@cache
def _stock_names() -> frozenset[str]:
    """Of both editions, so that one's names do not carry over to the other."""
    editions = map(edition_named, EDITIONS)
    return frozenset(name for edition in editions for name in (*edition.names, *edition.cast))
