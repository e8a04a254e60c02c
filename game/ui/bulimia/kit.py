from collections.abc import Callable

from game.ui.app import App
from game.ui.games import Kit, on_demand
from game.ui.screen import Screen

_note = on_demand("bulimia.note", "Note")
_rules = on_demand("bulimia.rules_page", "CardRules")


def preface(app: App, then: Callable[[], None]) -> Screen | None:
    return _note(app, then) if app.settings.edition is None else None


def rules(app: App) -> Screen:
    return preface(app, lambda: app.open(_rules(app))) or _rules(app)


KIT = Kit(
    setup=on_demand("bulimia.setup", "CardSetup"),
    rules=rules,
    table=on_demand("bulimia.table", "CardTable"),
    result=on_demand("bulimia.result", "CardResult"),
    replay=on_demand("bulimia.replay", "CardReplay"),
    preface=preface,
)
