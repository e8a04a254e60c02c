"""Solo Ambassador on a seed, so that two players, and the bots, can meet the same dice."""

from functools import lru_cache
from random import Random

from game.core.errors import RecordError, require
from game.core.match import Match
from game.core.record import Player, Record
from game.gutbuster import RULES, moves, rules
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.scoring import DICE_COUNTS
from game.gutbuster.seeds import DAILY_OPTIONS, DAILY_PREFIX, landing
from game.gutbuster.solo import Rival, solo_of, with_solo
from game.gutbuster.state import Phase, State

Game = Match[State, Move]

CHOICES: dict[str, Move] = {
    **{str(count): Roll(count) for count in DICE_COUNTS},
    "w": Will(),
    "x": Bust(),
    "b": Bank(),
}


def takes_a_seed(record: Record) -> bool:
    return len(record.players) == 1 and record.options.get("ambassador") is True


def is_seeded(record: Record) -> bool:
    return bool(solo_of(record).seed) and takes_a_seed(record)


def is_daily(record: Record) -> bool:
    chosen = {name: value for name, value in record.options.items() if value}
    return (
        solo_of(record).seed.startswith(DAILY_PREFIX)
        and chosen == DAILY_OPTIONS
        and takes_a_seed(record)
    )


def daily(day: str) -> Record:
    """The daily of a date such as "2027-01-10", with no player yet."""
    return with_solo(Record("gut-buster", DAILY_OPTIONS, (Player(""),)), seed=DAILY_PREFIX + day)


def day_of(record: Record) -> str:
    """The date whose daily this is, or "" for any other game."""
    return solo_of(record).seed.removeprefix(DAILY_PREFIX) if is_daily(record) else ""


def is_contest(record: Record) -> bool:
    """Whether it is a daily or a challenge: against others on the same dice, and so unaided."""
    return is_daily(record) or (is_seeded(record) and solo_of(record).rival is not None)


def with_chance(match: Game, rng: Random) -> Game:
    if is_seeded(match.record) and match.state.turn.phase is Phase.THROWING:
        return match.play(landing(solo_of(match.record).seed, match.state.turn))
    return match.with_chance(rng)


def choices_of(match: Game) -> str:
    """The player's moves as a string, with a character from `CHOICES` for each."""
    letters: dict[object, str] = {move: letter for letter, move in CHOICES.items()}
    return "".join(letters.get(step.move, "") for step in match.steps)


def as_rival(match: Game) -> Rival:
    """A finished solo game, as a link carries it."""
    record, person = match.record, match.record.players[0].person
    practice = solo_of(record).practice
    return Rival(record.names[0], choices_of(match), record.coached, practice, person)


def rival_game(record: Record) -> Game | None:
    """The challenger's game. None if there is none, or if a file made by hand has broken it."""
    rival = solo_of(record).rival
    try:
        return played(record, rival) if rival and is_seeded(record) else None
    except RecordError:
        return None


def rival_score(record: Record) -> int | None:
    """The challenger's score, or None if there is no challenger with a whole game."""
    rival = solo_of(record).rival
    if rival is None or rival.score is not None:
        return rival.score if rival else None
    game = rival_game(record)
    return game.state.eater.score if game else None


def played(record: Record, rival: Rival) -> Game:
    """A rival's game on this record's dice. Raises RecordError if it is not a whole game."""
    return _played(solo_of(record).seed, tuple(record.options.items()), rival.choices)


@lru_cache(maxsize=4)
def _played(seed: str, options: tuple[tuple[str, bool], ...], choices: str) -> Game:
    state, made = rules.start(dict(options), 1), []
    for letter in choices:
        require(CHOICES.get(letter) in rules.legal_moves(state), "its moves are not a real game")
        made.append(CHOICES[letter])
        state, _ = rules.apply(state, made[-1])
        if state.turn.phase is Phase.THROWING:
            made.append(landing(seed, state.turn))
            state, _ = rules.apply(state, made[-1])
    require(state.outcome is not None, "its game is unfinished")
    notations = tuple(map(moves.write, made))
    return Match.replay(RULES, Record("gut-buster", dict(options), (Player(""),), notations))
