from dataclasses import replace
from math import ceil

import pytest

from game.core.bots import finish
from game.gutbuster import rules, value_files
from game.gutbuster.coach import appraise
from game.gutbuster.moves import Bank, Bust, Roll, Will
from game.gutbuster.reasons import Why
from game.gutbuster.state import Options
from tests.gutbuster.positions import position


def coach(state):
    return finish(appraise(state))


def test_every_legal_move_has_a_value_and_the_best_has_the_highest():
    state = position(10, 30, 20, big_bite=True)
    appraisal = coach(state)
    assert tuple(appraisal.values) == rules.legal_moves(state)
    assert appraisal.values[appraisal.best] == max(appraisal.values.values())
    assert not appraisal.exact
    assert appraisal.unit == "chance"


def test_in_rounds_the_best_move_has_the_lowest_value():
    appraisal = coach(position(10, bites=60, tokens=0))
    assert appraisal.unit == "rounds"
    assert 1 < appraisal.values[Bank()] < appraisal.values[Roll(2)]
    assert appraisal.best == Bank()


@pytest.mark.parametrize(
    ("state", "best", "why"),
    [
        (position(0, 0, big_bite=True), Roll(4), Why.OPENING),
        (position(0, 0, bites=8, tokens=0), Roll(2), Why.GOOD_BET),
        (position(0, 0, bites=40, tokens=0), Bank(), Why.POOR_BET),
        (position(0, bites=80, round=10, ambassador=True), Roll(2), Why.COVERED),
        (position(0, 95, bites=30, tokens=0), Roll(2), Why.TRAILING),
        (position(80, 95, bites=21, tokens=(0, 3)), Roll(2), Why.THIN_LEAD),
        (position(75, bites=22, tokens=0), Roll(2), Why.WITHIN_REACH),
        (position(110, 50, seat=1, finale=0, bites=60), Roll(2), Why.MUST_PASS),
        (position(110, 50, seat=1, finale=0, bites=61), Bank(), Why.CLINCHES),
        (position(80, 20, bites=30, tokens=0), Bank(), Why.SETS_THE_MARK),
        (position(70, 0, bites=16, tokens=0), Bank(), Why.PROTECTS_LEAD),
        (position(0, 0, bites=50, ones=(1, 4)), Will(), Why.WORTH_TOKENS),
        (position(0, 0, bites=3, ones=(1, 1)), Bust(), Why.SAVE_TOKENS),
        (position(110, 50, seat=1, finale=0, ones=(1, 1)), Will(), Why.NOW_OR_NEVER),
        (position(0, 90, bites=16, ones=(1, 4)), Will(), Why.KEEPS_TURN),
        (position(200, 0, seat=1, finale=0, bites=9, team_feast=True), Bank(), Why.NO_DIFFERENCE),
    ],
    ids=lambda value: value.name if isinstance(value, Why) else "",
)
def test_reason_fits_the_position(state, best, why):
    appraisal = coach(state)
    assert (appraisal.best, appraisal.reason.why) == (best, why)


def test_speed_eater_is_told_that_she_has_no_choice():
    state = position(0, 0, bites=9, speed_eater=True)
    state = replace(state, turn=replace(state.turn, throws=1))
    assert coach(state).reason.why is Why.FORCED


def test_reason_carries_the_figures_for_its_line():
    reason = coach(position(40, 60, bites=31, tokens=1)).reason
    assert (reason.at_stake, reason.to_beat, reason.lead, reason.to_go) == (31, 60, 11, 29)
    assert (reason.risk, reason.uncovered_risk, reason.gain) == pytest.approx((11 / 36, 1 / 36, 8))


def test_token_is_worth_the_bites_that_it_adds_to_the_rounds_to_come():
    reason = coach(position(0, tokens=1, bites=10, ones=(1, 5), ambassador=True)).reason
    expected_bites = value_files.solo(Options()).expected_bites
    assert (reason.at_stake, reason.token_worth) == (
        15,
        ceil(expected_bites[1][9] - expected_bites[0][9]),
    )


def test_hopeless_player_fights_on():
    assert coach(position(5000, 0, seat=1, finale=0, bites=30)).best == Roll(2)
