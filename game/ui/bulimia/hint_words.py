"""A hint's one short reason, for the hand and the review. It says only what a card does."""

from collections.abc import Sequence

from game.bulimia.advice.hint import Hint
from game.bulimia.advice.reasons import Why
from game.bulimia.bots.choices import Choice
from game.ui.bulimia.editions.edition import Edition
from game.ui.toolkit.names import isolated

ON_OWN_PILE = {
    Why.SAFER: "{card} keeps you safer.",
    Why.NEARER: "With the others’ cards, {card} should leave you nearer 120.",
    Why.SHELTER: "{card} hides you behind the leaders, who get attacked.",
    Why.AHEAD: "{card} puts you in front more often.",
}
ON_A_RIVAL = {
    Why.KNOCK_OUT: "{card} may put {name} out.",
    Why.PUSH_AWAY: "With the others’ cards, {card} should leave {name} further from 120.",
    Why.DECOY: "{card} leaves {name} near 120, to draw the attacks.",
    Why.AHEAD: "{card} keeps {name} behind you more often.",
}


def reason_for(edition: Edition, hint: Hint, placed: Choice | None, names: Sequence[str]) -> str:
    """Why the hint's arrangement is better than the player's, if she has made one."""
    if (reason := hint.reason(placed)) is None:
        return "Your own way is as good." if placed else "This hand makes little difference."
    wording = (ON_OWN_PILE if reason.seat == hint.view.seat else ON_A_RIVAL)[reason.why]
    return wording.format(card=edition.faces[reason.card].name, name=isolated(names[reason.seat]))
