"""Accuracy, as both games show it in a review."""

from htpy import Node, li, small, span, strong

from game.ui.toolkit.widgets import picture, player_name


def accuracy_row(portrait: str, name: str, remark: str, accuracy: float | None) -> Node:
    return li[
        picture(portrait),
        span[player_name(name), small[remark]],
        strong["–" if accuracy is None else f"{accuracy:.0f}%"],
    ]
