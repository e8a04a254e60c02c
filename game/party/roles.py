"""This device's part in a party of several phones, found without loading any party's code."""

from enum import StrEnum, auto

from game.saves.storage import GUEST_KEY, HOST_KEY, MirroredStorage


class PartyRole(StrEnum):
    HOST = auto()
    GUEST = auto()


def stored_role(storage: MirroredStorage) -> PartyRole | None:
    """This device's part in a party of several phones, if it has one."""
    if storage.get(HOST_KEY) is not None:
        return PartyRole.HOST
    return None if storage.get(GUEST_KEY) is None else PartyRole.GUEST
