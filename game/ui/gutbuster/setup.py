from collections.abc import Sequence

from htpy import Node, button, div, h2, section

from game.core.text import distinct_names
from game.gutbuster.state import SEAT_COUNTS, TEAM_SEAT_COUNTS
from game.ui.app import App
from game.ui.gutbuster import names
from game.ui.gutbuster.options import OPTIONS
from game.ui.messages import tap
from game.ui.phrases import isolated
from game.ui.screens.setup import Setup
from game.ui.widgets import flag, icon, player_name, switch, when

PICTURES = ("coin", "finish-flag", "plate", "lightbulb", "splat", *(f"food-{n}" for n in range(8)))


class DiceSetup(Setup):
    game = "gut-buster"
    skin = "fair"
    seat_counts = SEAT_COUNTS
    helper = "coach"

    def __init__(self, app: App) -> None:
        super().__init__(app, seats=2, options={"big_bite": True})
        self.warm_up("gutbuster.scenes", "gutbuster.table", "gutbuster.result", pictures=PICTURES)

    def names_for(self, bot: str | None) -> Sequence[str]:
        return names.BOTS[bot] if bot else names.EATERS

    def manner(self, bot: str) -> str:
        return names.MANNERS[bot]

    def avatar(self, seat: int) -> str:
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

    def options_view(self) -> Node:
        return [
            self.seats > 1 and self._who_ate_last(),
            section(".panel.switches")[h2["Options"], map(self._option, OPTIONS)],
        ]

    @property
    def _names(self) -> tuple[str, ...]:
        return distinct_names(player.name for player in self.players[: self.seats])

    def _who_ate_last(self) -> Node:
        return section(".panel")[
            h2["Who ate last? They start."],
            div(".chips", role="group", aria_label="Who ate last")[
                (
                    button(tap(self.set_ate_last, seat), aria_pressed=flag(seat == self.starter))[
                        icon("fork"), player_name(name)
                    ]
                    for seat, name in enumerate(self._names)
                )
            ],
        ]

    def _option(self, name: str) -> Node:
        title, line = OPTIONS[name]
        if name == "team_feast" and self.seats == 4:
            first, second, third, fourth = map(isolated, self._names)
            line = f"{first} and {third} against {second} and {fourth}, to 200."
        elif name == "team_feast" and self.seats == 2:
            line = "Play together, and reach 200 in the fewest rounds."
        available = name != "team_feast" or self.seats in TEAM_SEAT_COUNTS
        toggle = when(available, tap(self.toggle, name))
        return switch(title, line, bool(self.options.get(name)), toggle)
