"""The dice game's part of the set-up screen."""

from collections.abc import Sequence

from htpy import Node, button, div, h2, section, small, span, strong

from game.core.bots import Work
from game.core.record import Record
from game.gutbuster.seeded import takes_a_seed
from game.gutbuster.solo import solo_of, with_solo
from game.gutbuster.state import SEAT_COUNTS, TEAM_SEAT_COUNTS, TEAM_TARGET
from game.party.line_up import Member
from game.party.party import Lobby
from game.party.services import Options, SetupRules
from game.ui.game_setup import GameSetup
from game.ui.gutbuster.names import EATERS, bot_of
from game.ui.gutbuster.options import OPTIONS, describe
from game.ui.gutbuster.preload import import_table
from game.ui.toolkit.messages import REPEATABLE, tap
from game.ui.toolkit.names import isolated
from game.ui.toolkit.screen import preload_pictures
from game.ui.toolkit.widgets import action, flag, icon, player_name, switch

PICTURES = (
    *("coin", "finish-flag", "plate", "lightbulb", "bunting", "announcer", "speaker"),
    *("drips", "look-ready", "look-gape", "look-chew", "look-strain", "look-glad", "look-panic"),
    *(f"{part}-{n}" for n in range(4) for part in ("head", "bib", "paws")),
    *(f"layer-{n}" for n in range(6)),
)


class DiceSetup(GameSetup):
    skin = "fair"
    names = EATERS

    @property
    def rules(self) -> SetupRules:
        return SetupRules(
            SEAT_COUNTS,
            seats_for_one=2,
            options={"big_bite": True},
            bot_name=lambda avatar, level: bot_of(level, avatar).name,
            prepared=self._seeded,
            sized_options=("ambassador", "team_feast"),
            solo_options={"ambassador": True},
        )

    def _seeded(self, record: Record) -> Record:
        if solo_of(record).seed or not takes_a_seed(record):
            return record
        return with_solo(record, seed=f"{self.app.chance_rng.getrandbits(64):016x}")

    def portrait(self, avatar: int) -> str:
        return f"eater-{avatar}"

    def biography(self, avatar: int, level: str) -> str:
        return bot_of(level, avatar).manner

    def describe(self, options: Options) -> str:
        return describe(options)

    def toggled(self, options: Options, name: str) -> Options:
        return {**options, name: not options.get(name)}

    def options_view(self, lobby: Lobby, unfolded: bool) -> Node:
        names = [member.name for member in lobby.line_up]
        return [
            _options(lobby.options, names, unfolded),
            len(names) > 1 and _who_ate_last(lobby.line_up),
        ]

    def preload(self) -> Work[None]:
        yield from import_table()
        yield from preload_pictures(self.app.ui.platform, PICTURES)


def _who_ate_last(line_up: Sequence[Member]) -> Node:
    """The choice of who starts. It is in the order of the avatars, so a tap moves no button."""
    chips = (
        button(tap("start_with", it.avatar), aria_pressed=flag(it == line_up[0]))[
            icon("fork"), player_name(it.name)
        ]
        for it in sorted(line_up, key=lambda it: (bool(it.bot), it.avatar))
    )
    return section(".panel")[
        h2["Who ate last? They start."],
        div(".chips", role="group", aria_label="Who ate last")[chips],
    ]


def _options(chosen: Options, names: Sequence[str], unfolded: bool) -> Node:
    def option(name: str) -> Node:
        title, line = OPTIONS[name]
        available = name != "team_feast" or len(names) in TEAM_SEAT_COUNTS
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
    two_teams = unfolded and chosen.get("team_feast") and len(names) > 2
    return section(".panel.switches")[
        h2[fold],
        unfolded and map(option, OPTIONS),
        bool(two_teams) and action("Change the teams", "shuffle", tap("change_teams"), REPEATABLE),
    ]


def _teams(names: Sequence[str], ambassador: bool) -> str:
    if len(names) == 2:
        aim = "eat all you can" if ambassador else f"reach {TEAM_TARGET} in the fewest rounds"
        return f"Play together, and {aim}."
    first, second, third, fourth = map(isolated, names)
    aim = "for ten rounds" if ambassador else f"to {TEAM_TARGET}"
    return f"{first} and {third} against {second} and {fourth}, {aim}."
