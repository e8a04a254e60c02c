"""Gives a new game its characters, and a rota of stories that follows on from the last game's."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from game.bulimia.cast import VOICES, character_of, in_role
from game.bulimia.view import board_of
from game.core.errors import RecordError
from game.core.record import Record
from game.saves.settings import Setting
from game.ui.app import App
from game.ui.bulimia.editions.chosen import edition_for
from game.ui.bulimia.press import rota

# The id and the rota of the last card game that began on this device.
LAST_ROTA = Setting[list[str]](
    "last_rota", [], lambda value: type(value) is list and list(map(type, value)) == [str, str]
)


def prepared(app: App, record: Record) -> Record:
    """The record with a character for each seat, and a rota."""
    last = app.ui.settings[LAST_ROTA]
    digits = _next_rota(app, record.game, *last) if last else rota.first(Random(record.id))
    app.ui.settings[LAST_ROTA] = [record.id, digits]
    players = (
        player
        if character_of(player)
        else in_role(player, VOICES[avatar], player.game_fields.get("regard", []))
        for player, avatar in zip(record.players, record.avatars, strict=True)
    )
    return replace(record, players=tuple(players), game_fields={"rota": digits})


def _next_rota(app: App, game: str, last_id: str, digits: str) -> str:
    """The rota that follows the one in the last game."""
    edition = edition_for(app.ui.settings)
    with suppress(RecordError):
        if (saved := app.saves.open(last_id)) and saved.match.record.game == game:
            gazette = edition.gazette(saved.match.record.names)
            return gazette.next_rota(board_of(saved.match.state, saved.match.record))
    # The game is gone. Most kinds of story come up about once in a game.
    return rota.after(digits, dict.fromkeys(rota.STEMS, 1), edition.wordings)
