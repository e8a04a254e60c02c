"""The rules of Gut Buster!, move by move. docs/rules.md gives them in words."""

from collections.abc import Mapping
from dataclasses import fields, replace
from random import Random
from typing import Any

from game.core.errors import IllegalMoveError, require
from game.core.rules import Mark, Outcome
from game.core.tuples import with_item
from game.core.values import expect, expect_one_of
from game.gutbuster import scoring
from game.gutbuster.events import (
    Ate,
    Banked,
    Busted,
    Event,
    GotSweats,
    ReachedTarget,
    RoundBegan,
    Skipped,
    SpentWill,
    Threw,
)
from game.gutbuster.moves import Bank, Bust, Dice, Move, Roll, Will
from game.gutbuster.state import (
    AMBASSADOR_ROUNDS,
    SEAT_COUNTS,
    TEAM_SEAT_COUNTS,
    Eater,
    Finale,
    Options,
    Phase,
    Stakes,
    State,
    Turn,
)

Result = tuple[State, tuple[Event, ...]]

OPTION_NAMES = tuple(option.name for option in fields(Options))
WHAT_IS_DUE = {
    Phase.CHOOSING: "the player must now roll or bank",
    Phase.THROWING: "a roll is followed by its dice",
    Phase.ONES_SHOWING: "with a 1 showing, the player must spend Iron Will or bust",
}


def start(chosen: Mapping[str, Any], seats: int) -> State:
    for name, value in chosen.items():
        expect(value, bool, f'option "{expect_one_of(name, OPTION_NAMES, "option")}"')
    options = Options(**chosen)
    require(seats in SEAT_COUNTS, "Gut Buster! is for 1 to 4 players")
    require(not options.team_feast or seats in TEAM_SEAT_COUNTS, "Team Feast needs 2 or 4 players")
    return State(options, (Eater(),) * seats, Turn())


def chance(state: State, rng: Random) -> Dice | None:
    if state.turn.phase is not Phase.THROWING:
        return None
    return Dice(tuple(rng.choice(scoring.FACES) for _ in range(state.turn.dice or 0)))


def legal_moves(state: State) -> tuple[Move, ...]:
    """The choices of the player to act."""
    if not state.actors:
        return ()
    if state.turn.phase is Phase.ONES_SHOWING:
        return (Will(), Bust())
    counts = [state.turn.dice] if state.turn.dice else scoring.DICE_COUNTS
    rolls = tuple(Roll(count) for count in counts)
    return (*rolls, Bank()) if state.turn.throws >= throws_before_banking(state.options) else rolls


def stakes(state: State) -> Stakes:
    """What hangs on spending Iron Will for the throw that is showing."""
    turn = state.turn
    thrown = scoring.bites(turn.faces, state.options.big_bite)
    return Stakes(scoring.ones(turn.faces), turn.bites + thrown)


def throws_before_banking(options: Options) -> int:
    return 2 if options.speed_eater else 1


def apply(state: State, move: Move) -> Result:
    require(state.outcome is None, "no move is made once the game is over")
    match state.turn.phase, move:
        case Phase.CHOOSING, Roll(count):
            return _roll(state, count)
        case Phase.CHOOSING, Bank():
            return _bank(state)
        case Phase.THROWING, Dice(faces):
            return _land(state, faces)
        case Phase.ONES_SHOWING, Will():
            return _spend_will(state)
        case Phase.ONES_SHOWING, Bust():
            return _bust(state, by_choice=True)
        case Phase.CHOOSING, Will() | Bust():
            raise IllegalMoveError("Iron Will is a choice only with a token for each 1 just thrown")
    raise IllegalMoveError(WHAT_IS_DUE[state.turn.phase])


def _roll(state: State, count: int) -> Result:
    require(count in scoring.DICE_COUNTS, "a throw is of 1 to 4 dice")
    require(state.turn.dice in (None, count), "every throw of a turn uses as many dice")
    return _with_turn(state, phase=Phase.THROWING, dice=count), ()


def _land(state: State, faces: tuple[int, ...]) -> Result:
    require(len(faces) == state.turn.dice, "as many dice land as were rolled")
    require(all(face in scoring.FACES for face in faces), "a die shows 1 to 6")
    state = _with_turn(state, faces=faces, throws=state.turn.throws + 1)
    events: list[Event] = [Threw(state.turn.seat, faces)]
    if state.options.spicy and scoring.is_spicy(faces) and not state.eater.sweating:
        events.append(GotSweats(state.turn.seat, is_players_last_turn(state)))
        state = _with_eater(state, sweating=True)
    if not scoring.ones(faces):
        return _after(events, _eat(state))
    if scoring.ones(faces) > state.eater.tokens:
        return _after(events, _bust(state, by_choice=False))
    return _with_turn(state, phase=Phase.ONES_SHOWING), tuple(events)


