"""Players who go by rules of thumb. They need no value files."""

from random import Random

from game.gutbuster import odds, rules
from game.gutbuster.moves import Bank, Bust, Move, Roll, Will
from game.gutbuster.state import Phase, State


def easy(state: State, rng: Random) -> Move:
    """Nibbles with a die or two, spends tokens on crumbs, and stops at random.

    It uses only `random()`, whose sequence Python keeps, so that its daily run never changes.
    """
    turn = state.turn
    if turn.phase is Phase.ONES_SHOWING:
        return Will()
    dice = turn.dice or 1 + int(2 * rng.random())
    return _bank_if(not must_catch_up(state) and rng.random() < 0.65, state, dice)


def normal(state: State, _rng: Random) -> Move:
    """Knows roughly when a throw stops paying, and keeps an eye on the scores."""
    turn, options, tokens = state.turn, state.options, state.eater.tokens
    total, to_beat = total_if_banked(state), state.score_to_beat(turn.seat)
    if turn.phase is Phase.ONES_SHOWING:
        return Will() if is_worth_saving(state) else Bust()
    dice = turn.dice or (3 if options.big_bite else 2)
    if must_catch_up(state):
        return Roll(dice)
    if _has_arrived(state) and (state.unopposed or total > to_beat + 20):
        return _bank_if(True, state, dice)
    if rules.is_last_turn(state) and not state.unopposed:
        return _bank_if(True, state, dice)
    risk = odds.bust_risk(dice)
    break_even = odds.average_gain(dice, options.big_bite) * (1 - risk) / risk
    margin = 5 * tokens + max(to_beat - total, 0) / 5
    return _bank_if(turn.bites >= break_even + margin, state, dice)


def baseline(state: State, _rng: Random) -> Move:
    """The arena's yardstick: two dice, bank at 20, spend tokens to save 10 or more, and in a last
    turn throw until ahead."""
    turn = state.turn
    if turn.phase is Phase.ONES_SHOWING:
        return Will() if turn.bites >= 10 else Bust()
    content = not must_catch_up(state) and (state.finale is not None or turn.bites >= 20)
    return _bank_if(content, state, turn.dice or 2)


def is_worth_saving(state: State) -> bool:
    """Whether, by rule of thumb, the throw that shows a 1 deserves Iron Will."""
    stakes = rules.stakes(state)
    is_big = stakes.saved >= 18 * stakes.cost
    return is_big or _has_arrived(state) or rules.is_players_last_turn(state)


def _has_arrived(state: State) -> bool:
    target = state.options.target
    return target is not None and total_if_banked(state) >= target


def total_if_banked(state: State) -> int:
    return state.side_score(state.turn.seat) + state.turn.bites


def must_catch_up(state: State) -> bool:
    """Whether this is the player's last turn, and banking now would not take the lead."""
    behind = total_if_banked(state) <= state.score_to_beat(state.turn.seat)
    return behind and rules.is_players_last_turn(state) and not state.unopposed


def _bank_if(content: bool, state: State, dice: int) -> Move:
    return Bank() if content and Bank() in rules.legal_moves(state) else Roll(dice)
