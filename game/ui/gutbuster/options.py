"""The options in words, and this game's own settings."""

from collections.abc import Mapping
from typing import Any

from game.saves.settings import Setting, on_or_off

COACH = on_or_off("coach")
# How many dice each person last chose: by id, or by name as earlier releases stored it.
DICE_COUNTS_CHOSEN = Setting[dict[str, Any]]("dice_counts", {}, lambda value: type(value) is dict)

OPTIONS = {
    "big_bite": ("Big Bite Bonus", "Matching dice score extra: 2,\u00a02,\u00a04 makes 10."),
    "speed_eater": ("Speed Eater Mode", "No banking before your second throw."),
    "spicy": ("Spicy Challenge", "Throw two 6s, get the sweats, and miss your next turn."),
    "team_feast": ("Team Feast", "Pairs add their scores. For 2 or 4."),
    "ambassador": ("Gut Buster Ambassador", "Ten rounds on a live feed. Eat all you can."),
    "last_call": ("Last Call", "House rule: at the target, everyone else gets one more turn."),
}


def describe(options: Mapping[str, Any]) -> str:
    """The options in force. Last Call does nothing in Ambassador, which has no target."""
    ignored = {"last_call"} if options.get("ambassador") else set()
    titles = [
        title for name, (title, _) in OPTIONS.items() if options.get(name) and name not in ignored
    ]
    return ", ".join(titles) or "No options"