def _spend_will(state: State) -> Result:
    cost = scoring.ones(state.turn.faces)
    state = _with_eater(state, tokens=state.eater.tokens - cost)
    return _after([SpentWill(state.turn.seat, cost)], _eat(state))


def _eat(state: State) -> Result:
    turn = state.turn
    pips, bites = scoring.pips(turn.faces), scoring.bites(turn.faces, state.options.big_bite)
    state = _with_turn(state, phase=Phase.CHOOSING, bites=turn.bites + bites)
    return state, (Ate(turn.seat, pips, bites - pips, state.turn.bites),)


def _bust(state: State, by_choice: bool) -> Result:
    return _after([Busted(state.turn.seat, state.turn.bites, by_choice)], _end_turn(state))


def _bank(state: State) -> Result:
    turn, target = state.turn, state.options.target
    require(turn.throws, "a player throws before she banks")
    require(
        turn.throws >= throws_before_banking(state.options),
        "Speed Eater Mode allows no banking before the turn's second throw",
    )
    state = _with_eater(state, score=state.eater.score + turn.bites)
    score = state.side_score(turn.seat)
    events: list[Event] = [Banked(turn.seat, turn.bites, score, state.options.team_feast)]
    if target and score >= target and not state.finale:
        others = len(state.eaters) - 1
        turns_left = others if state.options.last_call else others - turn.seat
        state = replace(state, finale=Finale(turn.round, turns_left))
        events.append(ReachedTarget(turn.seat, score, turns_left > 0 and not state.unopposed))
    return _after(events, _end_turn(state))


def _end_turn(state: State) -> Result:
    if is_last_turn(state):
        idle = Turn(state.turn.seat, state.turn.round)
        return replace(state, turn=idle, outcome=_judge(state)), ()
    laps, seat = divmod(state.turn.seat + 1, len(state.eaters))
    finale = state.finale and replace(state.finale, turns_left=state.finale.turns_left - 1)
    state = replace(state, turn=Turn(seat, state.turn.round + laps), finale=finale)
    events: list[Event] = [RoundBegan(state.turn.round)] if laps else []
    if state.eater.sweating:
        return _after([*events, Skipped(seat)], _end_turn(_with_eater(state, sweating=False)))
    return state, tuple(events)


def is_last_turn(state: State) -> bool:
    """Whether the game ends with this turn, whatever happens in it."""
    if state.options.ambassador:
        return (state.turn.round, state.turn.seat) == (AMBASSADOR_ROUNDS, len(state.eaters) - 1)
    return state.finale is not None and state.finale.turns_left == 0


def is_players_last_turn(state: State) -> bool:
    """Whether the player to act has no turn after this one."""
    if state.options.ambassador:
        return state.turn.round + state.eater.sweating >= AMBASSADOR_ROUNDS
    return state.finale is not None


def is_sides_last_turn(state: State) -> bool:
    """Whether neither the player to act nor her team-mate has a turn after this one."""
    turn = state.turn

    def plays_again(seat: int) -> bool:
        if state.options.ambassador:
            turns = AMBASSADOR_ROUNDS - turn.round + (seat > turn.seat)
        else:
            turns = seat in seats_to_come(state) - {turn.seat}
        return turns > state.eaters[seat].sweating

    return is_players_last_turn(state) and not any(map(plays_again, state.side_of(turn.seat)))


def seats_to_come(state: State) -> set[int]:
    """The seats that may still have a turn, the present one included."""
    seats = turns = len(state.eaters)
    if state.finale:
        turns = state.finale.turns_left + 1
    elif state.options.ambassador and state.turn.round == AMBASSADOR_ROUNDS:
        turns = seats - state.turn.seat
    return {(state.turn.seat + later) % seats for later in range(turns)}


def _judge(state: State) -> Outcome:
    scores = [state.side_score(seat) for seat in range(len(state.eaters))]
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    if state.finale is None:
        return Outcome(winners, "ten rounds", Mark(max(scores), "bites"))
    if state.unopposed:
        return Outcome(winners, "target reached", Mark(state.finale.round, "rounds"))
    return Outcome(winners, "final round")


def standing(state: State) -> dict[str, Any]:
    return {
        "scores": [eater.score for eater in state.eaters],
        "tokens": [eater.tokens for eater in state.eaters],
    }


def describe_seat(state: State, seat: int) -> str:
    return f"bites {state.eaters[seat].score}, Iron Will {state.eaters[seat].tokens}"


def _with_turn(state: State, **changes: Any) -> State:
    return replace(state, turn=replace(state.turn, **changes))


def _with_eater(state: State, **changes: Any) -> State:
    eater = replace(state.eater, **changes)
    return replace(state, eaters=with_item(state.eaters, state.turn.seat, eater))


def _after(earlier: list[Event], result: Result) -> Result:
    state, events = result
    return state, (*earlier, *events)
