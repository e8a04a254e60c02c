"""The dice game's screens. Each is imported when it is first opened, to keep the start short."""

from typing import Any

from game.core.match import Match
from game.play.seat import AnySeat, Seats
from game.ui.app import App
from game.ui.game_records import GameRecords
from game.ui.game_setup import GameSetup
from game.ui.games import GameScreens, Link, Tile
from game.ui.gutbuster.options import COACH
from game.ui.gutbuster.progress import merged_settings
from game.ui.gutbuster.solo.today import daily_links
from game.ui.table.screen import Ending, Exits, Table
from game.ui.toolkit.preferences import Switch
from game.ui.toolkit.screen import Screen, Ui

TILE = Tile(
    "Gut Buster!",
    "Push your luck at the county fair.",
    "Dice · 1–4 players · 10 min",
    "logo-dice",
    "fair",
    "dice",
)
CREDIT = (
    "Gut Buster! comes from printed rules that name no author. Its solver is checked against "
    "Neller and Presser’s Pig (2004)."
)


def _setup(app: App) -> GameSetup:
    from game.ui.gutbuster.setup import DiceSetup

    return DiceSetup(app)


def _rules(ui: Ui) -> Screen:
    from game.ui.gutbuster.rules_page import DiceRules

    return DiceRules(ui)


def _table(app: App, seats: Seats[AnySeat], exits: Exits) -> Table[Any]:
    from game.ui.gutbuster.bests import best_so_far
    from game.ui.gutbuster.table.screen import DiceTable

    match = app.party.match
    find_best = best_so_far(app.saves, match) if match and match.state.unopposed else None
    return DiceTable(app.ui, seats, exits, find_best)


def _result(app: App, match: Match[Any, Any]) -> Ending:
    from game.ui.gutbuster.result.screen import DiceResult

    return DiceResult(app, match)


def _replay(app: App, match: Match[Any, Any]) -> Screen:
    from game.ui.gutbuster.review.screen import DiceReview

    return DiceReview(app, match)


def _records(app: App) -> GameRecords:
    from game.ui.gutbuster.records import DiceRecords

    return DiceRecords(app)


def _daily(app: App, text: str) -> Screen:
    from game.ui.gutbuster.solo.daily import Daily

    return Daily(app, text)


def _challenge(app: App, text: str) -> Screen:
    from game.ui.gutbuster.solo.challenge import Challenge

    return Challenge(app, text)


def _puzzles(app: App, text: str) -> Screen:
    from game.ui.gutbuster.solo.puzzles import Puzzles

    return Puzzles(app, text)


SCREENS = GameScreens(
    tile=lambda _: TILE,
    setup=_setup,
    rules=_rules,
    table=_table,
    result=_result,
    replay=_replay,
    records=_records,
    credit=lambda _: CREDIT,
    menu_row=lambda _: Switch(
        COACH, "Dice coach", "Shows the odds and the best move. Whoever uses it is marked."
    ),
    merged_settings=merged_settings,
    tile_links=lambda app: (*daily_links(app), Link("puzzles", "Puzzles")),
    links={"daily": _daily, "challenge": _challenge, "puzzles": _puzzles},
)
