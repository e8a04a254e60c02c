"""What a finished game's review points out: its turning point, and a player's costliest hand."""

from itertools import pairwise
from typing import NamedTuple

from game.bulimia.advice.hint import Hint, hint_for
from game.bulimia.bots.choices import Choice
from game.bulimia.moves import Move, Play
from game.bulimia.state import State, leaders
from game.bulimia.view import view_of
from game.core.bots import Work
from game.core.match import Match


class PlayedHand(NamedTuple):
    hint: Hint  # as it would have been just before the play
    played: Choice


def turning_point(state: State) -> int:
    """The turn in which the winner took the lead for good, or the last turn if nobody won."""
    winners = state.outcome.winners if state.outcome else ()
    return 1 + max((it.turn for it in state.reveals if leaders(it.after) != winners), default=0)


def costliest_hand(match: Match[State, Move], seat: int) -> Work[PlayedHand | None]:
    """The hand of the seat's last holder that cost most, or None if Hint would better none."""
    holder, hands = match.seating.holders[seat], []
    for before, step in pairwise(match.steps):
        played_by = before.seating.holders[seat].person, before.bots[seat]
        is_holders = played_by == (holder.person, holder.bot)
        if is_holders and isinstance(step.move, Play) and step.move.seat == seat:
            hint = yield from hint_for(view_of(before.state, seat))
            hands.append(PlayedHand(hint, tuple(filter(None, step.move.gifts))))
    costly = (it for it in hands if it.hint.cost(it.played))
    return max(costly, key=lambda it: it.hint.cost(it.played), default=None)
