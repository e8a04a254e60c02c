"""A finished game, gone over hand by hand: what each choice cost, and what was luck."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from math import exp

from game.bulimia.advice.coach import Advice, coach
from game.bulimia.advice.figure import Figure
from game.bulimia.advice.hindsight import Hindsight, hindsight
from game.bulimia.advice.standings import Chances, chances_after
from game.bulimia.advice.turning_point import TurningPoint, turning_point
from game.bulimia.moves import Hand, Move, Play
from game.bulimia.state import State
from game.bulimia.view import view_of
from game.core.bots import Work
from game.core.errors import require
from game.core.match import Match, Step

MISTAKE = 0.05  # a cost. A player whose average hand costs this has an accuracy of 37


@dataclass(frozen=True)
class Decision:
    """One hand. `advice` goes by what the player knew; `luck` and `hindsight` by what followed."""

    turn: int  # counted from 1
    seat: int
    hand: Hand
    bot: str | None  # the level that played it, or None for a person
    stand_in: bool  # played by a bot or a person other than the seat's last holder
    advice: Advice  # on the cards as played. Its `better` keeps every promise that they kept
    luck: Figure  # what the others' cards and the next deal then added to the chance, or took away
    hindsight: Hindsight | None


@dataclass(frozen=True)
class Review:
    chances: tuple[Chances, ...]  # [0] is at the weigh-in, and [n] after turn n
    turning_point: TurningPoint
    decisions: tuple[Decision, ...]  # by turn, then by seat
    # By seat, and leaving out a stand-in's hands:
    costliest: tuple[Decision | None, ...]  # None if every hand was sound
    accuracy: tuple[float | None, ...]  # 0 to 100. None for a seat that played no hand


def review(match: Match[State, Move]) -> Generator[float, None, Review]:
    """Review a finished match. Sliced like `Work`, but each pause yields the progress, 0 to 1."""
    require(match.over, "only a finished game can be reviewed")
    hands = sum(len(reveal.piles) for reveal in match.state.reveals)
    done: list[Decision] = []
    work = _review(match, done)
    try:
        while True:
            next(work)
            yield len(done) / hands
    except StopIteration as end:
        found: Review = end.value
        return found


def accuracy(costs: Sequence[float]) -> float:
    """100 for play that costs nothing, falling as the average cost grows."""
    return 100 * exp(-sum(costs) / len(costs) / MISTAKE)


def accuracy_of_people(match: Match[State, Move]) -> Work[tuple[float | None, ...]]:
    """`Review.accuracy` with None for each bot. It spares the work of judging their hands."""
    costs: list[list[float]] = [[] for _ in range(match.state.seats)]
    for before, play in _plays(match):
        if not (before.bots[play.seat] or _is_stand_in(match, before, play.seat)):
            costs[play.seat].append((yield from _judge(before.state, play)).cost.value)
    return tuple(accuracy(it) if it else None for it in costs)


def _review(match: Match[State, Move], done: list[Decision]) -> Work[Review]:
    """Adds each decision to `done` as it is judged: the last first, since luck looks ahead."""
    winners = match.state.outcome.winners if match.state.outcome else ()
    later = [Figure(float(seat in winners), True) for seat in range(match.state.seats)]
    for before, play in reversed(list(_plays(match))):
        decision = yield from _decide(match, before, play, later[play.seat])
        chance, cost = decision.advice.chance, decision.advice.cost
        later[play.seat] = Figure(chance.value + cost.value, chance.reliable)
        done.append(decision)
    decisions = tuple(sorted(done, key=lambda it: (it.turn, it.seat)))
    between_turns = {it.state.turn: it.state for it in match.steps[1:] if not it.state.hands}
    states, chances = list(between_turns.values()), []
    for state in states:
        chances.append((yield from chances_after(state)))
    own = [
        [it for it in decisions if it.seat == seat and not it.stand_in]
        for seat in range(match.state.seats)
    ]
    return Review(
        tuple(chances),
        (yield from turning_point(states, chances)),
        decisions,
        tuple(map(_costliest, own)),
        tuple(accuracy([it.advice.cost.value for it in hands]) if hands else None for hands in own),
    )


def _plays(match: Match[State, Move]) -> Iterator[tuple[Step[State, Move], Play]]:
    """Each play, with the step before it."""
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        if isinstance(step.move, Play):
            yield before, step.move


def _decide(
    match: Match[State, Move], before: Step[State, Move], play: Play, later: Figure
) -> Work[Decision]:
    """`later` is the seat's chance as its next hand was dealt, or its result."""
    seat, view = play.seat, view_of(before.state, play.seat)
    advice = yield from _judge(before.state, play)
    luck = Figure(later.value - advice.chance.value, later.reliable and advice.chance.reliable)
    may_end = view.turn >= min(view.turns, len(match.state.reveals))
    missed = (yield from hindsight(match, view.turn, seat)) if may_end else None
    bot, stand_in = before.bots[seat], _is_stand_in(match, before, seat)
    return Decision(view.turn, seat, tuple(sorted(view.hand)), bot, stand_in, advice, luck, missed)


def _judge(state: State, play: Play) -> Work[Advice]:
    """The coach's verdict at the time, bound by those promises that the play kept."""
    adviser = yield from coach(view_of(state, play.seat))
    kept = {to: cards for to, cards in adviser.promises.items() if play.gifts[to] in cards}
    placed = {to: card for to, card in enumerate(play.gifts) if card}
    return replace(adviser, promises=kept).judge(placed)


def _is_stand_in(match: Match[State, Move], step: Step[State, Move], seat: int) -> bool:
    holder = match.seating.holders[seat]
    return step.bots[seat] != holder.bot or step.seating.holders[seat].person != holder.person


def _costliest(decisions: Sequence[Decision]) -> Decision | None:
    unsound = (it for it in decisions if it.advice.better)
    return max(unsound, key=lambda it: it.advice.cost.value, default=None)
