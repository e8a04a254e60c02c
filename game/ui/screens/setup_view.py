"""The parts of the set-up screen that every game has."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, button, div, h2, option, p, section, select, small, span

from game.core.record import LEVELS
from game.party.line_up import Member
from game.party.party import Lobby
from game.ui.game_setup import GameSetup
from game.ui.toolkit.messages import REPEATABLE, entry, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.phrases import counted, listed
from game.ui.toolkit.preferences import Switch
from game.ui.toolkit.widgets import (
    flag,
    icon,
    icon_button,
    name_field,
    picture,
    player_name,
    switch,
    unseen,
)


class Chip(NamedTuple):
    row: int
    name: str
    portrait: str
    chosen: bool


def players(people_view: Node, lobby: Lobby, setup: GameSetup, may_choose: bool) -> Node:
    return section(".panel.players")[
        h2["Who is playing?"], people_view, _sitting_out(lobby), _bots(lobby, setup, may_choose)
    ]


def people(chips: Sequence[Chip], more: bool, typed_name: str, room: bool) -> Node:
    def chip(it: Chip) -> Node:
        toggle = tap("toggle_person", it.row, when=it.chosen or room)
        return button(toggle, REPEATABLE, id=f"person-{it.row}", aria_pressed=flag(it.chosen))[
            picture(it.portrait), player_name(it.name)
        ]

    return [
        bool(chips)
        and div(".chips.people", role="group", aria_label="People")[
            map(chip, chips), more and button(tap("show_more_people"))["More…"]
        ],
        name_field(
            "new-person",
            typed_name,
            "Add someone" if chips else "Your name",
            "type_name",
            "add_person",
            icon_button("shuffle", "Invent a name", tap("invent_name"), REPEATABLE),
            icon_button("plus", "Add this person", tap("add_person", when=typed_name.strip())),
        )
        if room
        else p(".aside")["A party has room for eight people."],
    ]


def advice(words: Switch, on: bool) -> Node:
    return section(".panel.switches")[switch(words.title, words.line, on, tap("toggle_advice"))]


def _sitting_out(lobby: Lobby) -> Node:
    seated = {member.id for member in lobby.line_up}
    names = [isolated(it.name) for it in lobby.members if it.id not in seated]
    verbs = ("sits", "plays") if len(names) == 1 else ("sit", "play")
    return (
        bool(names)
        and p(".sitting-out")[f"{listed(names)} {verbs[0]} this game out, and {verbs[1]} the next."]
    )


def _bots(lobby: Lobby, setup: GameSetup, may_choose: bool) -> Node:
    bots = sorted((it for it in lobby.line_up if it.bot), key=lambda it: it.avatar)
    seats, counts = len(lobby.line_up), setup.rules.seat_counts

    def bot(it: Member) -> Node:
        return button(tap("show_bot", it.avatar), id=f"bot-{it.avatar}", title=it.name)[
            picture(setup.portrait(it.avatar)), unseen(f"{it.name}, "), small[it.bot]
        ]

    fewer = tap("remove_bot", when=bots and seats > min(counts))
    more = tap("add_bot", when=seats < max(counts))
    return [
        div("#bot-count.bot-count")[
            span(".count", role="status")[
                icon("bot"), counted(len(bots), "bot") if bots else "No bots"
            ],
            may_choose
            and [
                bool(bots) and _levels({it.bot for it in bots}),
                button(".button.small", fewer, REPEATABLE, aria_label="One bot fewer")["−"],
                button(".button.small", more, REPEATABLE, aria_label="One more bot")["+"],
            ],
        ],
        bool(bots) and div(".bots")[map(bot, bots)],
    ]


def _levels(in_use: set[str | None]) -> Node:
    return select(".field", entry("set_levels"), aria_label="The level of every bot")[
        len(in_use) > 1 and option(value="", selected=True)["Mixed"],
        (option(value=it, selected=in_use == {it})[it.title()] for it in LEVELS),
    ]
