"""Events and positions as sentences: for captions, the log and screen readers alike."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.core.seating import SeatChanged, with_names
from game.gutbuster import scoring
from game.gutbuster.events import (
    Ate,
    Banked,
    Busted,
    GotSweats,
    ReachedTarget,
    RoundBegan,
    Skipped,
    SpentWill,
    Threw,
)
from game.gutbuster.state import AMBASSADOR_ROUNDS, Stakes, State
from game.ui.table.log import Chapter
from game.ui.toolkit.names import in_sentences
from game.ui.toolkit.phrases import counted, listed, seat_changed

Names = Sequence[str]

MEDALS = ("No medal", "Bronze medal", "Silver medal", "Gold medal")  # by `race.Medal`
NO_BOTS = "The bots’ figures could not be fetched. Your medal will come when you are online."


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
        case Banked(seat, bites, score, team):
            return f"{names[seat]} banks {bites} ({total(score, team)})."
        case GotSweats(seat, True):
            return f"The sweats! No matter: it is {names[seat]}’s last turn."
        case GotSweats(seat):
            return f"The sweats! {names[seat]} misses their next turn, if one comes."
        case Skipped(seat):
            return f"{names[seat]} sits this turn out with the sweats."
        case ReachedTarget(_, score, contested):
            return f"Final round: {score} to beat!" if contested else "That is the target!"
        case SeatChanged():
            return seat_changed(event)
    raise AssertionError(event)


def sentences(events: Iterable[object], names: Names) -> str:
    return " ".join(sentence(event, names) for event in events if not isinstance(event, RoundBegan))


def total(score: int, team: bool) -> str:
    return f"team total {score}" if team else f"total {score}"


def sum_of_throw(faces: Sequence[int], ate: Ate) -> str:
    """Such as "2 + 2 + 4 + Big Bite 2 = 10"."""
    terms = [str(face) for face in faces if face != scoring.BREATHER]
    if ate.bonus:
        terms.append(f"Big Bite {ate.bonus}")
    bites = ate.pips + ate.bonus
    return f"{' + '.join(terms)} = {bites}" if len(terms) > 1 else counted(bites, "bite")


def iron_will_question(stakes: Stakes) -> str:
    if not stakes.saved:
        return "Spend Iron Will to keep your turn?"
    return f"Spend Iron Will to keep {counted(stakes.saved, 'bite')}?"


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
            return f"{counted(mark.value, 'bite')} in ten rounds"
        return f"{state.options.target} bites in {counted(mark.value, 'round')}"
    if len(winners) > len(state.sides[0]):
        return f"A tie! {who} share the title."
    return f"{who} {'wins' if len(winners) == 1 else 'win'}!"


def chapters(moves: Sequence[Sequence[object]], names_now: Names) -> list[Chapter]:
    """The log, from the events of each move. Each is told under the name of whoever made it."""
    book = [Chapter("Round 1", [])]
    for events, names in with_names(moves, names_now):
        for opens_round, run in groupby(events, lambda event: isinstance(event, RoundBegan)):
            if opens_round:
                book.append(Chapter(f"Round {len(book) + 1}", []))
            else:
                book[-1].lines.append(sentences(run, in_sentences(names)))
    return book
