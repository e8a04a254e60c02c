"""The top bar of the card table and of a hand."""

from htpy import Node, i, span

from game.ui.bulimia.words import turn_title
from game.ui.table.view import menu_button
from game.ui.toolkit.messages import memoised_view
from game.ui.toolkit.widgets import top_bar, unseen


@memoised_view
def turn_bar(turn: int, turns: int) -> Node:
    """The bar, with a dot for each of the game's turns."""
    if turn > turns:
        return top_bar(turn_title(turn, turns), menu_button())
    dots = span(".turn-dots")[(i(class_={"reached": it < turn}) for it in range(turns))]
    return top_bar([f"Turn {turn}", unseen(f" of {turns}"), dots], menu_button())
