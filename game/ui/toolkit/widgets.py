"""Small pieces of HTML that many screens use."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from htpy import (
    Node,
    aside,
    bdi,
    button,
    div,
    h1,
    h2,
    header,
    i,
    input,
    p,
    small,
    span,
    strong,
    svg,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
    use,
)

from game.ui.toolkit.messages import FOCUS, REPEATABLE, Attributes, entry, key, memoised_view, tap

T = TypeVar("T", int, str)

TYPED_NAME_LENGTH = 24


@memoised_view
def picture(name: str, role: str = "picture") -> Node:
    return i(class_=f"{role} art art-{name}")


@memoised_view
def icon(name: str) -> Node:
    return svg(".icon", aria_hidden="true")[use(href=f"#i-{name}")]


def icon_button(name: str, label: str, *attributes: Attributes) -> Node:
    return button(".icon-button", *attributes, aria_label=label, title=label)[icon(name)]


def action(label: Node, icon_name: str | None, *attributes: Attributes, main: bool = False) -> Node:
    return button(*attributes, class_="button main" if main else "button")[
        icon_name and icon(icon_name), span[label]
    ]


def player_name(name: str) -> Node:
    return bdi(".name", translate="no")[name]


def name_field(
    field_id: str,
    value: str,
    label: str,
    typed: str,
    entered: str,
    *tools: Node,
    more: bool = False,
) -> Node:
    """A field for a person's name. It sends `typed` for each change, and `entered` for Enter.

    If there may be `more` names to come, it keeps the focus after Enter.
    """
    field = input(
        entry(typed),
        id=field_id,
        value=value,
        data_enter=entered,
        maxlength=TYPED_NAME_LENGTH,
        placeholder=label,
        aria_label=label,
        dir="auto",
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="next" if more else "done",
    )
    return div(".name-field")[field, tools]


def unseen(text: str) -> Node:
    """Text for screen readers only."""
    return span(".sr-only")[text]


def top_bar(title: Node, *tools: Node, back: Attributes | None = None) -> Node:
    return header(".top-bar")[
        icon_button("back", "Back", back or tap("back")), h1(tabindex="-1")[title], tools
    ]


def dialog_title(title: Node) -> Node:
    return div(".dialog-title")[
        h2("#dialog-title", FOCUS, tabindex="-1")[title], icon_button("close", "Close", tap("back"))
    ]


def page(*content: Node) -> Node:
    return div(".page")[content]


def dock(*buttons: Node) -> Node:
    """The buttons that stay under the thumb while a page scrolls."""
    return div(".dock")[buttons]


def switch(title: str, line: str, on: bool, toggle: Attributes) -> Node:
    return button(".switch", toggle, REPEATABLE, role="switch", aria_checked=flag(on))[
        span(".switch-words")[strong[title], small[line]], span(".switch-track")
    ]


def choices(label: str, options: Iterable[tuple[T, Node]], chosen: T, choose: str) -> Node:
    return div(".choices", role="group", aria_label=label)[
        (
            button(tap(choose, value), aria_pressed=flag(value == chosen))[words]
            for value, words in options
        )
    ]


def figures_table(heads: Iterable[Node], rows: Iterable[Sequence[Node]]) -> Node:
    """An HTML table of figures, in which the first cell of each row is its heading."""
    return table(".figures")[
        thead[tr[(th[head] for head in heads)]],
        tbody[(tr[th(scope="row")[row[0]], (td[it] for it in row[1:])] for row in rows)],
    ]


@memoised_view
def tip(name: str, text: str) -> Node:
    return aside(".tip", id=f"tip-{name}", aria_label="Tip")[
        picture("lightbulb"),
        p[text],
        icon_button("close", "Dismiss the tip", tap("dismiss_tip", name), key("x")),
    ]


def flag(value: object) -> str:
    """The value of an ARIA attribute: "true" or "false"."""
    return "true" if value else "false"
