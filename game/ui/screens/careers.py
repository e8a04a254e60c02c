"""What each person and each bot has played and won."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.core.record import Player
from game.core.text import name_key
from game.saves.listing import Listing
from game.ui.game_records import Duel, GameRecords

WON, TIED, LOST = 1, 0, -1


@dataclass
class Career:
    """One player's finished games."""

    alone: int = 0
    contested: Counter[str] = field(default_factory=Counter)  # by game
    won: Counter[str] = field(default_factory=Counter)
    # How often she was ahead of each rival, level and behind. A team-mate is no rival.
    results: Counter[tuple[str, int]] = field(default_factory=Counter)

    @property
    def played(self) -> int:
        return self.alone + self.contested.total()


class Careers:
    """The `Tally` of every career.

    A game counts for whoever finished it, and for nobody if a stand-in did.
    """

    def __init__(self, games: Mapping[str, GameRecords]) -> None:
        self._games = games
        self.by_id = defaultdict[str, Career](Career)
        self.bots: dict[str, tuple[Listing, int]] = {}  # each one's latest game and seat

    def add(self, listing: Listing) -> None:
        name, seating = listing.record.game, listing.seating
        placings = self._games[name].placings(listing) if self._games[name].is_game(listing) else ()
        stand_ins = seating.stand_ins
        players = [
            (seat, id_of(seating.holders[seat]), placing)
            for placing in placings
            for seat in placing.seats
            if seat not in stand_ins
        ]
        for seat, who, own in players:
            career = self.by_id[who]
            if len(placings) == 1:
                career.alone += 1
            else:
                career.contested[name] += 1
                career.won[name] += seat in listing.winners
            if not seating.holders[seat].person:
                self.bots[who] = listing, seat
            for _, rival, theirs in players:
                if theirs is not own:
                    career.results[rival, _outcome(own.rank, theirs.rank)] += 1

    def scores_against(self, who: str, duels: Sequence[Duel]) -> dict[str, Counter[int]]:
        """How often she won, tied and lost against each rival, duels included. Most games first."""
        scores = defaultdict[str, Counter[int]](Counter)
        for (rival, outcome), times in self.by_id[who].results.items():
            scores[rival][outcome] += times
        for one, score, other, other_score in duels:
            if who == one:
                scores[other][_outcome((score,), (other_score,))] += 1
            elif who == other:
                scores[one][_outcome((other_score,), (score,))] += 1
        return dict(sorted(scores.items(), key=lambda it: -it[1].total()))


def id_of(holder: Player) -> str:
    """A person's id, or one made from a bot's name."""
    return holder.person or f"bot:{name_key(holder.name)}"


def _outcome(own: tuple[int, ...], theirs: tuple[int, ...]) -> int:
    return WON if own > theirs else LOST if own < theirs else TIED
