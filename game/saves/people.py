"""The one list of people on this device. A name is only a label: records refer to people by id."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.core import limits
from game.core.errors import MalformedError
from game.core.record import AVATARS, Record
from game.core.seating import Seating, TakeOver, read_seat_move, write_seat_move
from game.core.text import distinct_names, name_key, plain
from game.core.typed_json import from_json, to_json
from game.saves.storage import PEOPLE_KEY, MirroredStorage
from game.saves.stored import Shared


class Person(NamedTuple):
    id: str
    name: str  # no other person here has it
    avatar: int = 0
    other_ids: tuple[str, ...] = ()  # used in records from older releases, other phones and merges


@dataclass(frozen=True)
class Directory:
    people: tuple[Person, ...] = ()  # those who played last come first
    owner: str = ""  # the id of the person whose device this is

    def __post_init__(self) -> None:
        for person in self.people:
            ids = (person.id, *person.other_ids)
            if person.avatar not in AVATARS or not all(
                0 < len(it) <= limits.ID_LENGTH for it in ids
            ):
                raise MalformedError("a person’s id or face is damaged")

    @cached_property
    def by_id(self) -> dict[str, Person]:
        return {it: person for person in self.people for it in (*person.other_ids, person.id)}

    @cached_property
    def by_name(self) -> dict[str, Person]:
        return {name_key(person.name): person for person in self.people}


class Sighting(NamedTuple):
    """A person as a record or another device gives them."""

    ids: tuple[str, ...]
    name: str
    avatar: int


class People:
    def __init__(self, storage: MirroredStorage, new_id: Callable[[], str]) -> None:
        self._stored, self._new_id = Shared(storage, PEOPLE_KEY, Directory()), new_id

    @property
    def directory(self) -> Directory:
        return self._stored.value

    @property
    def all(self) -> tuple[Person, ...]:
        return self.directory.people

    @property
    def owner(self) -> Person | None:
        return self.get(self.directory.owner)

    def get(self, person_id: str) -> Person | None:
        """The person with this id, as their own or as one of their others."""
        return self.directory.by_id.get(person_id)

    def named(self, name: str) -> Person | None:
        return self.directory.by_name.get(name_key(tidy_name(name)))

    # What the player does.

    def find_or_add(self, name: str, avatar: int | None = None) -> Person:
        """The person with this name, who is added if unknown. The first becomes the owner."""
        directory = self.directory
        person = self.named(name)
        if person is None:
            avatar = self.rarest_avatar() if avatar is None else avatar
            person = Person(self._new_id(), tidy_name(name), avatar)
            directory = replace(directory, people=(*directory.people, person))
        self._stored.keep(directory if self.owner else replace(directory, owner=person.id))
        return person

    def rarest_avatar(self, taken: Collection[int] = ()) -> int:
        """The avatar for a new person: one that is not `taken`, and that fewest people have."""
        uses = Counter(person.avatar for person in self.all)
        return min(AVATARS, key=lambda avatar: (avatar in taken, uses[avatar]))

    def change(self, person: Person) -> None:
        """Store a new name or avatar for the person with this id."""
        people = tuple(person if it.id == person.id else it for it in self.all)
        self._stored.keep(replace(self.directory, people=people))

    def claim(self, person: Person, other_id: str) -> None:
        """Give a person one more id, unless it is someone's already."""
        if self.get(other_id) is None:
            self.change(person._replace(other_ids=(*person.other_ids, other_id)))

    def set_owner(self, person_id: str) -> None:
        self._stored.keep(replace(self.directory, owner=person_id))

    def remove(self, person_id: str) -> None:
        people = tuple(it for it in self.all if it.id != person_id)
        self._stored.keep(replace(self.directory, people=people))

    def merge(self, kept: Person, absorbed: Person) -> None:
        """Make two people one, with the name and avatar of the first."""
        ids = (*kept.other_ids, absorbed.id, *absorbed.other_ids)
        merged = kept._replace(other_ids=ids)
        people = (merged if it.id == kept.id else it for it in self.all if it.id != absorbed.id)
        self._stored.keep(replace(self.directory, people=tuple(people)))

    def move_to_front(self, ids: Collection[str]) -> None:
        people = sorted(self.all, key=lambda person: person.id not in ids)
        self._stored.keep(replace(self.directory, people=tuple(people)))

    # People from records and files.

    def take_in(self, groups: Iterable[Sequence[Sighting]], keep_ids: bool = False) -> None:
        """Make sure that every id is some person's. No two in one group are the same person.

        An unknown id goes to the person who has that name, or else to a new person. With
        `keep_ids`, a new person's own id is the first that is given, and otherwise a fresh one.
        """
        directory = self.directory
        people = {person.id: person for person in directory.people}
        ids = {known: person.id for known, person in directory.by_id.items()}
        names = {key: person.id for key, person in directory.by_name.items()}
        for group in groups:
            present = {ids[it] for seen in group for it in seen.ids if it in ids}
            for seen in group:
                if not (unknown := tuple(it for it in seen.ids if it not in ids)):
                    continue
                found = next((ids[it] for it in seen.ids if it in ids), None)
                namesake = names.get(name_key(seen.name))
                found = found or (None if namesake in present else namesake)
                if found is None:
                    found = unknown[0] if keep_ids else self._new_id()
                    taken = [it.name for it in people.values()] if namesake else []
                    name = distinct_names([*taken, seen.name])[-1]
                    people[found] = Person(found, name, seen.avatar % len(AVATARS))
                    names[name_key(name)] = found
                others = (*people[found].other_ids, *(it for it in unknown if it != found))
                people[found] = people[found]._replace(other_ids=others)
                ids |= dict.fromkeys(unknown, found)
                present.add(found)
        self._stored.keep(replace(directory, people=tuple(people.values())))

    def to_json(self) -> Any:
        return to_json(Directory, self.directory)

    def import_json(self, value: object) -> None:
        """Add the people of an exported list. Raises MalformedError if it is not one."""
        theirs: Directory = from_json(Directory, value)
        group = [
            Sighting((it.id, *it.other_ids), tidy_name(it.name), it.avatar)
            for it in theirs.people[: limits.GAMES]
        ]
        self.take_in([group], keep_ids=True)
        if self.owner is None and self.get(theirs.owner):
            self.set_owner(theirs.owner)

    def relabelled(self, record: Record) -> Record:
        """The record with each known person under the name that they have now."""
        by_id = self.directory.by_id
        players = (
            replace(player, name=by_id[holder.person].name, person=holder.person)
            if holder.person in by_id
            else player
            for player, holder in zip(record.players, Seating.opening(record).holders, strict=True)
        )

        def relabel(notation: list[Any]) -> list[Any]:
            move = read_seat_move(notation)
            if isinstance(move, TakeOver) and move.person in by_id:
                return write_seat_move(replace(move, name=by_id[move.person].name))
            return notation

        return replace(record, players=tuple(players), moves=tuple(map(relabel, record.moves)))


def tidy_name(name: str) -> str:
    return plain(name)[: limits.NAME_LENGTH]


def sightings(seating: Seating, avatars: Sequence[int]) -> list[Sighting]:
    """The people who hold the seats of one match."""
    holders = zip(seating.holders, avatars, strict=True)
    return [Sighting((it.person,), it.name, avatar) for it, avatar in holders if it.person]


def identified(seating: Seating, directory: Directory) -> Seating:
    """The seating with each known person under their own id and present name."""
    changes = {
        seat: (person.name, person.id)
        for seat, holder in enumerate(seating.holders)
        if (person := directory.by_id.get(holder.person))
        if (person.name, person.id) != (holder.name, holder.person)
    }
    return seating.with_holders(changes) if changes else seating
