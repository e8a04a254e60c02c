"""The coach's reasons, a line each."""

from game.gutbuster.reasons import Reason, Why

LINES = {
    Why.FORCED: "There is no banking yet.",
    Why.NO_DIFFERENCE: "It makes no difference here.",
    Why.ON_BALANCE: "It is the best on balance.",
    Why.OPENING: "About {gain:.0f} bites a throw is worth the {risk:.0%} risk.",
    Why.MUST_PASS: "It is your last turn, and {to_beat} is still to beat.",
    Why.GOOD_BET: "Gaining about {gain:.0f} is worth a {risk:.0%} chance of losing {at_stake}.",
    Why.COVERED: "Your tokens keep you safe on {covered} throws.",
    Why.TRAILING: "Banking would not get you past {to_beat}, so gamble.",
    Why.THIN_LEAD: "A lead of {lead} is too thin to leave to a last turn.",
    Why.WITHIN_REACH: "The target is only {to_go} away.",
    Why.CLINCHES: "That clinches it.",
    Why.SETS_THE_MARK: "Make them chase a lead of {lead}.",
    Why.POOR_BET: "Gaining about {gain:.0f} is not worth a {risk:.0%} chance of losing {at_stake}.",
    Why.PROTECTS_LEAD: "Protect your lead of {lead}.",
    Why.NOW_OR_NEVER: "There is no later turn to save it for.",
    Why.WORTH_TOKENS: "It saves {at_stake} now; kept for later, it is worth about {token_worth}.",
    Why.KEEPS_TURN: "It saves only {at_stake}, but keeps your turn going.",
    Why.SAVE_TOKENS: "It would save {at_stake} now, but is worth about {token_worth} later.",
}


def reason_line(reason: Reason) -> str:
    risk = reason.uncovered_risk
    covered = "all" if not risk else "nearly all" if risk < 0.01 else f"{1 - risk:.0%} of"
    return LINES[reason.why].format(covered=covered, **vars(reason))
