"""The challenges that count between two people."""

from game.core.bots import Work
from game.core.seating import id_from_name
from game.gutbuster import seeded
from game.gutbuster.solo import Rival, rival_name, solo_of
from game.saves.people import People, Person
from game.ui.game_records import Duel, Duellist
from game.ui.gutbuster.attempts import Attempts, player_of


def person_of(rival: Rival, people: People) -> Person | None:
    """The person here who sent a challenge. A link from release 1.1.0 gives only a name."""
    if rival.person:
        return people.get(rival.person)
    return people.get(id_from_name(rival.name)) or people.named(rival.name)


def count_duels(attempts: Attempts, people: People) -> Work[list[Duel]]:
    """One for each seed and pair of people, where neither game was practice or a bot's."""
    duels: dict[tuple[str, frozenset[str]], Duel] = {}
    for listing in reversed(attempts.challenges):  # so that the oldest stays
        record, solo = listing.record, solo_of(listing.record)
        rival = solo.rival
        if not (rival and attempts.standing(listing).can_win) or rival.practice:
            continue
        if (score := seeded.rival_score(record)) is not None:
            own = Duellist(player_of(listing), listing.seating.names[0], listing.mark or 0)
            person = person_of(rival, people)
            if person and person.id != own.id:
                theirs = Duellist(person.id, person.name, score)
            else:
                theirs = Duellist(f"link:{rival.person or rival.name}", rival_name(record), score)
            duels[solo.seed, frozenset((own.id, theirs.id))] = own, theirs
        yield
    return list(duels.values())
