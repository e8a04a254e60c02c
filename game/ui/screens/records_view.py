"""The views of the Records screen."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, button, div, h2, li, p, section, small, span, strong, ul

from game.ui.screens.players import named
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.widgets import (
    action,
    icon,
    icon_button,
    page,
    picture,
    top_bar,
)


class Person(NamedTuple):
    number: int
    face: str
    name: str
    bot: bool
    summary: str
    company: str  # tells namesakes apart


class Row(NamedTuple):
    number: int
    picture: str
    headline: str
    scores: str
    facts: str
    over: bool
    opens: bool


def counting_view() -> Node:
    return [top_bar("Records"), page(p(".aside.centred")["Reading your games…"])]


def records_view(
    warning: Node,
    sections: Node,
    people: Sequence[Person],
    games: Sequence[Row],
    damaged: Sequence[int],
    more: bool,
    hidden: int,
) -> Node:
    return [
        top_bar("Records"),
        page(
            warning,
            bool(people or hidden)
            and section(".panel")[
                h2["Players"],
                ul(".games")[map(_person, people)],
                bool(hidden) and button(".link", tap("show_hidden"))[f"Show {hidden} hidden"],
            ],
            sections,
            section(".panel")[
                h2["Games"],
                ul(".games")[map(_damaged, damaged), map(_game, games)],
                not (games or damaged) and p["Play a game, and it will be waiting here."],
                more and action("More", "down", tap("show_more")),
            ],
            section(".panel")[
                h2["Take them with you"],
                p["One file holds your games, people and settings. Importing only ever adds."],
                div(".row")[
                    action("Export", "download", tap("export_everything")),
                    action("Import", "upload", tap("import_file")),
                ],
            ],
        ),
    ]


@memoised_view
def _person(person: Person) -> Node:
    words = span[strong[named(person.name, person.bot), person.company], small[person.summary]]
    return li(id=f"person-{person.number}")[
        button(".game", tap("open_player", person.number))[
            picture(person.face), words, icon("next")
        ]
    ]


@memoised_view
def _game(row: Row) -> Node:
    return li(id=f"game-{row.number}")[
        button(".game", tap("open_game", row.number, when=row.opens))[
            picture(row.picture),
            span[strong[row.headline], row.scores and small[row.scores], small[row.facts]],
        ],
        not row.over and icon_button("trash", "Delete this game", tap("delete", row.number)),
    ]


def _damaged(number: int) -> Node:
    words = span[strong["A save that cannot be read"], small["Rescue or export it"]]
    return li(id=f"damaged-{number}")[
        button(".game", tap("open_damaged", number))[icon("warning"), words]
    ]
