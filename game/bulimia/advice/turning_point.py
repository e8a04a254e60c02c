"""The turn that did most to settle a game, and the card that did most in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.bulimia.advice.standings import Chances, spectator_beliefs, win_shares
from game.bulimia.history import Gift, gifts
from game.bulimia.pile import resolve
from game.bulimia.state import Lady, State
from game.core.bots import Work
from game.core.tuples import with_item


@dataclass(frozen=True)
class TurningPoint:
    """The winner's greatest gain in one turn. If nobody won, it is anyone's greatest loss."""

    turn: int  # the seat's chance went from `Review.chances[turn - 1]` to `[turn]`
    seat: int
    card: Gift | None  # without which the change would have been least. None if no one card helped


def turning_point(states: Sequence[State], chances: Sequence[Chances]) -> Work[TurningPoint]:
    """From the state and the chances at the weigh-in and after each turn."""
    winners = [seat for seat, chance in enumerate(chances[-1]) if chance.value]
    sign = 1 if winners else -1
    turn, seat = max(
        ((turn, seat) for turn in range(1, len(states)) for seat in winners or states[0].living),
        key=lambda it: sign * (chances[it[0]][it[1]].value - chances[it[0] - 1][it[1]].value),
    )
    state = states[turn]
    beliefs = yield from spectator_beliefs(state)
    sent, credit = list(gifts(state.reveals[-1:])), {}
    for gift in sent:
        others = [it.card for it in sent if it.to == gift.to and it.sender != gift.sender]
        weight, fate, _ = resolve(state.reveals[-1].before[gift.to].weight, others)
        without = replace(state, ladies=with_item(state.ladies, gift.to, Lady(weight, fate)))
        credit[gift] = sign * (chances[turn][seat].value - win_shares(without, beliefs)[seat])
        yield
    card = max(sent, key=lambda gift: (credit[gift], abs(gift.change)))
    return TurningPoint(turn, seat, card if credit[card] > 0 else None)
