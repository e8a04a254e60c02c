"""The player's choices. Only what was chosen is stored, so defaults can improve."""

from collections.abc import Callable, Container, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.errors import RecordError
from game.core.mishap import Mishap
from game.core.reader import read_json
from game.core.record import FORMAT, check_format, compact
from game.core.values import expect
from game.saves.storage import MirroredStorage

KEY = "settings"

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    """A setting's name, default and check. A stored value that fails the check is ignored."""

    name: str
    default: T
    accepts: Callable[[Any], bool]


def on_or_off(name: str, default: bool = False) -> Setting[bool]:
    return Setting(name, default, lambda value: type(value) is bool)


def one_of(name: str, default: T, values: tuple[str, ...]) -> Setting[T]:
    return Setting(name, default, lambda value: value in values)


class Settings:
    def __init__(self, storage: MirroredStorage, notify: Callable[[Mishap], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._chosen: dict[str, Any] = {}
        self.of_party: Mapping[str, str] = {}  # those that another phone has chosen for everyone
        self.unattended = False  # a shared screen, where nobody can agree to them
        self._read: str | None = None  # so that bad text is reported once, even if it has to stay

    def __getitem__(self, setting: Setting[T]) -> T:
        value: T = self._chosen.get(setting.name, setting.default)
        return value if setting.accepts(value) else setting.default

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        self.change({setting.name: value})

    def load(self) -> None:
        if (text := self._storage.get(KEY)) is None or text == self._read:
            return
        self._read = text
        try:
            self._chosen = read_chosen(read_json(text))
        except RecordError as error:
            self._notify(Mishap("bad settings", error))
            self._storage.set_aside(KEY)

    def change(self, changes: Mapping[str, Any]) -> bool:
        """Change some settings, by name. Returns whether they were stored."""
        self._chosen = {**self.chosen(), **changes}  # another tab may have changed something else
        self._read = compact(self._chosen)
        return self._storage.put(KEY, self._read)

    def reset(self, keeping: Container[str]) -> None:
        kept = {name: value for name, value in self.chosen().items() if name in keeping}
        self._storage.set_aside(KEY)
        self._chosen, self._read = {}, self._storage.get(KEY)
        self.change(kept)

    def chosen(self) -> dict[str, Any]:
        self.load()
        return {**self._chosen, "format": FORMAT}


def read_chosen(value: object) -> dict[str, Any]:
    fields = expect(value, dict, "the settings")
    check_format(fields)
    return fields
