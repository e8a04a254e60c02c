"""The one list of people on this device. Records refer to people by id, and a name is a label.

Two ids are one person only because someone at this device said so, and that can be undone. The one
exception is a record from before ids existed, which goes by name.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from game.core import limits
from game.core.errors import MalformedError
from game.core.record import AVATARS, Player, Record
from game.core.seating import NAME_ID, Seating, TakeOver, read_seat_move, write_seat_move
from game.core.text import name_key, plain
from game.core.typed_json import from_json, to_json
from game.saves.storage import PEOPLE_KEY, MirroredStorage
from game.saves.stored import Shared


class Source(StrEnum):
    """How this device knows a person, from the closest way to the most distant."""

    HERE = auto()
    PARTY = auto()  # she played on another phone
    FILE = auto()
    NAME = auto()  # only from records that have no ids
    LINK = auto()

    @property
    def distance(self) -> int:
        return list(Source).index(self)


class Person(NamedTuple):
    id: str
    name: str
    avatar: int = 0
    other_ids: tuple[str, ...] = ()  # used in records from older releases, other phones and merges
    source: Source = Source.HERE
    companion: str = ""  # the name of someone whom she was first seen with, to tell namesakes apart
    hidden: bool = False
    former_name: str = ""  # before she was last renamed here. Her own phone may still give it

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.other_ids


@dataclass(frozen=True)
class Directory:
    people: tuple[Person, ...] = ()  # those who played last come first
    owner: str = ""  # the id of the person whose device this is
    merged: tuple[Person, ...] = ()  # those who were merged into another, as they were before
    apart: tuple[tuple[str, str], ...] = ()  # pairs of ids that were said to be two people

    def __post_init__(self) -> None:
        for person in (*self.people, *self.merged):
            fit = all(0 < len(it) <= limits.ID_LENGTH for it in person.ids)
            if not (fit and person.avatar in AVATARS):
                raise MalformedError("a person’s id or face is damaged")

    @cached_property
    def by_id(self) -> dict[str, Person]:
        return {it: person for person in self.people for it in person.ids}

    @cached_property
    def by_name(self) -> dict[str, list[Person]]:
        namesakes = defaultdict(list)
        for person in self.people:
            namesakes[name_key(person.name)].append(person)
        return dict(namesakes)

    def id_of(self, any_id: str) -> str:
        """The own id of the person who has this one. An unknown id is returned as it is."""
        return self.by_id[any_id].id if any_id in self.by_id else any_id

    def with_person(self, person: Person) -> "Directory":
        """With this person in place of the one who has her id, or else added."""
        people = {it.id: it for it in self.people} | {person.id: person}
        return replace(self, people=tuple(people.values()))

    def open_questions(self) -> Iterator[tuple[Person, Person]]:
        """The namesakes of whom nobody has said whether they are one person, the closer first."""
        answered = {frozenset(map(self.id_of, pair)) for pair in self.apart}
        for namesakes in self.by_name.values():
            shown = [it for it in namesakes if not it.hidden]
            for pair in combinations(sorted(shown, key=lambda it: it.source.distance), 2):
                if frozenset(it.id for it in pair) not in answered:
                    yield pair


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
    def on_offer(self) -> list[Person]:
        """Those who may be offered a seat."""
        return [it for it in self.all if not it.hidden and it.source is not Source.LINK]

    @property
    def owner(self) -> Person | None:
        directory = self.directory
        return directory.by_id.get(directory.owner)

    def get(self, person_id: str) -> Person | None:
        """The person with this id, as their own or as one of their others."""
        return self.directory.by_id.get(person_id)

    def named(self, name: str) -> Person | None:
        """The person who is meant when this name is typed here: the closest who has it."""
        namesakes = self.directory.by_name.get(name_key(tidy_name(name)), ())
        met = (it for it in namesakes if it.source is not Source.LINK)
        return min(met, key=lambda it: (it.hidden, it.source.distance), default=None)

    # What the player does.

    def typed(self, name: str, taken_avatars: Collection[int] = ()) -> Person:
        """The person with this name, or else a new one, who is not stored yet."""
        uses = Counter(person.avatar for person in self.all)
        rarest = min(AVATARS, key=lambda avatar: (avatar in taken_avatars, uses[avatar]))
        return self.named(name) or Person(self._new_id(), tidy_name(name), rarest)

    def note_playing(self, players: Sequence[Person]) -> None:
        """Put these people first in the list, adding any who are new.

        The first person who plays on this device becomes its owner.
        """
        directory = self.directory
        front = {}
        for player in _with_companions(players):
            known = directory.by_id.get(player.id, player)
            front[known.id] = _knowing(known, player)._replace(hidden=False)
        here = (it.id for it in players if it.source is Source.HERE)
        owner = directory.owner if self.owner else next(here, "")
        others = (it for it in directory.people if it.id not in front)
        self._change(people=(*front.values(), *others), owner=owner)

    def change(self, person: Person) -> None:
        """Store a person, in place of the one who has her id."""
        if (before := self.get(person.id)) and before.name != person.name:
            person = person._replace(former_name=before.name)
        if person != before:
            self._stored.keep(self.directory.with_person(person))

    def claim(self, person_id: str, other_id: str) -> None:
        """Say that another id is this person's too, unless it is someone's already."""
        if (person := self.get(person_id)) and self.get(other_id) is None:
            self.merge(person, Person(other_id, person.name, person.avatar, (), Source.PARTY))

    def set_owner(self, person_id: str) -> None:
        self._change(owner=person_id)

    def merge(self, kept: Person, absorbed: Person) -> None:
        """Make two people one, with the name and avatar of the first."""
        both = _knowing(kept, absorbed)._replace(other_ids=(*kept.other_ids, *absorbed.ids))
        people = (it for it in self.directory.with_person(both).people if it.id != absorbed.id)
        self._change(people=tuple(people), merged=(*self.directory.merged, absorbed))

    def split_off(self, part: Person) -> None:
        """Undo a merge: take this person's ids from whoever has them, and list her again."""
        whole = self.directory.by_id[part.id]
        part = part._replace(other_ids=tuple(it for it in part.other_ids if it in whole.other_ids))
        self.change(whole._replace(other_ids=_without(whole.other_ids, part.ids)))
        if part.id.startswith(NAME_ID):  # such an id must never get into a new record
            part = part._replace(id=self._new_id(), other_ids=part.ids)
        self.change(part)
        self._change(merged=tuple(it for it in self.directory.merged if it.id != part.id))
        self.keep_apart(whole.id, part.id)

    def keep_apart(self, one_id: str, other_id: str) -> None:
        self._change(apart=(*self.directory.apart, (one_id, other_id)))

    def _change(self, **fields: Any) -> None:
        self._stored.keep(replace(self.directory, **fields))

    # People from records and files.

    def take_in(self, games: Iterable[Sequence[Person]]) -> None:
        """Make sure that the people of each game are in the list, and that no two are one.

        A saved game does not say how it came here, so only playing brings a known person closer.
        """
        known_before = self.directory.by_id

        def sighted(player: Person) -> Person:
            known = None if player.source is Source.PARTY else known_before.get(player.id)
            return player._replace(source=known.source) if known else player

        games = [list(map(sighted, _with_companions(game))) for game in games]
        self._add(games)
        directory = self.directory
        for game in games:
            seen = set[str]()
            for player in sorted(game, key=lambda it: directory.id_of(it.id) != it.id):
                if directory.id_of(player.id) in seen:
                    self.split_off(
                        next((it for it in directory.merged if it.id == player.id), player)
                    )
                    directory = self.directory
                seen.add(directory.id_of(player.id))

    def _add(self, groups: Iterable[Sequence[Person]]) -> None:
        """Give each unknown id to whoever it is known to belong to, or else to a new person."""
        directory = self.directory
        people = {person.id: person for person in directory.people}
        owners = {known: person.id for known, person in directory.by_id.items()}
        names = {key: [it.id for it in same] for key, same in directory.by_name.items()}
        for group in groups:
            present = {owners.get(seen.id) for seen in group}
            for seen in group:
                namesakes = names.setdefault(name_key(seen.name), [])
                holders = ((it, people[owners[it]]) for it in seen.ids if it in owners)
                known = (it for any_id, it in holders if _is_proof(any_id, seen, it))
                absent = [people[it] for it in namesakes if it not in present]
                person = next(known, None) or _by_name(seen, absent)
                if person is None:
                    own_id = self._new_id() if seen.id.startswith(NAME_ID) else seen.id
                    person = seen._replace(id=own_id, other_ids=())
                    namesakes.append(own_id)
                unknown = _without([it for it in seen.ids if it not in owners], [person.id])
                person = _knowing(person, seen)
                people[person.id] = person._replace(other_ids=person.other_ids + unknown)
                owners |= dict.fromkeys((person.id, *unknown), person.id)
                present.add(person.id)
        self._change(people=tuple(people.values()))

    def to_json(self) -> Any:
        return to_json(Directory, self.directory)

    def import_json(self, value: object) -> None:
        """Add the people of an exported list. Raises MalformedError if it is not one.

        A device that has no owner takes on the list's.
        """
        theirs: Directory = from_json(Directory, value)
        new = set(theirs.by_id) - set(self.directory.by_id)

        def from_file(person: Person) -> Person:
            source = max(person.source, Source.FILE, key=lambda it: it.distance)
            return person._replace(name=tidy_name(person.name) or "?", source=source)

        self._add([list(map(from_file, theirs.people[: limits.GAMES]))])
        ours = self.directory
        self._change(
            owner=ours.owner if self.owner else theirs.owner,
            merged=(*ours.merged, *(from_file(it) for it in theirs.merged if it.id in new)),
            apart=tuple(dict.fromkeys((*ours.apart, *theirs.apart))),
        )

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


