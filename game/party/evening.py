"""The games of one evening, and what follows from them: the score, and who sits out next."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.saves.listing import Listing

HOUR_MS = 3_600_000
BREAK_MS = 6 * HOUR_MS  # so long without a game, and the next one begins a new evening


def is_this_evening(hour: int, now: int) -> bool:
    """Whether an hour, counted from 1970, is so recent that its evening may still be going on."""
    return abs(now - hour * HOUR_MS) < BREAK_MS + HOUR_MS


class Evening(NamedTuple):
    game_ids: tuple[str, ...] = ()  # those that count for the score, in the order of play
    last_played: int = 0  # in milliseconds since 1970
    queue: tuple[str, ...] = ()  # the ids of all who have played, the longest ago first

    def at(self, now: int) -> "Evening":
        """This evening, or a new one if it is over by then."""
        return self if abs(now - self.last_played) < BREAK_MS else Evening()

    def in_turn(self, ids: Iterable[str]) -> list[str]:
        """These people in the order of their claim to a seat. Those who have not played lead."""
        return sorted(ids, key=lambda it: self.queue.index(it) if it in self.queue else -1)

    def with_game(self, game_id: str, people: Collection[str], now: int) -> "Evening":
        """With one more finished game, whose players go to the back of the queue."""
        evening = self.at(now)
        games = dict.fromkeys((*evening.game_ids, game_id))
        waited = (it for it in evening.queue if it not in people)
        return Evening(tuple(games), now, (*waited, *evening.in_turn(people)))


class Score(NamedTuple):
    id: str  # "" for the bots, who count as one
    name: str
    avatar: int
    wins: int = 0


class Tonight(NamedTuple):
    games: int = 0
    scores: tuple[Score, ...] = ()  # most wins first


def tonight(games: Sequence[Listing], members: Iterable[Score]) -> Tonight:
    """The wins in these finished games, for the members and for anyone else who played."""
    scores, wins = {it.id: it for it in members}, Counter[str]()
    for game in games:
        ids = game.seating.people
        for person, name, avatar in zip(ids, game.seating.names, game.record.avatars, strict=True):
            scores.setdefault(person, Score(person, name, avatar))
        wins.update({ids[seat] for seat in game.winners})
    counted = (score._replace(wins=wins[score.id]) for score in scores.values())
    return Tonight(len(games), tuple(sorted(counted, key=lambda it: (-it.wins, not it.id))))
