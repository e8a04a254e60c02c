"""A position as `correction` sees it: all but the side's own score, in numbers of about one."""

from math import tanh
from typing import NamedTuple

from game.gutbuster.solver.forecast import (
    Forecast,
    Forecasts,
    finishing,
    repliers,
    turns_to_come,
    wait,
)
from game.gutbuster.state import AMBASSADOR_ROUNDS, SEAT_COUNTS, TOKENS, State

WIDE_GAP = 80  # bites


class Situation(NamedTuple):
    stage: str  # each has its own fitted weights
    features: tuple[float, ...]


def situation(state: State, seat: int, forecasts: Forecasts) -> Situation:
    options, seats, stage = state.options, len(state.eaters), _stage(state)
    rivals = {side: other for side, other in forecasts.items() if seat not in side}
    to_beat, strongest = max(other.banked for other in rivals.values()), max(rivals.values())
    features: list[float] = [options.big_bite, options.spicy, options.speed_eater]
    if stage == "race":
        features += [options.last_call, 2 * to_beat / (options.target or 1) - 1]
    elif stage == "rounds":
        rounds_left = AMBASSADOR_ROUNDS - state.turn.round
        features += [1 / rounds_left, 2 * rounds_left / AMBASSADOR_ROUNDS - 1]
    if options.team_feast:
        for side in (state.side_of(seat), *rivals):
            for member in sorted(side, key=lambda member: wait(state, member)):
                features += _eater(state, member, stage)
                features += _threat(state, member, stage) if seat not in side else []
        return Situation(f"team {stage}", tuple(features))
    features += _eater(state, seat, stage)
    for (rival,) in sorted(rivals, key=rivals.__getitem__, reverse=True):
        block = _eater(state, rival, stage) + _threat(state, rival, stage)
        block += _gaps(rivals[rival,], to_beat, strongest)
        features += block
    if stage == "race" and seats == 2:
        return Situation("race for two", tuple(features))
    features += [0] * len(block) * (SEAT_COUNTS[-1] - seats) + [seats == 3, seats == 4]
    return Situation(stage, tuple(features))


def nearness(state: State, seat: int, extras: range) -> list[float]:
    """In a race, the chance that a member of the seat's side would finish it in a single turn."""
    if _stage(state) != "race":
        return [0] * len(extras)
    side = state.side_of(seat)
    ready = [member for member in side if not state.eaters[member].sweating] or side
    chances = [finishing(state, member, extras) for member in ready]
    return chances[0] if len(ready) == 1 else [a + b - a * b for a, b in zip(*chances, strict=True)]


def _stage(state: State) -> str:
    if state.options.ambassador:
        return "last round" if state.turn.round == AMBASSADOR_ROUNDS else "rounds"
    return "last round" if state.finale else "race"


def _eater(state: State, seat: int, stage: str) -> list[float]:
    eater, last_seat = state.eaters[seat], len(state.eaters) - 1
    plays = turns_to_come(state, seat) > 0
    tokens, place = plays * eater.tokens / TOKENS, wait(state, seat) / last_seat
    if stage == "last round":
        return [plays, tokens, tokens > 0, plays * place]
    seats_differ = state.options.ambassador or not state.options.last_call
    return [
        tokens,
        tokens > 0,
        eater.sweating,
        eater.sweating * tokens,
        place,
        seats_differ * seat / last_seat,
        seats_differ and seat >= state.turn.seat,
        *(_replies(state, seat) if stage == "race" else ()),
    ]


def _replies(state: State, seat: int) -> list[float]:
    """Features for the seat's banking the target: whether no rival replies, and their tokens."""
    if state.eaters[seat].sweating:
        return [0, 0]
    tokens = [state.eaters[rival].tokens for rival in repliers(state, seat)]
    return [not tokens, 1 - tanh(sum(tokens) / TOKENS)]


def _threat(state: State, rival: int, stage: str) -> list[float]:
    if stage != "race":
        return []
    (chance,) = finishing(state, rival)
    return [chance, 0 if state.eaters[rival].sweating else chance]


def _gaps(rival: Forecast, to_beat: int, strongest: Forecast) -> list[float]:
    gaps = (to_beat - rival.banked, strongest.score - rival.score)
    return [1 - tanh(gap / WIDE_GAP) for gap in gaps]
