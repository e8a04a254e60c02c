"""How a contest is played live."""

from random import Random

from game.core.bots import Work
from game.core.live_rules import LiveRules
from game.core.match import Match
from game.core.record import Record
from game.core.seating import SeatMove
from game.gutbuster import rules, seeded
from game.gutbuster.events import Event
from game.gutbuster.moves import Bank, Dice, Move
from game.gutbuster.race import Runner, by_round
from game.gutbuster.solo import rival_name, solo_of
from game.gutbuster.state import Phase, State
from game.gutbuster.value_files import value_files_for
from game.gutbuster.view import OwnView, SpectatorView

Game = Match[State, Move]


def board(match: Game) -> SpectatorView:
    state, before = match.state, match.steps[max(len(match.steps) - 2, 0)].state
    throws = before.turn.throws + 1
    stakes = rules.stakes(state) if state.turn.phase is Phase.ONES_SHOWING else None
    bankable = throws >= rules.throws_before_banking(state.options)
    record = match.record
    unaided, practice = seeded.is_contest(record), solo_of(record).practice
    day, friend = seeded.day_of(record), _friend(record)
    return SpectatorView(state, before, stakes, bankable, unaided, day, friend, practice)


def _friend(record: Record) -> Runner | None:
    if (game := seeded.rival_game(record)) is None:
        return None
    return Runner(rival_name(record), False, by_round([it.state for it in game.steps]))


def choices(match: Game, seat: int) -> OwnView:
    return OwnView(rules.legal_moves(match.state) if seat in match.state.actors else ())


def last_bank(match: Game, seat: int) -> int | None:
    """The step of the seat's Bank, if it can be undone.

    That is so until the next throw, even for the Bank that ends the game.
    """
    if seeded.is_contest(match.record):
        return None  # it has shown the runners' round
    steps = match.steps
    last = next(n for n in reversed(range(len(steps))) if not isinstance(steps[n].move, SeatMove))
    banked = steps[last].move == Bank() and steps[last - 1].state.turn.seat == seat
    return last if banked and match.bots[seat] is None else None


def play_bot(match: Game, _seat: int, level: str, rng: Random) -> Work[Game]:
    from game.gutbuster.bots import think  # a game with no bots never loads the solver

    return match.play((yield from think(match.state, level, rng)))


LIVE_RULES = LiveRules[State, Move](
    public=board,
    private=choices,
    types=(SpectatorView, OwnView, Event),
    mover=lambda state, move: None if isinstance(move, Dice) else state.turn.seat,
    retractable=last_bank,
    seats_to_come=rules.seats_to_come,
    actors=lambda board: board.state.actors,
    decision=lambda match: sum(not isinstance(step.move, SeatMove) for step in match.steps),
    predict=lambda _choices, _move: OwnView(()),
    next_bot=lambda match: next((seat for seat in match.state.actors if match.bots[seat]), None),
    play_bot=play_bot,
    with_chance=seeded.with_chance,
    data_files=lambda match: value_files_for(match.state) if "expert" in match.bots else (),
    bot_pause_ms=800,
    is_contest=seeded.is_contest,
)
