"""The options, in words."""

from collections.abc import Mapping
from typing import Any

OPTIONS = {
    "big_bite": ("Big Bite Bonus", "Matching dice score extra: 2,\u00a02,\u00a04 makes 10."),
    "speed_eater": ("Speed Eater Mode", "No banking before your second throw."),
    "spicy": ("Spicy Challenge", "Throw two 6s, get the sweats, and miss your next turn."),
    "team_feast": ("Team Feast", "Pairs add their scores and race to 200. For 2 or 4."),
    "ambassador": ("Gut Buster Ambassador", "Ten rounds on a live feed. Eat all you can."),
    "last_call": ("Last Call", "House rule: at the target, everyone else gets one more turn."),
}


def describe(options: Mapping[str, Any]) -> str:
    """The options that set one kind of record apart from another."""
    ignored = {"ambassador", "last_call"} if options.get("ambassador") else set()
    titles = [
        title for name, (title, _) in OPTIONS.items() if options.get(name) and name not in ignored
    ]
    return ", ".join(titles) or "No options"
