"""The members of a party who are at this device, and the name that is being typed for another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game.party.evening import Evening
from game.party.line_up import Member
from game.saves.people import People, Person, tidy_name

NEWCOMER = "newcomer"  # the member id of a typed name that is nobody's yet


@dataclass(frozen=True)
class Gathering:
    """What is stored of a party between games."""

    people: tuple[str, ...] | None = None  # ids; until someone chooses, the device's owner
    typed_name: str | None = None  # None until someone types
    evening: Evening = Evening()  # noqa: RUF009 (it is frozen)


class Roster:
    def __init__(
        self, people: People, read: Callable[[], Gathering], keep: Callable[[Gathering], None]
    ) -> None:
        self._people, self._read, self._keep = people, read, keep
        self.offered_name = ""  # fills the field while there is no owner and nobody is chosen

    @property
    def chosen(self) -> tuple[Person, ...]:
        ids = self._read().people
        found = [self._people.owner] if ids is None else map(self._people.get, ids)
        return tuple(dict.fromkeys(filter(None, found)))

    @property
    def typed_name(self) -> str:
        typed = self._read().typed_name
        if typed is None:
            return "" if self._people.owner or self.chosen else self.offered_name
        return typed

    @property
    def members(self) -> tuple[Member, ...]:
        """The chosen people, and whoever the typed name would add."""
        chosen, name = self.chosen, tidy_name(self.typed_name)
        members = [Member(it.id, it.name, it.avatar) for it in chosen]
        if known := self._people.named(name):
            members += [Member(known.id, known.name, known.avatar)] * (known not in chosen)
        elif name:
            members.append(Member(NEWCOMER, name, self._people.rarest_avatar(self._avatars)))
        return tuple(members)

    def type_name(self, text: str) -> None:
        self._keep(replace(self._read(), typed_name=text))

    def add_typed_name(self) -> Person | None:
        """Make the typed name a member, and empty the field. Returns that person."""
        if not (name := tidy_name(self.typed_name)):
            return None
        chosen = self.chosen
        person = self._people.find_or_add(name, self._people.rarest_avatar(self._avatars))
        ids = tuple(dict.fromkeys(it.id for it in (*chosen, person)))
        self._keep(replace(self._read(), people=ids, typed_name=None))
        return person

    def choose(self, ids: Iterable[str]) -> None:
        self._keep(replace(self._read(), people=tuple(ids)))

    def add(self, person_id: str) -> None:
        self.choose(dict.fromkeys([*(it.id for it in self.chosen), person_id]))

    def remove(self, person_id: str) -> None:
        self.choose(it.id for it in self.chosen if it.id != person_id)

    @property
    def _avatars(self) -> list[int]:
        return [person.avatar for person in self.chosen]
