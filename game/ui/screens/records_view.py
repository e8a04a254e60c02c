"""The views of the Records screen and of a player's page."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, button, div, h2, li, p, section, small, span, strong, ul

from game.ui.game_records import Trophy
from game.ui.screens.careers import LOST, TIED, WON
from game.ui.toolkit.messages import memoised_view, tap
from game.ui.toolkit.phrases import counted
from game.ui.toolkit.widgets import (
    action,
    icon,
    icon_button,
    page,
    picture,
    player_name,
    top_bar,
)


class Portrait(NamedTuple):
    """A person or a bot, as Records shows her."""

    face: str
    name: str
    company: str  # tells namesakes apart
    is_bot: bool = False
    manner: str = ""  # a bot's character
    hidden: bool = False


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
    warning: Node, players: Sequence[tuple[int, Portrait, str]], hidden: int, games: Node
) -> Node:
    """The Records screen. Each player is a row's number, a portrait and a line of summary."""
    return [
        top_bar("Records"),
        page(
            warning,
            bool(players or hidden)
            and section(".panel")[
                h2["Players"],
                ul(".games")[(_player(*it) for it in players)],
                bool(hidden) and button(".link", tap("show_hidden"))[f"Show {hidden} hidden"],
            ],
            games,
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


def player_view(
    player: Portrait,
    trophies: Sequence[Trophy],
    rivals: Sequence[tuple[Portrait, Counter[int]]],
    games: Node,
) -> Node:
    return [
        top_bar("Records", not player.is_bot and icon_button("pen", "Edit", tap("edit"))),
        page(
            div(".stack")[
                section(".triumph.career")[
                    picture(player.face), h2[_named(player)], player.manner and p[player.manner]
                ],
                bool(trophies) and ul(".shelf", aria_label="Trophies")[map(_trophy, trophies)],
                bool(rivals)
                and section(".panel")[
                    h2["Against each rival"], ul(".rivalries")[(_rival(*it) for it in rivals)]
                ],
            ],
            games,
        ),
    ]


def games_panel(games: Sequence[Row], damaged: Sequence[int], more: bool) -> Node:
    return section(".panel")[
        h2["Games"],
        ul(".games")[map(_damaged, damaged), map(_game, games)],
        not (games or damaged) and p["Play a game, and it will be waiting here."],
        more and action("More", "down", tap("show_more")),
    ]


def _named(player: Portrait) -> Node:
    return [player_name(player.name), player.is_bot and " (bot)", player.company]


def _trophy(it: Trophy) -> Node:
    return li[picture(it.picture), strong[it.figure], span[it.title], it.note and small[it.note]]


def _rival(rival: Portrait, score: Counter[int]) -> Node:
    ties = bool(score[TIED]) and small[counted(score[TIED], "tie")]
    return li[picture(rival.face), span[_named(rival)], ties, strong[f"{score[WON]}–{score[LOST]}"]]


@memoised_view
def _player(number: int, player: Portrait, summary: str) -> Node:
    return li(id=f"person-{number}")[
        button(".game", tap("open_player", number))[
            picture(player.face), span[strong[_named(player)], small[summary]], icon("next")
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
