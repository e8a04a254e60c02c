"""The card game's screens. Each is imported when it is first opened, to keep the start short."""

from typing import Any

from game.core.match import Match
from game.play.scheduler import Action
from game.play.seat import AnySeat, Seats
from game.saves.settings import Settings
from game.ui.app import App
from game.ui.bulimia.settings import (
    EDITION,
    EDITIONS,
    FAMILY,
    HOT_AIR,
    ORIGINAL,
    chosen_edition,
    family_notice,
    merged_settings,
    shared_settings,
)
from game.ui.game_records import GameRecords
from game.ui.game_setup import GameSetup
from game.ui.games import GameScreens, Lock, Page, Tile
from game.ui.table.screen import Ending, Exits, Table
from game.ui.toolkit.preferences import Switch
from game.ui.toolkit.screen import Screen, Ui

TITLES = {
    None: ("Hot Air or Bulimia", "Pass secret cards. End nearest 120 to win."),
    ORIGINAL: ("Bulimia", "A 1998 satire. Pass secret cards, and end nearest 120."),
    HOT_AIR: ("Hot Air", "Push balloons with secret cards. End nearest 120 to win."),
}
CREDIT = (
    "Bulimia was designed by Richard Smith in 1998. Hot Air is the same game with our own words "
    "and pictures."
)
FAMILY_CREDIT = "Hot Air is a 1998 design by Richard Smith, with our own words and pictures."
FAMILY_LOCK = Lock(
    Switch(FAMILY, "Family setting", "Keeps every screen fit for children."),
    "This is for a grown-up to decide. Without it, not all of the app is meant for children.",
    family_notice,
)


def _choice(ui: Ui, then: Action = lambda: None) -> Screen:
    from game.ui.bulimia.editions.choice import EditionChoice

    return EditionChoice(ui, then)


def _note(ui: Ui) -> Screen:
    from game.ui.bulimia.editions.note import ContentNote

    return ContentNote(ui)


def _setup(app: App) -> GameSetup:
    from game.ui.bulimia.setup import CardSetup

    return CardSetup(app)


def _rules_page(ui: Ui) -> Screen:
    from game.ui.bulimia.rules_page import CardRules

    return CardRules(ui)


def _table(app: App, seats: Seats[AnySeat], exits: Exits) -> Table[Any]:
    from game.ui.bulimia.table.screen import CardTable

    return CardTable(app.ui, seats, exits)


def _result(app: App, match: Match[Any, Any]) -> Ending:
    from game.ui.bulimia.result.screen import CardResult

    return CardResult(app, match)


def _replay(app: App, match: Match[Any, Any]) -> Screen:
    from game.ui.bulimia.review import CardReview

    return CardReview(app, match)


def _records(app: App) -> GameRecords:
    from game.ui.bulimia.records import CardRecords

    return CardRecords(app)


CHOICE_PAGE = Page("Change the card game’s edition", "shuffle", _choice)
NOTE_PAGE = Page("Content note and support", "info", _note)


def _tile(settings: Settings) -> Tile:
    """The home screen's tile, which is plain on purpose: a child may have come for the dice."""
    return Tile(
        *TITLES[chosen_edition(settings)],
        "Cards · 5–6 seats, bots welcome",
        "logo-cards",
        "plain",
        "cards",
    )


def _preface(ui: Ui, then: Action) -> Screen | None:
    return _choice(ui, then) if chosen_edition(ui.settings) is None else None


SCREENS = GameScreens(
    tile=_tile,
    setup=_setup,
    rules=lambda ui: _preface(ui, lambda: ui.open(_rules_page(ui))) or _rules_page(ui),
    table=_table,
    result=_result,
    replay=_replay,
    records=_records,
    credit=lambda settings: FAMILY_CREDIT if settings[FAMILY] else CREDIT,
    preface=_preface,
    settings_page=lambda settings: None if settings[FAMILY] else CHOICE_PAGE,
    menu_row=lambda settings: NOTE_PAGE if chosen_edition(settings) == ORIGINAL else None,
    locks=(FAMILY_LOCK,),
    shared_settings=shared_settings,
    merged_settings=merged_settings,
    variants={name: {EDITION.name: name} for name in EDITIONS},
)
