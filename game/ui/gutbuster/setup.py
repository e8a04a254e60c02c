"""The dice game's part of the set-up screen."""

from collections.abc import Sequence

from htpy import Node

from game.core.bots import Work
from game.core.record import Record
from game.core.rules import Options
from game.gutbuster.seeded import takes_a_seed
from game.gutbuster.solo import solo_of, with_solo
from game.gutbuster.state import TEAM_SEAT_COUNTS, TEAM_TARGET
from game.party.commands import SetOption, SetOrder
from game.party.line_up import LineUp
from game.ui.game_setup import GameSetup, Sends
from game.ui.gutbuster.names import EATERS, bot_of
from game.ui.gutbuster.options import OPTIONS, describe
from game.ui.toolkit.messages import REPEATABLE
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import load_ahead
from game.ui.toolkit.widgets import action, switch

MODULES = (
    "gutbuster.live",
    *(f"ui.gutbuster.table.{it}" for it in ("scenes", "commentary", "view", "screen")),
    "ui.gutbuster.result.screen",
)
PICTURES = (
    *("coin", "finish-flag", "plate", "lightbulb", "bunting", "announcer", "speaker"),
    *("drips", "look-ready", "look-gape", "look-chew", "look-strain", "look-glad", "look-panic"),
    *(f"{part}-{n}" for n in range(4) for part in ("head", "bib", "paws")),
    *(f"layer-{n}" for n in range(6)),
)


class DiceSetup(GameSetup):
    skin = "fair"
    names = EATERS
    starter = "Ate last"

    def bot_name(self, avatar: int, level: str) -> str:
        return bot_of(level, avatar).name

    def prepared(self, record: Record) -> Record:
        if solo_of(record).seed or not takes_a_seed(record):
            return record
        return with_solo(record, seed=f"{self.app.chance_rng.getrandbits(64):016x}")

    def portrait(self, avatar: int) -> str:
        return f"eater-{avatar}"

    def biography(self, avatar: int, level: str) -> str:
        return bot_of(level, avatar).manner

    def describe(self, options: Options) -> str:
        return describe(options)

    def options_view(self, line_up: LineUp, sends: Sends) -> Node:
        chosen, seats = line_up.options, line_up.seats

        def option(name: str) -> Node:
            (title, line), is_on = OPTIONS[name], bool(chosen.get(name))
            if name == "team_feast" and len(seats) in TEAM_SEAT_COUNTS:
                line = _teams([it.name for it in seats], bool(chosen.get("ambassador")))
            elif name == "last_call" and chosen.get("ambassador"):
                line = "House rule. It does nothing in Ambassador."
            return switch(title, line, is_on, sends(SetOption(name, not is_on), "toggle", name))

        other_teams = SetOrder(tuple(it.id for it in (*seats[:1], *seats[2:], *seats[1:2])))
        has_teams = bool(chosen.get("team_feast")) and len(seats) > 2
        return [
            map(option, OPTIONS),
            has_teams
            and action(
                "Change the teams", "shuffle", sends(other_teams, "change_teams"), REPEATABLE
            ),
        ]

    def preload(self) -> Work[None]:
        return load_ahead(self.app.ui.platform, MODULES, PICTURES)


def _teams(names: Sequence[str], ambassador: bool) -> str:
    if len(names) == 2:
        aim = "eat all you can" if ambassador else f"reach {TEAM_TARGET} in the fewest rounds"
        return f"Play together, and {aim}."
    first, second, third, fourth = map(isolated, names)
    aim = "for ten rounds" if ambassador else f"to {TEAM_TARGET}"
    return f"{first} and {third} against {second} and {fourth}, {aim}."
