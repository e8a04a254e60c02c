from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node, div, h2, li, option, p, section, select, ul
from htpy import input as text_input

from game.core.record import LEVELS, Player
from game.ui.toolkit.messages import FOCUS, REPEATABLE, entry, key, memoised_view, tap
from game.ui.toolkit.preferences import Switch
from game.ui.toolkit.widgets import (
    action,
    choices,
    dock,
    icon_button,
    page,
    picture,
    switch,
    top_bar,
)

NAME_LENGTH = 24
HUMAN = "human"
KINDS = {HUMAN: "Human", **{level: f"{level.title()} bot" for level in LEVELS}}
DEVICES = (("one", "One phone"), ("own", "Own phones"))
OWN_PHONES_NEED = "Own phones need the internet, and pass encrypted moves through a relay."


class Place(NamedTuple):
    seat: int
    player: Player
    portrait: str
    manner: str | None


def setup_view(
    title: str,
    places: Sequence[Place],
    seat_counts: Sequence[int],
    options: Node,
    advice: tuple[Switch, bool] | None,
    devices: str | None,
) -> Node:
    """`devices` is None on a site with no relay."""
    label, message = ("Open the table", "open_table") if devices == "own" else ("Start", "start")
    return [
        top_bar(title, icon_button("help", "Rules", tap("show_rules"))),
        page(
            devices and _devices(devices),
            p(".panel")["Next comes a code for the others to scan. Bots can fill any seat."]
            if devices == "own"
            else _players(places, seat_counts),
            options,
            _advice(*advice) if advice else None,
        ),
        dock(action(label, "play", tap(message), key("s"), FOCUS, main=True)),
    ]


@memoised_view
def _devices(chosen: str) -> Node:
    return div(".own-phones")[
        choices("Play on", DEVICES, chosen, "set_devices"), p(".aside")[OWN_PHONES_NEED]
    ]


def _players(places: Sequence[Place], seat_counts: Sequence[int]) -> Node:
    counts = [(count, str(count)) for count in seat_counts]
    has_bots = any(it.player.bot for it in places)
    return section(".panel")[
        div(".panel-head")[
            h2["Players"], choices("Number of players", counts, len(places), "set_seats")
        ],
        action("Make every seat human", "person", tap("all_human", when=has_bots)),
        ul(".seats")[map(_place, places)],
    ]


def _advice(words: Switch, on: bool) -> Node:
    return section(".panel.switches")[switch(words.title, words.line, on, tap("toggle_advice"))]


@memoised_view
def _place(place: Place) -> Node:
    seat, player, who = place.seat, place.player, f"player {place.seat + 1}"
    return li(".seat", id=f"seat-{seat}")[
        picture(place.portrait),
        div(".name-field")[
            text_input(
                entry("rename", seat),
                value=player.name,
                maxlength=NAME_LENGTH,
                placeholder=who.title(),
                aria_label=f"Name of {who}",
                dir="auto",
                autocomplete="off",
                spellcheck="false",
                enterkeyhint="done",
            ),
            not player.bot
            and icon_button(
                "shuffle", f"Invent a name for {who}", tap("invent_name", seat), REPEATABLE
            ),
        ],
        select(".field", entry("set_kind", seat), aria_label=f"Who plays as {who}")[
            (
                option(value=kind, selected=kind == (player.bot or HUMAN))[label]
                for kind, label in KINDS.items()
            )
        ],
        place.manner and p(".manner")[place.manner],
    ]
