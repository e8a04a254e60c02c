"""The games of one evening, and what follows from them: the score, and who sits out next."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.party.line_up import Member
from game.saves.listing import Listing

BREAK_MS = 6 * 3_600_000  # so long without a game, and the next one begins a new evening
BOTS = "The bots"


class Evening(NamedTuple):
    game_ids: tuple[str, ...] = ()  # in the order in which they were played
    last_played: int = 0  # in milliseconds since 1970

    def at(self, now: float) -> "Evening":
        """This evening, or a new one if it is over by then."""
        return self if abs(now - self.last_played) < BREAK_MS else Evening()

    def with_game(self, game_id: str, now: float) -> "Evening":
        earlier = (it for it in self.at(now).game_ids if it != game_id)
        return Evening((*earlier, game_id), int(now))


class Score(NamedTuple):
    name: str
    avatar: int | None  # None for the bots, who count as one
    wins: int


class Tonight(NamedTuple):
    games: int = 0
    scores: tuple[Score, ...] = ()  # most wins first


def tonight(games: Sequence[Listing], members: Sequence[Member]) -> Tonight:
    """The wins in these finished games, for the members and for anyone else who played."""
    people: dict[str, tuple[str, int | None]] = {it.id: (it.name, it.avatar) for it in members}
    wins = Counter[str]()
    for game in games:
        ids = game.seating.people
        for person, name, avatar in zip(ids, game.seating.names, game.record.avatars, strict=True):
            people.setdefault(person, (name, avatar) if person else (BOTS, None))
        wins.update({ids[seat] for seat in game.winners})
    scores = (Score(name, avatar, wins[person]) for person, (name, avatar) in people.items())
    return Tonight(len(games), tuple(sorted(scores, key=lambda it: (-it.wins, it.avatar is None))))


def next_to_play(ids: Sequence[str], games: Sequence[Listing], seats: int) -> set[str]:
    """Who gets the seats: those who sat the last game out, then those who have played least."""
    played = [{holder.person for holder in game.seating.holders} for game in games]

    def turns_had(person: str) -> tuple[bool, int]:
        return bool(played) and person in played[-1], sum(person in game for game in played)

    return set(sorted(ids, key=turns_had)[:seats])
