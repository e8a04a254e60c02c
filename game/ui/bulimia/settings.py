"""The card game's own settings."""

from collections.abc import Mapping
from typing import Any

from game.saves.settings import Setting, Settings, on_or_off, one_of

ORIGINAL, HOT_AIR = EDITIONS = ("original", "hot-air")

EDITION: Setting[str | None] = one_of("edition", None, EDITIONS)  # read it by `chosen_edition`
NOTE_DUE = on_or_off("note_due")  # the original came in a file, so its note is unread here
DECLINED = on_or_off("original_declined")  # as a guest of a host who had chosen it
FAMILY = on_or_off("family")


def chosen_edition(settings: Settings) -> str | None:
    """The edition to show, or None until one is chosen.

    A phone sees the party's, but the original only after agreeing to it on this device.
    `static/loader/pages.js` works out a device's own choice in the same way, before Python runs.
    """
    of_party = settings.of_party.get(EDITION.name)
    if settings[FAMILY] or of_party == HOT_AIR:
        return HOT_AIR
    if of_party == ORIGINAL and settings.unattended:  # its line-up shows the note
        return ORIGINAL
    own = None if settings[NOTE_DUE] else settings[EDITION]
    if of_party == ORIGINAL and own != ORIGINAL:
        return HOT_AIR if settings[DECLINED] else None
    return own


def family_notice(settings: Settings) -> str:
    """What to tell someone who chose the original, as a link switches the family setting on."""
    if settings[FAMILY] or settings[EDITION] != ORIGINAL:
        return ""
    return "That link switched the family setting on. A grown-up can switch it off in Settings."


def choose(settings: Settings, edition: str) -> None:
    declined = edition == HOT_AIR and settings.of_party.get(EDITION.name) == ORIGINAL
    settings.change({EDITION.name: edition, NOTE_DUE.name: False, DECLINED.name: declined})


def shared_settings(settings: Settings) -> dict[str, str]:
    own = HOT_AIR if settings[FAMILY] or settings[NOTE_DUE] else settings[EDITION]
    return {EDITION.name: own or HOT_AIR}


def merged_settings(ours: Settings, theirs: Mapping[str, Any]) -> dict[str, Any]:
    """The content note is due if an imported file chooses the original for this device."""
    chooses = EDITION.name not in ours.chosen() and theirs.get(EDITION.name) == ORIGINAL
    return {NOTE_DUE.name: chooses or ours[NOTE_DUE]}
