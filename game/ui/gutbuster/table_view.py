"""The dice table, top to bottom: the track, the stage, advice, and the controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from htpy import Node, button, div, p

from game.ui.gutbuster import stage, words
from game.ui.gutbuster.controls import controls
from game.ui.gutbuster.track import track
from game.ui.messages import key, tap
from game.ui.phrases import counted
from game.ui.widgets import hint, icon, icon_button, picture, top_bar

if TYPE_CHECKING:
    from game.ui.gutbuster.table import DiceTable

HINTS = {
    "waiting": "Pick how many dice to use this turn. More dice eat faster, but any 1 is a bust.",
    "ate": "Roll again to pile up the plate, or bank it before a 1 tips it over.",
    "wavering": "You have three Iron Will tokens for the whole game. Save them for a full plate.",
}


def view(table: DiceTable) -> Node:
    scene = table.showing
    return div(".table.two-sided.dice-table")[
        top_bar(table, words.round_title(scene.state), table.tools()),
        div(".race")[track(scene, table.record, table.match.bots), _personal_best(table)],
        stage.stage(scene, table.record, table.dice, _caption(table)),
        table.coach.view() or _hint(table),
        controls(table),
    ]


def _personal_best(table: DiceTable) -> Node:
    if table.best is None:
        return None
    best = counted(table.best, "bite" if table.match.state.options.ambassador else "round")
    return p(".best")[picture("rosette"), f"Your best: {best}"]


def _caption(table: DiceTable) -> Node:
    return div(".caption")[
        p[table.showing.caption],
        table.can_undo and button(".button.small", tap(table.undo), key("u"))[icon("undo"), "Undo"],
        table.can_skip and icon_button("skip", "Skip ahead", tap(table.skip), key("s")),
    ]


def _hint(table: DiceTable) -> Node:
    scene = table.showing
    if scene.mood not in HINTS or table.match.bots[scene.seat]:
        return None
    return hint(table, scene.mood, HINTS[scene.mood])
