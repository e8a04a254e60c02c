"""The settings that every game shares."""

from typing import NamedTuple

from game.saves.settings import Setting, Settings, on_or_off, one_of

PACES = {"relaxed": 1.5, "steady": 1.0, "brisk": 0.5}  # how long things take
THEMES = ("system", "light", "dark")

THEME = one_of("theme", "system", THEMES)
PACE = one_of("pace", "steady", tuple(PACES))
SOUND = on_or_off("sound")
VIBRATION = on_or_off("vibration", default=True)
SHORTCUTS = on_or_off("shortcuts", default=True)
TIPS_SEEN = Setting[list[str]]("hints_seen", [], lambda value: type(value) is list)


def pace_of(settings: Settings) -> float:
    """The factor on every paced delay. A guest uses the host's, so all see a reveal together."""
    return PACES.get(settings.of_party.get(PACE.name, ""), PACES[settings[PACE]])


class Switch(NamedTuple):
    setting: Setting[bool]
    title: str
    line: str
