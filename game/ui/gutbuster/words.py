"""Events and positions as sentences: for captions, the log and screen readers alike."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.core.match import HandOver, Match
from game.gutbuster import scoring
from game.gutbuster.events import (
    Ate,
    Banked,
    Busted,
    GotSweats,
    ReachedTarget,
    Skipped,
    SpentWill,
    Threw,
)
from game.gutbuster.moves import Move
from game.gutbuster.state import AMBASSADOR_ROUNDS, State
from game.ui.phrases import counted, listed, taken_over
from game.ui.screens.log import Chapter

Names = Sequence[str]


def sentence(event: object, names: Names) -> str:
    match event:
        case Threw(seat, faces):
            return f"{names[seat]} throws {', '.join(map(str, faces))}."
        case Ate(_, pips, 0, unbanked):
            return f"That adds {pips}, for {unbanked} on the plate."
        case Ate(_, pips, bonus, unbanked):
            return f"That adds {pips} and a Big Bite of {bonus}, for {unbanked} on the plate."
        case SpentWill(seat, tokens):
            return f"{names[seat]} spends {tokens} Iron Will."
        case Busted(seat, lost, by_choice):
            how = "keeps the Iron Will and busts" if by_choice else "busts"
            return f"{names[seat]} {how}, losing {lost}." if lost else f"{names[seat]} {how}."
        case Banked(seat, bites, score):
            return f"{names[seat]} banks {bites} (total {score})."
        case GotSweats(seat):
            return f"The sweats! {names[seat]} must miss their next turn."
        case Skipped(seat):
            return f"{names[seat]} sits this turn out with the sweats."
        case ReachedTarget(_, score, contested):
            return f"Final round: {score} to beat!" if contested else "That is the target!"
        case HandOver(seat, _):
            return taken_over(names[seat])
    raise AssertionError(event)


def sentences(events: Iterable[object], names: Names) -> str:
    return " ".join(sentence(event, names) for event in events)


def sum_of_throw(faces: Sequence[int], ate: Ate) -> str:
    """Such as "2 + 2 + 4 + Big Bite 2 = 10"."""
    terms = [str(face) for face in faces if face != scoring.BREATHER]
    if ate.bonus:
        terms.append(f"Big Bite {ate.bonus}")
    total = ate.pips + ate.bonus
    return f"{' + '.join(terms)} = {total}" if len(terms) > 1 else counted(total, "bite")


def stakes(state: State) -> str:
    """What hangs on the Iron Will decision."""
    turn, cost, tokens = state.turn, scoring.ones(state.turn.faces), state.eater.tokens
    saved = turn.bites + scoring.bites(turn.faces, state.options.big_bite)
    prize = f"keep {counted(saved, 'bite')}" if saved else "keep your turn"
    price = (
        f"{cost} of your {tokens}"
        if cost < tokens
        else "your last"
        if cost == 1
        else f"your last {cost}"
    )
    return f"Spend {price} Iron Will to {prize}?"


def stakes_in_full(state: State) -> str:
    thrown = scoring.bites(state.turn.faces, state.options.big_bite)
    at_stake = f"At stake: {state.turn.bites} on the plate, and {thrown} from this throw."
    return f"{at_stake} Tokens never come back."


def round_title(state: State) -> str:
    if state.options.ambassador:
        return f"Round {state.turn.round} of {AMBASSADOR_ROUNDS}"
    return "Final round" if state.finale else f"Round {state.turn.round}"


def side_name(side: Sequence[int], names: Names) -> str:
    return " & ".join(names[seat] for seat in side)


def verdict(state: State, names: Names) -> str:
    assert state.outcome
    winners, _, mark = state.outcome
    who = listed(names[seat] for seat in winners)
    if state.unopposed and mark:
        if mark.unit == "bites":
            return f"{counted(mark.value, 'bite')} in ten rounds!"
        return f"{state.options.target} bites in {counted(mark.value, 'round')}!"
    if len(winners) > len(state.sides[0]):
        return f"A tie! {who} share the title."
    return f"{who} {'wins' if len(winners) == 1 else 'win'}!"


def chapters(match: Match[State, Move], names: Names) -> list[Chapter]:
    rounds: dict[int, list[str]] = {}
    for before, step in pairwise(match.steps):
        if step.events:
            rounds.setdefault(before.state.turn.round, []).append(sentences(step.events, names))
    return [Chapter(f"Round {number}", lines) for number, lines in rounds.items()]
