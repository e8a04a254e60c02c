"""The chart of a finished card game."""

from collections.abc import Iterator, Sequence

from game.bulimia.pile import IDEAL
from game.bulimia.state import State, leaders
from game.ui.bulimia import words
from game.ui.bulimia.editions.edition import Edition
from game.ui.bulimia.editions.gauge import MARKS
from game.ui.toolkit.chart import Chart, Line, Turning
from game.ui.toolkit.names import in_sentences


def weight_chart(edition: Edition, state: State, by_turn: Sequence[words.Names]) -> Chart:
    """The chart of each seat's weight by turn. `by_turn` has the names of those who played each."""
    reveals, names = state.reveals, by_turn[-1]

    def line(seat: int) -> Line:
        later = (reveal.after[seat].weight for reveal in reveals if reveal.before[seat].alive)
        return Line(names[seat], edition.avatars[seat], [reveals[0].before[seat].weight, *later])

    return Chart(
        "Where everybody stood after each turn",
        [line(seat) for seat in range(state.seats)],
        [(mark, str(mark)) for mark in MARKS],
        ("Start", f"Turn {len(reveals)}"),
        sorted(_turnings(edition, state, list(map(in_sentences, by_turn)))),
        IDEAL,
    )


def _turnings(edition: Edition, state: State, by_turn: Sequence[words.Names]) -> Iterator[Turning]:
    piles = [(reveal.turn, pile) for reveal in state.reveals for pile in reveal.piles]
    for turn, pile in piles:
        if pile.after.fate:
            yield Turning(
                turn,
                pile.after.weight,
                f"Turn {turn}: {words.pile_ending(edition, pile, by_turn[turn - 1])}",
            )
    if survived := [(turn, pile) for turn, pile in piles if pile.after.alive]:
        turn, pile = max(survived, key=lambda item: abs(item[1].after.weight - item[1].before))
        swing = f"from {pile.before} to {pile.after.weight}"
        yield Turning(
            turn, pile.after.weight, f"Turn {turn}: {by_turn[turn - 1][pile.seat]} swings {swing}."
        )
    for winner in state.outcome.winners if state.outcome else ():
        turn = 1 + max((r.turn for r in state.reveals if leaders(r.after) != (winner,)), default=0)
        weight = state.reveals[turn - 1].after[winner].weight
        yield Turning(
            turn, weight, f"Turn {turn}: {by_turn[turn - 1][winner]} takes the lead for good."
        )
