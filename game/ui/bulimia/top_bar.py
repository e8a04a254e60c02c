"""The top bar of the card table and of a hand."""

from htpy import Node, button, small

from game.ui.table.view import log_button
from game.ui.toolkit.messages import key, memoised_view, tap
from game.ui.toolkit.widgets import icon_button, picture, top_bar


@memoised_view
def card_bar(title: str, has_sheets: bool, has_coach: bool = False) -> Node:
    sheet = has_sheets and icon_button("chat", "The news", tap("show_sheets"), key("g"))
    coach = (
        has_coach
        and button(".icon-button.ask-coach", tap("show_coach"), key("h"))[
            picture("whistle"), small["Coach"]
        ]
    )
    menu = icon_button("menu", "Menu", tap("show_menu"), key("m"))
    return top_bar(title, coach, sheet, log_button(), menu)