def _is_proof(shared_id: str, seen: Person, holder: Person) -> bool:
    """Whether an id that two people share makes them one.

    Namesakes in two lists may both have the id that is made from their name.
    """
    return shared_id == seen.id or holder.source is Source.NAME or not shared_id.startswith(NAME_ID)


def _by_name(seen: Person, namesakes: Sequence[Person]) -> Person | None:
    """The one namesake whom a record without ids means.

    She has played here, or is known by name alone too. Anyone who came in a file with an id is
    asked about instead, or the order of imports would decide.
    """
    likely = [it for it in namesakes if it.source is Source.HERE]
    likely = likely or [it for it in namesakes if it.source is Source.NAME]
    return likely[0] if seen.id.startswith(NAME_ID) and len(likely) == 1 else None


def _knowing(person: Person, seen: Person) -> Person:
    """The person, with what another sight of her adds."""
    source = min(person.source, seen.source, key=lambda it: it.distance)
    return person._replace(source=source, companion=person.companion or seen.companion)


def _with_companions(group: Sequence[Person]) -> Iterator[Person]:
    for person in group:
        other = next((it.name for it in group if it is not person), "")
        yield person._replace(companion=person.companion or other)


def _without(ids: Iterable[str], unwanted: Collection[str]) -> tuple[str, ...]:
    return tuple(it for it in ids if it not in unwanted)


def tidy_name(name: str) -> str:
    return plain(plain(name)[: limits.NAME_LENGTH])


def people_in(seating: Seating, avatars: Sequence[int], source: Source) -> list[Person]:
    """Everyone who played in one match, as its record gives them."""
    by_name = max(source, Source.NAME, key=lambda it: it.distance)
    return [
        Person(id_, name, avatars[seat], (), by_name if id_.startswith(NAME_ID) else source)
        for id_, (seat, name) in {it.person: (n, it.name) for n, it in seating.everyone}.items()
    ]


def identified(seating: Seating, directory: Directory) -> Seating:
    """The seating with each known person under their own id and present name."""

    def now(player: Player) -> Player:
        person = directory.by_id.get(player.person)
        if person is None or (person.name, person.id) == (player.name, player.person):
            return player
        return replace(player, name=person.name, person=person.id)

    replaced = tuple((seat, now(player)) for seat, player in seating.replaced)
    return seating._replace(holders=tuple(map(now, seating.holders)), replaced=replaced)
