"""The listings of all saved games, and totals over them, kept in memory so that lists open quickly.

Nothing here is stored. A save is parsed again whenever its text has changed, whoever changed it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.core.bots import Work
from game.core.errors import RecordError
from game.core.reader import read_json
from game.saves.listing import Listing, read_listing, read_summary
from game.saves.people import Directory, People, Source, identified, people_in
from game.saves.storage import DAMAGED_KEY, GAME_KEY, SUMMARY_KEY, MirroredStorage

SAVE_KEYS = (GAME_KEY, SUMMARY_KEY, DAMAGED_KEY)


class Survey(NamedTuple):
    listings: list[Listing]  # newest first
    damaged: list[str]  # the key of everything that cannot be read


class Tally(Protocol):
    """Totals over finished games, which it is given one at a time, oldest first."""

    def add(self, listing: Listing) -> None: ...


T = TypeVar("T", bound=Tally)


class Index:
    def __init__(self, storage: MirroredStorage, people: People) -> None:
        self._storage, self._people = storage, people
        self.texts: dict[str, str] = {}  # by key: each save as it was when it was parsed
        self._parsed: dict[str, Listing | None] = {}  # None if it is damaged
        self._identified: dict[str, Listing] = {}  # with people as they are known now
        self._directory = Directory()  # as it was then
        self._survey: Survey | None = None
        self._tallies: dict[object, tuple[Any, list[Listing]]] = {}  # each with the games in it

    def parsed(self, key: str) -> Listing | None:
        """A save's listing, with people as it names them. None if it is missing or damaged."""
        self._parse(key, self._storage.get(key))
        return self._parsed.get(key)

    def as_saved(self, listing: Listing) -> Listing | None:
        """The same listing, with people as its save names them."""
        return self._parsed.get((SUMMARY_KEY if listing.digest else GAME_KEY) + listing.id)

    def listing(self, key: str) -> Listing | None:
        """As `parsed`, with people's current ids and names. Unknown people join the list."""
        if self.parsed(key) is None:
            return None
        self._follow_people()
        if key not in self._identified:
            self._identify([key])
        return self._identified[key]

    def unread(self) -> dict[str, str | None]:
        """The text of each save that has changed since it was parsed. None if it has gone."""
        self._storage.read_changes()
        texts, known = self._storage.texts(), self.texts
        return dict.fromkeys(known.keys() - texts.keys()) | {
            key: text
            for key, text in texts.items()
            if text != known.get(key) and key.startswith(SAVE_KEYS)
        }

    def survey(self) -> Work[Survey]:
        """List every saved game and every damaged save. Callers share the lists."""
        while unread := self.unread():
            for key, text in unread.items():
                self._parse(key, text)
                if len(unread) > 1:
                    yield
            if len(unread) == 1:  # nothing else can have changed, as there was no pause
                break
        self._follow_people()
        self._survey = self._survey or self._list()
        return self._survey

    def tally(self, listings: Sequence[Listing], kind: Callable[..., T], *given: object) -> Work[T]:
        """The one `kind(*given)`, with the finished games among these listings added to it.

        The listings come newest first. Only games that are new since the last call are added, but
        if an earlier one has changed or gone, all are counted afresh.
        """
        finished = [it for it in reversed(listings) if it.over]
        kept: tuple[T, list[Listing]] | None = self._tallies.get(kind)
        if kept is None or kept[1] != finished[: len(kept[1])]:
            kept = self._tallies[kind] = kind(*given), []
        tally, added = kept
        while len(added) < len(finished):
            tally.add(finished[len(added)])
            added.append(finished[len(added)])
            yield
        return tally

    def _parse(self, key: str, text: str | None) -> None:
        if text == self.texts.get(key):
            return
        self._survey = None
        self._identified.pop(key, None)
        if text is None:
            del self.texts[key], self._parsed[key]
        else:
            self.texts[key], self._parsed[key] = text, _read(key, text)

    def _follow_people(self) -> None:
        """Forget who is in each game if anyone has been renamed, merged or split."""
        before, self._directory = self._directory, self._people.directory
        if before is not self._directory and not _labels(before) <= _labels(self._directory):
            self._identified, self._survey = {}, None

    def _identify(self, keys: Iterable[str]) -> None:
        listings = {key: it for key in keys if (it := self._parsed[key])}
        if unsettled := [it for it in listings.values() if not _is_settled(it, self._directory)]:
            self._people.take_in(
                people_in(it.seating, it.record.avatars, Source.FILE) for it in unsettled
            )
            self._follow_people()
        for key, it in listings.items():
            self._identified[key] = it._replace(seating=identified(it.seating, self._directory))

    def _list(self) -> Survey:
        dates = {key: it.record.date for key, it in self._parsed.items() if it}
        keys = sorted(sorted(dates), key=dates.__getitem__, reverse=True)
        while missing := [key for key in keys if key not in self._identified]:
            self._identify(missing)  # which starts afresh if it has to split someone
        damaged = self._parsed.keys() - dates.keys()
        return Survey(
            list(map(self._identified.__getitem__, keys)),
            sorted(damaged, key=lambda key: (key.startswith(DAMAGED_KEY), key)),
        )


def _labels(directory: Directory) -> set[tuple[str, str, str]]:
    return {(known_as, it.id, it.name) for known_as, it in directory.by_id.items()}


def _is_settled(listing: Listing, directory: Directory) -> bool:
    """Whether the list has each of a game's players, and as a different person."""
    ids = listing.people
    return len({directory.by_id[it].id for it in ids if it in directory.by_id}) == len(ids)


def _read(key: str, text: str) -> Listing | None:
    if key.startswith(DAMAGED_KEY):
        return None
    read = read_listing if key.startswith(GAME_KEY) else read_summary
    try:
        return read(key.partition(":")[2], read_json(text))
    except RecordError:
        return None
