"""The chart of a finished contest."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.match import Match
from game.gutbuster.events import Banked, Busted
from game.gutbuster.moves import Move
from game.gutbuster.seeded import by_round
from game.gutbuster.solo import rival_avatar, rival_name
from game.gutbuster.state import State
from game.ui.gutbuster import words
from game.ui.toolkit.chart import Chart, Line, Turning
from game.ui.toolkit.names import isolated

TurnEnd = tuple[
    State, Banked | Busted, int, str
]  # the position after it, how, its round, and whose


def score_chart(match: Match[State, Move], names: words.Names) -> Chart:
    ends = [
        (step.state, event, before.state.turn.round, isolated(step.seating.names[event.seat]))
        for before, step in pairwise(match.steps)
        for event in step.events
        if isinstance(event, Banked | Busted)
    ]
    state = match.state
    lines = [
        Line(
            words.side_name(side, names),
            match.record.avatars[side[0]],
            [0, *(s.side_score(side[0]) for s, *_ in ends)],
        )
        for side in state.sides
    ]
    top = state.options.target or max(int(line.values[-1]) for line in lines)
    levels = [(level, str(level)) for level in sorted({0, top // 2, top})]
    turnings = sorted({point.step: point for point in _turnings(ends)}.values())
    edges = ("Start", f"Round {state.turn.round}")
    return Chart("Banked bites, turn by turn", lines, levels, edges, turnings, state.options.target)


def challenge_chart(match: Match[State, Move], rival: Match[State, Move]) -> Chart:
    def line(name: str, avatar: int, game: Match[State, Move]) -> Line:
        return Line(name, avatar, [eater.score for eater in by_round(game)])

    record = match.record
    lines = [
        line(record.names[0], record.avatars[0], match),
        line(rival_name(record), rival_avatar(record), rival),
    ]
    top = max(int(it.values[-1]) for it in lines)
    levels = [(level, str(level)) for level in sorted({0, top // 2, top})]
    return Chart("Banked bites, round by round", lines, levels, ("Start", "Round 10"))


def _turnings(ends: list[TurnEnd]) -> Iterator[Turning]:
    def point(turn: int, what: str) -> Turning:
        state, event, number, name = ends[turn]
        sentence = f"Round {number}: {name} {what}."
        return Turning(turn + 1, state.side_score(event.seat), sentence)

    busts = {n: event.lost for n, (_, event, *_) in enumerate(ends) if isinstance(event, Busted)}
    banks = {n: event.bites for n, (_, event, *_) in enumerate(ends) if isinstance(event, Banked)}
    if any(busts.values()):
        worst = max(busts, key=busts.__getitem__)
        yield point(worst, f"drops the biggest plate, {busts[worst]}")
    if banks:
        best = max(banks, key=banks.__getitem__)
        yield point(best, f"banks the biggest plate, {banks[best]}")
    final = ends[-1][0]
    if final.outcome and not final.unopposed and len(final.outcome.winners) == len(final.sides[0]):
        winner = final.outcome.winners[0]
        ahead = [state.side_score(winner) > state.score_to_beat(winner) for state, *_ in ends]
        turn = max((n + 1 for n, leads in enumerate(ahead) if not leads), default=0)
        yield point(turn, f"banks {banks[turn]} and takes the lead for good")
