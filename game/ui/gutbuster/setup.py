from collections.abc import Container, Iterable, Mapping, Sequence

from htpy import Node, button, div, h2, section, small, span, strong

from game.core.text import distinct_names
from game.gutbuster.state import SEAT_COUNTS, TEAM_SEAT_COUNTS, TEAM_TARGET
from game.ui.app import App
from game.ui.gutbuster.names import CAST, EATERS, STOCK_NAMES
from game.ui.gutbuster.options import OPTIONS
from game.ui.screens.setup import LAST_SETUPS, Character, Setup
from game.ui.toolkit.messages import REPEATABLE, tap
from game.ui.toolkit.phrases import isolated
from game.ui.toolkit.widgets import flag, icon, player_name, switch

PICTURES = (
    *("coin", "finish-flag", "plate", "lightbulb", "bunting", "announcer", "speaker"),
    *("drips", "look-ready", "look-gape", "look-chew", "look-strain", "look-glad", "look-panic"),
    *(f"{part}-{n}" for n in range(4) for part in ("head", "bib", "paws")),
    *(f"layer-{n}" for n in range(6)),
)


class DiceSetup(Setup):
    game = "gut-buster"
    skin = "fair"
    seat_counts = SEAT_COUNTS
    next_modules = (
        "gutbuster.live",
        "ui.gutbuster.table.scenes",
        "ui.gutbuster.table.commentary",
        "ui.gutbuster.table.view",
        "ui.gutbuster.table.screen",
        "ui.gutbuster.result.screen",
    )

    def __init__(self, app: App) -> None:
        super().__init__(app, seats=2, options={"big_bite": True})
        self.unfolded = self.game in app.ui.settings[LAST_SETUPS]  # not for a newcomer

    def next_pictures(self) -> Iterable[str]:
        return PICTURES

    def names(self) -> Sequence[str]:
        return EATERS

    def character(self, seat: int, level: str) -> Character:
        return Character(*CAST[level][seat][:2])

    def stock_names(self) -> Container[str]:
        return STOCK_NAMES

    def portrait(self, seat: int) -> str:
        return f"eater-{seat}"

    def set_seats(self, seats: int) -> None:
        if (seats == 1) != (self.seats == 1):
            self.options["ambassador"] = seats == 1
        if seats not in TEAM_SEAT_COUNTS:
            self.options.pop("team_feast", None)
        if self.starter >= seats:
            self.starter = 0
        super().set_seats(seats)

    def set_ate_last(self, seat: int) -> None:
        self.starter = seat

    def toggle(self, option: str) -> None:
        self.options[option] = not self.options.get(option)

    def toggle_fold(self) -> None:
        self.unfolded = not self.unfolded

    def options_view(self) -> Node:
        if self.devices == "own":  # who plays is not yet known
            return _options(self.options, (), self.unfolded)
        names = distinct_names(player.name for player in self.players[: self.seats])
        return [
            len(names) > 1 and _who_ate_last(names, self.starter),
            _options(self.options, names, self.unfolded),
        ]


def _who_ate_last(names: Sequence[str], starter: int) -> Node:
    return section(".panel")[
        h2["Who ate last? They start."],
        div(".chips", role="group", aria_label="Who ate last")[
            (
                button(tap("set_ate_last", seat), aria_pressed=flag(seat == starter))[
                    icon("fork"), player_name(name)
                ]
                for seat, name in enumerate(names)
            )
        ],
    ]


def _options(chosen: Mapping[str, bool], names: Sequence[str], unfolded: bool) -> Node:
    def option(name: str) -> Node:
        title, line = OPTIONS[name]
        available = name != "team_feast" or len(names) in (0, *TEAM_SEAT_COUNTS)
        if name == "team_feast" and available:
            line = _teams(names, bool(chosen.get("ambassador")))
        elif name == "last_call" and chosen.get("ambassador"):
            line = "House rule. It does nothing in Ambassador."
        return switch(title, line, bool(chosen.get(name)), tap("toggle", name, when=available))

    in_force = ", ".join(title for name, (title, _) in OPTIONS.items() if chosen.get(name))
    fold = button(".fold", tap("toggle_fold"), REPEATABLE, aria_expanded=flag(unfolded))[
        span(".switch-words")[strong["Options"], not unfolded and small[in_force or "None"]],
        icon("down"),
    ]
    return section(".panel.switches")[h2[fold], unfolded and map(option, OPTIONS)]


def _teams(names: Sequence[str], ambassador: bool) -> str:
    if not names:
        return "Two play together, or four play as two teams."
    if len(names) == 2:
        aim = "eat all you can" if ambassador else f"reach {TEAM_TARGET} in the fewest rounds"
        return f"Play together, and {aim}."
    first, second, third, fourth = map(isolated, names)
    aim = "for ten rounds" if ambassador else f"to {TEAM_TARGET}"
    return f"{first} and {third} against {second} and {fourth}, {aim}."
