"""The card game's part of the set-up screen."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node

from game.bulimia.cast import VOICES, character_of, in_role
from game.bulimia.state import FULL_GAME, SHORT_GAME
from game.core.bots import Work
from game.core.record import Record
from game.core.rules import Options
from game.party.commands import SetOption
from game.party.line_up import LineUp
from game.ui.bulimia.editions.chosen import edition_for
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.editions.note import note_panel
from game.ui.bulimia.settings import ORIGINAL, chosen_edition
from game.ui.game_setup import GameSetup, Sends
from game.ui.toolkit.screen import load_ahead
from game.ui.toolkit.widgets import switch

MODULES = (
    *("bulimia.bots.talk", "bulimia.live", "ui.bulimia.hand.screen"),
    *("ui.bulimia.table.reveal", "ui.bulimia.table.screen", "ui.bulimia.result.screen"),
)
PICTURES = ("lightbulb", "envelope", "handshake", "dagger", "crown", "heart", "anger", "done")


class CardSetup(GameSetup):
    @property
    def _edition(self) -> Edition:
        return edition_for(self.app.ui.settings)

    def bot_name(self, avatar: int, level: str) -> str:
        return self._edition.cast[avatar]

    def prepared(self, record: Record) -> Record:
        """The record with a character for each seat that has none."""
        players = (
            player
            if character_of(player)
            else in_role(player, VOICES[avatar], player.game_fields.get("regard", []))
            for player, avatar in zip(record.players, record.avatars, strict=True)
        )
        return replace(record, players=tuple(players))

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
        return "Short game" if _is_short(options) else "Six turns"

    def options_view(self, line_up: LineUp, sends: Sends) -> Node:
        is_short = _is_short(line_up.options)
        toggle = sends(SetOption("turns", FULL_GAME if is_short else SHORT_GAME), "toggle", "turns")
        return switch("Short game", "Three turns instead of six.", is_short, toggle)

    def screen_note(self) -> Node:
        return chosen_edition(self.app.ui.settings) == ORIGINAL and note_panel()

    def preload(self) -> Work[None]:
        cards = (face.picture for face in self._edition.faces.values())
        return load_ahead(self.app.ui.platform, MODULES, (*cards, *PICTURES))


def _is_short(options: Options) -> bool:
    return options.get("turns") == SHORT_GAME
