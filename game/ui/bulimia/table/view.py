"""The card table's layouts and buttons. None of them shows a card that is still secret."""

from collections.abc import Sequence

from htpy import Node, div, h2, p

from game.ui.toolkit.messages import FOCUS, key, memoised_view, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import listed
from game.ui.toolkit.widgets import action


def table_view(kind: str, bar: Node, board: Node, *below: Node) -> Node:
    return div(class_=["table", "card-table", kind])[bar, board, div(".below")[below]]


def call_view(call: str, buttons: Node, aside: str) -> Node:
    """What the table waits for. The aside lies where Done was, so a second tap finds no button."""
    return [h2(".call")[call], div(".thumbs")[buttons], p(".aside")[aside]]


def next_button(label: str, message: str, when: bool = True) -> Node:
    return action(label, None, tap(message, when=when), key("n"), FOCUS, main=True)


@memoised_view
def reveal_buttons(can_skip: bool, can_turn: bool) -> Node:
    return div(".thumbs")[
        can_skip and action("Skip", "skip", tap("skip"), key("s")),
        can_turn and next_button("Turn it over", "turn_over"),
    ]


def heckle_buttons(hecklers: Sequence[int], names: Sequence[str]) -> Node:
    return [
        action(f"Write a letter as {isolated(names[seat])}", "pen", tap("heckle", seat))
        for seat in hecklers
    ]


def waiting_for(seats: Sequence[int], names: Sequence[str]) -> str:
    if len(seats) > 2:
        return f"Waiting for {len(seats)} people"
    return f"Waiting for {listed(isolated(names[seat]) for seat in seats)}"
