"""The latest turn's sheet, script and awards, cached because each reads every earlier turn."""

from dataclasses import replace
from functools import lru_cache

from game.bulimia.view import Board
from game.play.seat import Players
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.press.awards import Award
from game.ui.bulimia.press.printer import Phrasebook
from game.ui.bulimia.press.sheet import Sheet
from game.ui.bulimia.table.script import Script, script


def latest_sheet(edition: Edition, names: tuple[str, ...], board: Board) -> Sheet:
    return _sheet(edition, names, replace(board, actors=()))


@lru_cache(1)
def _sheet(edition: Edition, names: tuple[str, ...], board: Board) -> Sheet:
    return edition.gazette(names).sheets(board)[-1]


@lru_cache(1)
def latest_awards(edition: Edition, names: tuple[str, ...], board: Board) -> tuple[Award, ...]:
    return edition.gazette(names).awards(board)


@lru_cache(1)
def latest_script(edition: Edition, players: Players, board: Board) -> Script:
    return script(board, players.bots, Phrasebook(edition.wordings, players.names, {}))
