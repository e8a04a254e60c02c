"""The challenges that count between two people: those played here, and the replies that came."""

from collections.abc import Iterator

from game.core.bots import Work
from game.core.seating import id_from_name
from game.gutbuster import seeded
from game.gutbuster.solo import Rival, solo_of
from game.saves.people import People
from game.saves.settings import Settings
from game.ui.game_records import Duel
from game.ui.gutbuster.attempts import Attempts, player_of
from game.ui.gutbuster.progress import REPLIES, REPLIES_KEPT


def sender_id(rival: Rival, people: People) -> str:
    """The id of whoever sent a challenge. A link from release 1.1.0 gives only a name."""
    namesake = people.get(id_from_name(rival.name)) or people.named(rival.name)
    return rival.person or (namesake.id if namesake else "")


def note_reply(settings: Settings, seed: str, duel: Duel) -> None:
    """Keep the two scores of a comparison, which is not saved as a game."""
    if (entry := [seed, *duel]) not in settings[REPLIES]:
        settings[REPLIES] = [*settings[REPLIES], entry][-REPLIES_KEPT:]


def count_duels(attempts: Attempts, people: People, settings: Settings) -> Work[list[Duel]]:
    """The first for each seed and pair of people, where neither game was practice or a bot's."""
    duels: dict[tuple[str, frozenset[str]], Duel] = {}
    for seed, duel in _duels(attempts, people, settings):
        one, other = map(people.directory.id_of, (duel.one, duel.other))
        if other and one != other:
            duels.setdefault((seed, frozenset((one, other))), duel._replace(one=one, other=other))
        yield
    return list(duels.values())


def _duels(attempts: Attempts, people: People, settings: Settings) -> Iterator[tuple[str, Duel]]:
    for listing in attempts.challenges:
        solo, theirs = solo_of(listing.record), seeded.rival_score(listing.record)
        stands = attempts.standing(listing).can_win and theirs is not None
        if stands and solo.rival and not solo.rival.practice:
            friend = sender_id(solo.rival, people)
            yield solo.seed, Duel(player_of(listing), listing.mark or 0, friend, theirs or 0)
    for entry in settings[REPLIES]:
        match entry:
            case [str(seed), str(one), int(score), str(other), int(other_score)]:
                yield seed, Duel(one, score, other, other_score)
