"""What this device has stored of parties, found without loading their code."""

from enum import StrEnum, auto

from game.party.services import Services
from game.saves.storage import GUEST_KEY, HOST_KEY, LAYOUT_KEY, MirroredStorage


class Role(StrEnum):
    HOST = auto()
    GUEST = auto()


def stored_role(storage: MirroredStorage) -> Role | None:
    """This device's part in a party of several phones, if it has one."""
    if storage.get(HOST_KEY) is not None:
        return Role.HOST
    return None if storage.get(GUEST_KEY) is None else Role.GUEST


def migrate_if_due(services: Services) -> None:
    storage = services.saves.storage
    if storage.key_count and storage.get(LAYOUT_KEY) is None:
        from game.party.migration import migrate

        migrate(services)
