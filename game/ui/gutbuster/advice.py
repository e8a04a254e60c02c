"""The coach's reasons, a line each."""

from game.gutbuster.reasons import Reason, Why

LINES = {
    Why.FORCED: "There is no banking yet.",
    Why.NO_DIFFERENCE: "It makes no difference here.",
    Why.ON_BALANCE: "It is the best on balance.",
    Why.OPENING: "A {risk:.0%} risk for about {gain:.0f} a throw is the best trade now.",
    Why.MUST_PASS: "It is your last turn, and {to_beat} is still to beat.",
    Why.GOOD_BET: "About {gain:.0f} more is worth a {risk:.0%} risk to {at_stake}.",
    Why.COVERED: "Your Iron Will cuts the real risk to {uncovered_risk:.0%}.",
    Why.TRAILING: "Banking would not get you past {to_beat}, so gamble.",
    Why.THIN_LEAD: "A lead of {lead} is too thin to leave to a last turn.",
    Why.WITHIN_REACH: "The target is only {to_go} away.",
    Why.CLINCHES: "That clinches it.",
    Why.SETS_THE_MARK: "Make them chase a lead of {lead}.",
    Why.POOR_BET: "About {gain:.0f} more is not worth a {risk:.0%} risk to {at_stake}.",
    Why.PROTECTS_LEAD: "Protect your lead of {lead}.",
    Why.NOW_OR_NEVER: "There is no later turn to save it for.",
    Why.WORTH_TOKENS: "It saves {at_stake}, and costs about {token_worth} bites’ worth.",
    Why.KEEPS_TURN: "It saves only {at_stake}, but keeps your turn going.",
    Why.SAVE_TOKENS: "The Iron Will is worth about {token_worth} bites, not {at_stake}.",
}


def reason_line(reason: Reason) -> str:
    return LINES[reason.why].format_map(vars(reason))
