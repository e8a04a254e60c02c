"""Why the best move is best. A reason is given only where the fact that it states is true."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.gutbuster import odds, rules, scoring
from game.gutbuster.habits import must_catch_up, total_if_banked
from game.gutbuster.moves import Bank, Bust, Move, Roll
from game.gutbuster.solver.turn import EaterStatus, worth_of_banking
from game.gutbuster.solver.worth import ALIKE
from game.gutbuster.state import Phase, State

DEAREST_TOKENS = 150  # bites; the search for their worth stops here


class Why(Enum):
    # With any move
    FORCED = auto()  # Speed Eater Mode: there is no banking yet
    NO_DIFFERENCE = auto()  # every choice is worth the same
    ON_BALANCE = auto()  # no simple fact explains it; the values do
    # With a throw
    OPENING = auto()  # `dice` is the best trade of `risk` against `gain`
    MUST_PASS = auto()  # the player's last turn, and not yet past `to_beat`
    GOOD_BET = auto()  # `gain` outweighs the `risk` to `at_stake`, even without tokens
    COVERED = auto()  # it does so only because tokens cut the risk to `uncovered_risk`
    TRAILING = auto()  # a poor bet in bites, but banking would not pass `to_beat`
    THIN_LEAD = auto()  # a poor bet in bites, but rivals would get a last turn at `lead`
    WITHIN_REACH = auto()  # a poor bet in bites, but the target is only `to_go` away
    # With banking
    CLINCHES = auto()  # it wins for certain or, with no opponent, reaches the target
    SETS_THE_MARK = auto()  # a last turn or the target, with a `lead` that rivals must make up
    POOR_BET = auto()  # `gain` does not pay for the `risk` to `at_stake`
    PROTECTS_LEAD = auto()  # a fair bet in bites, but there is a `lead` to keep
    # With a 1 showing
    NOW_OR_NEVER = auto()  # spend: there is no later turn to keep tokens for
    WORTH_TOKENS = auto()  # spend: `at_stake` is at least `token_worth`
    KEEPS_TURN = auto()  # spend: it is less, but the turn goes on
    SAVE_TOKENS = auto()  # bust: `at_stake` is less than `token_worth`


@dataclass(frozen=True)
class Reason:
    why: Why
    dice: int  # of this turn, or the best count if it has not begun
    risk: float  # of any 1 in a throw
    uncovered_risk: float  # of more 1s than the player has tokens
    cost: int  # with a 1 showing: the tokens that it asks
    gain: float  # the average of a throw with no 1
    at_stake: int  # the unbanked bites; with a 1 showing, also what the other dice would add
    to_beat: int  # the best rival's score
    lead: int  # over that, were `at_stake` banked
    to_go: int | None  # from there to the target, if the game has one
    token_worth: int | None  # with a 1 showing: the banked bites that its tokens, together, equal


def explain(state: State, worths: dict[Move, float], best: Move) -> Reason:
    turn, options = state.turn, state.options
    dice = best.count if isinstance(best, Roll) else turn.dice or 0
    ones_showing = turn.phase is Phase.ONES_SHOWING
    offered = scoring.bites(turn.faces, options.big_bite) if ones_showing else 0
    total, to_beat = total_if_banked(state) + offered, state.score_to_beat(turn.seat)
    facts = Reason(
        why=Why.ON_BALANCE,
        dice=dice,
        risk=odds.bust_risk(dice),
        uncovered_risk=odds.bust_risk(dice, state.eater.tokens),
        cost=scoring.ones(turn.faces) if ones_showing else 0,
        gain=odds.average_gain(dice, options.big_bite),
        at_stake=turn.bites + offered,
        to_beat=to_beat,
        lead=total - to_beat,
        to_go=options.target and max(options.target - total, 0),
        token_worth=_token_worth(state) if ones_showing else None,
    )
    return replace(facts, why=_why(state, worths, best, facts))


def _why(state: State, worths: dict[Move, float], best: Move, facts: Reason) -> Why:
    if len(worths) == 1:
        return Why.FORCED
    if best == Bank() and _clinches(state, facts):
        return Why.CLINCHES
    if isinstance(best, Roll) and must_catch_up(state):
        return Why.MUST_PASS
    if max(worths.values()) - min(worths.values()) < ALIKE:
        return Why.NO_DIFFERENCE
    if facts.token_worth is not None:
        return _why_spend_or_bust(state, best, facts.at_stake >= facts.token_worth)
    return _why_bank(state, facts) if best == Bank() else _why_throw(state, facts)


def _why_throw(state: State, facts: Reason) -> Why:
    if state.turn.dice is None:
        return Why.OPENING
    if _pays(facts, facts.risk):
        return Why.GOOD_BET
    if _pays(facts, facts.uncovered_risk):
        return Why.COVERED
    if not state.unopposed and facts.lead <= 0:
        return Why.TRAILING
    if _sets_the_mark(state, facts):
        return Why.THIN_LEAD
    return Why.WITHIN_REACH if facts.to_go and facts.to_go <= 3 * facts.gain else Why.ON_BALANCE


def _why_bank(state: State, facts: Reason) -> Why:
    if _sets_the_mark(state, facts):
        return Why.SETS_THE_MARK
    if not _pays(facts, facts.risk):
        return Why.POOR_BET
    return Why.PROTECTS_LEAD if not state.unopposed and facts.lead > 0 else Why.ON_BALANCE


def _why_spend_or_bust(state: State, best: Move, saves_enough: bool) -> Why:
    if best == Bust():
        return Why.ON_BALANCE if saves_enough else Why.SAVE_TOKENS
    if rules.is_players_last_turn(state):
        return Why.NOW_OR_NEVER
    return Why.WORTH_TOKENS if saves_enough else Why.KEEPS_TURN


def _pays(facts: Reason, risk: float) -> bool:
    return (1 - risk) * facts.gain >= risk * facts.at_stake


def _clinches(state: State, facts: Reason) -> bool:
    if state.unopposed:
        return facts.to_go == 0 and not state.finale
    return facts.lead > 0 and rules.apply(state, Bank())[0].outcome is not None


def _sets_the_mark(state: State, facts: Reason) -> bool:
    return (
        not state.unopposed
        and facts.lead > 0
        and (facts.to_go == 0 or rules.is_players_last_turn(state))
    )


def _token_worth(state: State) -> int:
    """The fewest banked bites that are worth as much as the tokens that this throw costs."""
    kept = EaterStatus(state.eater.tokens, state.eater.sweating)
    spent = kept.after(scoring.ones(state.turn.faces), spicy=False)
    (keeping,) = worth_of_banking(state, kept, range(1))
    offers = enumerate(worth_of_banking(state, spent, range(DEAREST_TOKENS)))
    return next((bites for bites, worth in offers if worth > keeping - ALIKE), DEAREST_TOKENS)
