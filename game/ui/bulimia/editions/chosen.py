"""The edition that a device shows. Only that one's words are loaded."""

from dataclasses import replace
from functools import cache

from game.saves.settings import Settings
from game.ui.bulimia.editions.edition import Edition, load_edition
from game.ui.bulimia.settings import HOT_AIR, chosen_edition
from game.ui.toolkit.screen import Screen


@cache
def edition_named(name: str, avatars: tuple[int, ...] | None = None) -> Edition:
    edition = load_edition(name)
    return replace(edition, avatars=avatars) if avatars else edition


def edition_for(settings: Settings, avatars: tuple[int, ...] | None = None) -> Edition:
    """The chosen edition, or the family one until there is a choice."""
    return edition_named(chosen_edition(settings) or HOT_AIR, avatars)


class InEdition(Screen):
    """A screen that follows the edition, even if it is changed in mid-game."""

    avatars: tuple[int, ...] | None = None  # of the game that it shows

    @property
    def edition(self) -> Edition:
        return edition_for(self.ui.settings, self.avatars)

    @property
    def skin(self) -> str:
        return self.edition.skin
