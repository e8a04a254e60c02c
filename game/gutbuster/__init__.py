"""Gut Buster!, a push-your-luck eating contest for one to four."""

from game.core.rules import Rules, SetupRules
from game.gutbuster import moves, rules, solo
from game.gutbuster.state import SEAT_COUNTS

RULES = Rules(
    start=rules.start,
    apply=rules.apply,
    chance=rules.chance,
    view=lambda state, _seat: state,  # dice have no secrets
    read_move=moves.read,
    write_move=moves.write,
    standing=rules.standing,
    scores=lambda state: [eater.score for eater in state.eaters],
    describe_seat=rules.describe_seat,
    keep_own_fields=solo.keep_own_fields,
    setup=SetupRules(
        SEAT_COUNTS,
        seats_for_one=2,
        options={"big_bite": True},
        sized_options=("ambassador", "team_feast"),
        solo_options={"ambassador": True},
    ),
    has_opponents=lambda state: not state.unopposed,
)
