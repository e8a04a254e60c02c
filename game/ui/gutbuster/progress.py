"""Progress that is kept among the settings: first attempts, replies to challenges, and puzzles."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.core.record import compact
from game.core.seating import id_from_name
from game.saves.people import People, Person
from game.saves.settings import Setting, Settings


def _count(name: str) -> Setting[int]:
    return Setting(name, 0, lambda value: type(value) is int and value >= 0)


def _list(name: str) -> Setting[list[Any]]:
    return Setting(name, [], lambda value: type(value) is list)


PUZZLES_SEEN, PUZZLES_RIGHT = _count("puzzles_seen"), _count("puzzles_right")
CORRECTED = _list("mistakes_mended")  # each is a game's id, a colon, and a step
# The latest first attempts. Without this list, deleting a poor one would earn another.
TRIED = _list("seeds_tried")
TRIES_KEPT = 60
REPLIES = _list("replies")  # each is a seed, and then the fields of a `Duel`
REPLIES_KEPT = 500


class Try(NamedTuple):
    seed: str
    person: str
    game_id: str  # empty in an entry from release 1.1.0


def tries_on(settings: Settings, people: People, seed: str, person: Person) -> list[Try]:
    """This person's entries for these dice in the list of first attempts."""
    tries = (it for it in map(_read_try, settings[TRIED]) if it and it.seed == seed)
    return [it for it in tries if person == (people.get(it.person) or _named(people, it.person))]


def note_try(settings: Settings, new: Try) -> None:
    settings[TRIED] = [*settings[TRIED], list(new)][-TRIES_KEPT:]


def _named(people: People, name: str) -> Person | None:
    return people.get(id_from_name(name))


def _read_try(entry: object) -> Try | None:
    match entry:
        case [str(seed), str(person), str(game_id)]:
            return Try(seed, person, game_id)
        case str(text):  # from release 1.1.0: the seed, a space, and a name
            return Try(*text.partition(" ")[::2], "")
    return None


def _union(ours: list[Any], theirs: list[Any]) -> list[Any]:
    known = set(map(compact, ours))
    return [*(it for it in theirs if compact(it) not in known), *ours]


# How Import combines this device's value with the file's.
MERGES: tuple[tuple[Setting[Any], Callable[[Any, Any], Any]], ...] = (
    (PUZZLES_SEEN, max),
    (PUZZLES_RIGHT, max),
    (CORRECTED, _union),
    (REPLIES, lambda ours, theirs: _union(ours, theirs)[-REPLIES_KEPT:]),
    (TRIED, lambda ours, theirs: _union(ours, theirs[-TRIES_KEPT:])[-2 * TRIES_KEPT :]),
)


def merged_settings(ours: Settings, theirs: Mapping[str, Any]) -> dict[str, Any]:
    return {
        setting.name: combine(ours[setting], theirs[setting.name])
        for setting, combine in MERGES
        if setting.accepts(theirs.get(setting.name))
    }
