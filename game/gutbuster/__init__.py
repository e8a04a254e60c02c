"""Gut Buster!, a push-your-luck eating contest for one to four."""

from game.core.rules import Rules
from game.gutbuster import moves, rules, solo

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
    has_opponents=lambda state: not state.unopposed,
)
