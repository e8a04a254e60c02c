"""The card game's part of the set-up screen."""

from collections.abc import Sequence
from functools import partial

from htpy import Node, section

from game.bulimia.cast import VOICES
from game.bulimia.state import FULL_GAME, SEAT_COUNTS, SHORT_GAME
from game.core.bots import Work
from game.party.party import Lobby
from game.party.services import Options, SetupRules
from game.ui.bulimia.editions.chosen import edition_for
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.new_game import prepared
from game.ui.bulimia.preload import import_table
from game.ui.bulimia.settings import FAMILY
from game.ui.game_setup import GameSetup
from game.ui.toolkit.messages import tap
from game.ui.toolkit.screen import preload_pictures
from game.ui.toolkit.widgets import action, switch

PICTURES = ("lightbulb", "envelope", "handshake", "dagger", "crown", "heart", "anger")


class CardSetup(GameSetup):
    @property
    def _edition(self) -> Edition:
        return edition_for(self.app.ui.settings)

    @property
    def rules(self) -> SetupRules:
        return SetupRules(
            SEAT_COUNTS,
            seats_for_one=max(SEAT_COUNTS),
            options={"turns": FULL_GAME},
            bot_name=lambda avatar, _level: self._edition.cast[avatar],
            prepared=partial(prepared, self.app),
        )

    @property
    def skin(self) -> str:
        return self._edition.skin

    @property
    def names(self) -> Sequence[str]:
        return self._edition.names

    def portrait(self, avatar: int) -> str:
        return self._edition.portrait(avatar)

    def biography(self, avatar: int, level: str) -> str:
        return ". ".join(self._edition.wordings[f"{VOICES[avatar]}.persona"])

    def describe(self, options: Options) -> str:
        return (
            "the short game, of three turns"
            if _is_short(options)
            else "the full game, of six turns"
        )

    def toggled(self, options: Options, name: str) -> Options:
        return {name: FULL_GAME if _is_short(options) else SHORT_GAME}

    def length_view(self, lobby: Lobby) -> Node:
        line = "Three turns instead of six."
        short = switch("Short game", line, _is_short(lobby.options), tap("toggle", "turns"))
        return section(".panel.switches.slim", aria_label="Options")[short]

    def options_view(self, lobby: Lobby, unfolded: bool) -> Node:
        settings = self.app.ui.settings
        may_change = not (settings[FAMILY] or settings.of_host)
        return may_change and action("Change the edition", "shuffle", tap("show_page"))

    def preload(self) -> Work[None]:
        yield from import_table()
        cards = (face.picture for face in self._edition.faces.values())
        yield from preload_pictures(self.app.ui.platform, (*cards, *PICTURES))


def _is_short(options: Options) -> bool:
    return options.get("turns") == SHORT_GAME
