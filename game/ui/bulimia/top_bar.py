"""The top bar of the card table and of a hand."""

from htpy import Node

from game.ui.table.view import log_button
from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.widgets import icon_button, top_bar


@memoised_view
def card_bar(title: str, has_sheets: bool) -> Node:
    sheet = has_sheets and icon_button("chat", "The news", tap("show_sheets"), key("g"))
    return top_bar(
        title, sheet, log_button(), icon_button("menu", "Menu", tap("show_menu"), key("m"))
    )
