"""Adding games from outside to those saved here, without losing a move of any that is there."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Hashable, Sequence
from os.path import commonprefix
from typing import Any, Literal

from game.catalog import rules_of
from game.core.bots import Work
from game.core.match import Match
from game.core.record import Moves, Record, canonical, compact
from game.core.seating import Seating
from game.saves.games import SavedGames
from game.saves.listing import Listing, digests_of, result_of, without_names
from game.saves.people import Source, people_in
from game.saves.storage import fingerprint

Merged = Literal["added", "extended", "restored", "known", "forked", "refused"]


class Versions:
    """The games here that have one set-up, in the order of their moves as text."""

    def __init__(self) -> None:
        self.unread: list[str] = []  # ids: most set-ups are never looked up
        self.summaries: dict[str | None, str] = {}  # ids by digest
        self.digests: set[str] = set()  # of the games that are kept whole
        self._games: list[tuple[str, str]] = []  # moves, and an id
        # Only for a game with anonymous moves, whose copies need not agree to the letter. By id.
        self.results: dict[str, Listing] = {}
        self._anonymous: dict[str, Moves] = {}

    def add(self, record: Record) -> None:
        insort(self._games, (_moves(record), record.id))
        self.digests |= digests_of(record)
        if rules_of(record.game).anonymity:
            self._anonymous[record.id] = record.moves

    def continuing(self, record: Record) -> str | None:
        """The id of a game here that has all of the record's moves, if there is one."""
        moves = _moves(record)
        place = bisect_left(self._games, (moves, ""))
        for ours, game_id in self._games[place : place + 1]:
            if ours.startswith(moves):
                return game_id
        alike = self._anonymous.items()
        return next((it for it, ours in alike if _includes(record.game, ours, record.moves)), None)

    def continued_by(self, record: Record) -> str | None:
        """The id of a game here whose moves are all in the record, if there is one."""
        moves = _moves(record)
        while place := bisect_left(self._games, (moves + " ", "")):
            ours, game_id = self._games[place - 1]
            if moves.startswith(ours):
                return game_id
            moves = commonprefix([moves, ours])  # noqa: RUF071 (these are not paths)
        alike = self._anonymous.items()
        return next((it for it, ours in alike if _includes(record.game, record.moves, ours)), None)

    def summary_of(self, match: Match[Any, Any]) -> str | None:
        """The id of the summary that stands for this game."""
        for digest in digests_of(match.record) & self.summaries.keys():
            return self.summaries[digest]
        game_id, result = match.record.id, result_of(match)
        alike = match.over and self.ended_alike(game_id, result["winners"], result["scores"])
        return game_id if alike and self.results[game_id].digest else None

    def ended_alike(self, game_id: str, winners: Sequence[int], scores: Sequence[int]) -> bool:
        """Whether the game with that id ended with these winners and scores.

        A summary from release 1.1.0 has a digest of moves that name anonymous writers. Only its id
        and its result can match it to a copy of the game that has forgotten them.
        """
        ours = self.results.get(game_id)
        if ours is None or ours.winners != winners:
            return False
        return ours.scores == scores or not (ours.scores and scores)


class Merger:
    """Adds games to the saves, without duplicates.

    A game is recognised by its set-up and its moves, since its id may differ from phone to phone.
    """

    def __init__(self, saves: SavedGames, listings: list[Listing], must_fit: bool) -> None:
        """Unless it `must_fit`, a game that storage refuses is kept in memory."""
        self._saves, self._must_fit = saves, must_fit
        self._versions: dict[Hashable, Versions] = defaultdict(Versions)
        for listing in listings:
            versions = self._versions[_setup(listing.record)]
            if listing.over and rules_of(listing.record.game).anonymity:
                versions.results[listing.id] = listing
            if listing.digest:
                versions.summaries[listing.digest] = listing.id
            else:
                versions.unread.append(listing.id)

    def merge(self, match: Match[Any, Any]) -> Work[tuple[Merged, str]]:
        """Merge one game. Returns what happened, and the game's id here."""
        theirs = match.record
        versions = yield from self._versions_of(theirs)
        if game_id := versions.continuing(theirs):
            return "known", game_id
        if game_id := versions.summary_of(match):
            return self._add("restored", match.marked(id=game_id, unwatched=False))
        if not match.over and theirs.id in versions.summaries.values():
            return "known", theirs.id
        # Read again before it is replaced: another tab may have played on.
        ours = self._saves.record(versions.continued_by(theirs) or "")
        if ours and continues(theirs, ours):
            return self._add("extended", match.marked(id=ours.id).with_coached(ours.coached_seats))
        merged: Merged = "forked" if self._saves.holds(theirs.id) else "added"
        own = theirs.id if merged == "added" else None
        game_id = self._saves.free_id(own or fingerprint(compact(theirs.to_json())))
        return self._add(merged, match.marked(id=game_id))

    def merge_summary(self, theirs: Listing) -> Work[Merged]:
        versions = yield from self._versions_of(theirs.record)
        if theirs.digest in versions.summaries or theirs.digest in versions.digests:
            return "known"
        if versions.ended_alike(theirs.id, theirs.winners, theirs.scores):
            return "known"
        theirs = theirs._replace(id=self._saves.free_id(theirs.id))
        if not self._saves.add_summary_if_room(theirs):
            return "refused"
        versions.summaries[theirs.digest] = theirs.id
        return "added"

    def _versions_of(self, record: Record) -> Work[Versions]:
        versions = self._versions[_setup(record)]
        while versions.unread:
            if ours := self._saves.record(versions.unread.pop()):
                versions.add(ours)
            yield
        return versions

    def _add(self, merged: Merged, match: Match[Any, Any]) -> tuple[Merged, str]:
        if not self._saves.add_if_room(match):
            if self._must_fit:
                return "refused", match.record.id
            self._saves.add(match)
        self._versions[_setup(match.record)].add(match.record)
        return merged, match.record.id


def keep(saves: SavedGames, match: Match[Any, Any]) -> Work[str]:
    """Merge a game from a link into the saves, even if storage is full. Returns its id here."""
    listings, _ = yield from saves.survey()
    saves.people.take_in([people_in(match.seating, match.record.avatars, Source.LINK)])
    _, game_id = yield from Merger(saves, listings, must_fit=False).merge(match)
    return game_id


def _setup(record: Record) -> Hashable:
    """What all copies of one game share, even if a person has been renamed in some."""
    players = tuple(it.person or it.name for it in Seating.opening(record).holders)
    fields = [record.options, record.game_fields, *(it.game_fields for it in record.players)]
    levels = tuple(player.bot for player in record.players)
    return record.game, record.date, players, levels, canonical(fields)


def continues(whole: Record, part: Record) -> bool:
    """Whether the first record has all the moves of the second."""
    return _moves(whole).startswith(_moves(part)) or _includes(whole.game, whole.moves, part.moves)


def _includes(game: str, whole: Moves, part: Moves) -> bool:
    anonymity = rules_of(game).anonymity
    return anonymity is not None and anonymity.includes(without_names(whole), without_names(part))


def _moves(record: Record) -> str:
    """A record's moves as text. One game's starts with another's exactly when its moves do."""
    return canonical(without_names(record.moves))[1:-1]
