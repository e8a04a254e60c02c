"""Accuracy, as both games show it in a review and in Records."""

from collections.abc import Sequence

from htpy import Node, h2, li, p, section, small, span, strong

from game.ui.toolkit.chart import Chart, Line
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import picture, player_name


def accuracy_row(portrait: str, name: str, remark: str, accuracy: float | None) -> Node:
    return li[
        picture(portrait),
        span[player_name(name), small[remark]],
        strong["–" if accuracy is None else f"{accuracy:.0f}%"],
    ]


def accuracy_over_time(title: str, values: Sequence[int], reviewing: bool, note: str) -> Node:
    """A panel for one player's games, oldest first. `note` ends the sentence on their average."""
    if not (values or reviewing):
        return None
    if reviewing:
        line = "Reviewing the latest games…"
    else:
        line = f"{round(sum(values) / len(values))}% over {counted(len(values), 'game')}, {note}"
    levels = [(level, f"{level}%") for level in (0, 50, 100)]
    chart = Chart(
        "Accuracy over time", [Line("", 0, values)], levels, ("Earlier", "Latest"), goal=100
    )
    return section(".panel")[h2[title], p[line], len(values) > 1 and chart.view()]
