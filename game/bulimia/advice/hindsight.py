"""A hand played differently against what the others really sent. No record changes."""

from dataclasses import dataclass, replace
from operator import ne

from game.bulimia import rules
from game.bulimia.bots.choices import allowed_choices, as_play
from game.bulimia.moves import Gifts, Move, Play
from game.bulimia.pile import resolve
from game.bulimia.state import Lady, State
from game.bulimia.view import view_of
from game.core.bots import Work
from game.core.errors import require
from game.core.match import Match
from game.core.tuples import with_item

CHOICES_A_SLICE = 120


@dataclass(frozen=True)
class Hindsight:
    """A way to have won on the spot. It rests on cards that the player could not see."""

    gifts: Gifts  # of the winning arrangements, one that differs least from the one played
    winning: int  # how many arrangements would have won
    arrangements: int  # how many there were


def try_again(match: Match[State, Move], turn: int, play: Play) -> State:
    """The state after a revealed turn, counted from 1, with this play in place of its seat's own.

    A play that the seat could not have made raises `IllegalMoveError`.
    """
    return rules.apply(last_to_play(match, turn, play.seat), play)[0]


def hindsight(match: Match[State, Move], turn: int, seat: int) -> Work[Hindsight | None]:
    """None if the seat won on that turn anyway, or if no arrangement would have."""
    state = last_to_play(match, turn, seat)
    view, played = view_of(state, seat), match.state.reveals[turn - 1].plays[seat] or ()
    after, _ = rules.apply(state, Play(seat, played))
    if _wins(after, seat):
        return None
    ends = {}
    for to in view.living:
        others = [card for gifts in state.plays if gifts and (card := gifts[to])]
        for card in view.hand:
            ends[to, card] = Lady(*resolve(view.ladies[to].weight, [*others, card])[:2])
    choices, winning = allowed_choices(view, {}), []
    for number, choice in enumerate(choices):
        if number % CHOICES_A_SLICE == 0:
            yield
        ladies = list(view.ladies)
        for gift in zip(view.living, choice, strict=True):
            ladies[gift[0]] = ends[gift]
        if _wins(replace(after, ladies=tuple(ladies)), seat):
            winning.append(as_play(view, choice).gifts)
    if not winning:
        return None
    nearest = min(winning, key=lambda gifts: sum(map(ne, gifts, played)))
    return Hindsight(nearest, len(winning), len(choices))


def _wins(state: State, seat: int) -> bool:
    outcome = rules.outcome_of(state)
    return outcome is not None and seat in outcome.winners


def last_to_play(match: Match[State, Move], turn: int, seat: int) -> State:
    """That turn, with every real play sealed but this seat's."""
    require(1 <= turn <= len(match.state.reveals), "only a revealed turn can be tried again")
    state = next(
        it.state for it in reversed(match.steps) if it.state.hands and it.state.turn == turn
    )
    require(seat in state.living, "only a player who is still in the game plays")
    return replace(state, plays=with_item(match.state.reveals[turn - 1].plays, seat, None))
