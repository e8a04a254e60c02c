"""The game for two, solved from the highest scores down.

Scores never fall and tokens never return, so the only loop is a bust answered by a bust. Each
position and its twin with the other player to move are settled together, and never seen again.
"""

import numpy as np

from game.gutbuster.state import TARGET, TOKENS, Options
from tools.tables import solo
from tools.tables.turn import (
    OVERSHOOT,
    SETTLED,
    Array,
    compiled,
    next_guess,
    solve,
    throw_odds,
    workspace,
)

LONGEST_TURN = 330  # a longer one is too rare, and gains too little, to show in the fifth decimal


def duel(options: Options) -> Array:
    """[mover's seat, her tokens, her rival's, her score, her rival's]: the mover's chance."""
    holds = 1 - solo.chase(options)
    answered = (True, options.last_call)  # whether a seat that reaches the target can be caught
    table = _duel(throw_odds(options), holds, answered)
    return table[:1] if options.last_call else table  # with Last Call the seats are alike


def pig() -> float:
    """The first player's chance with one die, no tokens and no final round."""
    no_tokens = np.ones((1, solo.LONGEST_CHASE))
    return float(_duel(throw_odds(Options(), [1]), no_tokens, (False, False))[0, 0, 0, 0, 0])


@compiled
def _duel(chances: Array, holds: Array, answered: tuple[bool, bool]) -> Array:
    purses = min(len(holds), TOKENS + 1)
    table = np.full((2, purses, purses, TARGET, TARGET), 0.5)
    stop = np.ones((2, purses, 1, purses, LONGEST_TURN + OVERSHOOT))  # by seat and rival's tokens
    worth = np.zeros((2, purses, *workspace(chances, stop[0, 0]).shape))
    for first in range(TARGET - 1, -1, -1):
        for second in range(TARGET - 1, -1, -1):
            for first_tokens in range(purses):
                for second_tokens in range(purses):
                    scores, tokens = (first, second), (first_tokens, second_tokens)
                    _settle(chances, holds, answered, table, stop, worth, scores, tokens)
    return table


@compiled
def _settle(
    chances: Array,
    holds: Array,
    answered: tuple[bool, bool],
    table: Array,
    stop: Array,
    worth: Array,
    scores: tuple[int, int],
    tokens: tuple[int, int],
) -> None:
    opening = table[0, tokens[0], tokens[1], scores[0]]
    guess, last_guess, last_error = opening[min(scores[1] + 1, TARGET - 1)], 0.0, 0.0
    while True:
        opening[scores[1]] = guess
        for seat in (1, 0):
            score, rival_score = scores[seat], scores[1 - seat]
            own, rivals = tokens[seat], tokens[1 - seat]
            banking, to_go = stop[seat, rivals, 0, own], TARGET - score
            banking[:to_go] = 1 - table[1 - seat, rivals, own, rival_score, score:]
            banking[to_go:] = 1
            if answered[seat]:
                banking[to_go:] = holds[rivals, TARGET - rival_score :][: len(banking) - to_go]
            horizon = LONGEST_TURN if answered[seat] else to_go
            chance = solve(chances, stop[seat, rivals], worth[seat, rivals], own, horizon, False)
            table[seat, own, rivals, score, rival_score] = chance
        error = opening[scores[1]] - guess
        if abs(error) < SETTLED:
            return
        better = next_guess(guess, error, last_guess, last_error)
        guess, last_guess, last_error = better, guess, error
