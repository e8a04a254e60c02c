"""Bulimia, Richard Smith's 1998 card game of secret sabotage, for five or six.

The engine knows cards by their ids alone: each edition's words and pictures are in `game.ui`.
"""

from game.bulimia import anonymity, cast, moves, rules, view
from game.bulimia.state import FULL_GAME, SEAT_COUNTS
from game.core.rules import Anonymity, Rules, SetupRules

RULES = Rules(
    start=rules.start,
    apply=rules.apply,
    chance=rules.chance,
    view=view.view_of,
    read_move=moves.read,
    write_move=moves.write,
    standing=rules.standing,
    scores=lambda state: [lady.weight * lady.alive for lady in state.ladies],
    describe_seat=rules.describe_seat,
    keep_own_fields=cast.keep_own_fields,
    setup=SetupRules(SEAT_COUNTS, seats_for_one=max(SEAT_COUNTS), options={"turns": FULL_GAME}),
    anonymity=Anonymity(anonymity.forget_writers, anonymity.includes),
)
