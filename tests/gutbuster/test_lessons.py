"""The advice that docs/solver.md draws from the solution."""

import pytest

from game.core.bots import finish
from game.gutbuster.bots import advise
from game.gutbuster.coach import appraise
from game.gutbuster.moves import Bank, Roll
from tests.gutbuster.positions import position


def banks_at(*scores, **details):
    """The fewest unbanked bites that the expert banks, if she does before 200."""
    totals = range(2, 200)
    return next(
        (n for n in totals if advise(position(*scores, bites=n, **details))[0] == Bank()), None
    )


def opening_values(**options):
    return list(finish(appraise(position(0, 0, **options))).values.values())


def test_dice_count_hardly_matters_without_big_bite():
    assert max(opening_values()) - min(opening_values()) < 0.004


def test_four_dice_open_best_with_big_bite():
    one, *_, four = opening_values(big_bite=True)
    assert advise(position(0, 0, big_bite=True))[0] == Roll(4)
    assert (one, four) == pytest.approx((0.387, 0.420), abs=0.0005)


@pytest.mark.parametrize(
    ("scores", "bites"), [((0, 0), 19), ((0, 50), 30), ((0, 80), 46), ((70, 0), 13)]
)
def test_the_scores_decide_when_to_bank(scores, bites):
    assert banks_at(*scores, tokens=0) == bites


@pytest.mark.parametrize(("big_bite", "bites"), [(False, 21), (True, 24)])
def test_a_token_is_worth_over_twenty_bites(big_bite, bites):
    state = position(0, 0, bites=9, ones=(1, 3), big_bite=big_bite)
    assert finish(appraise(state)).reason.token_worth == bites


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_first_turn_is_not_banked_with_all_three_tokens_in_hand(dice):
    assert banks_at(0, 0, dice=dice) is None


@pytest.mark.parametrize(("tokens", "holds"), [(0, 0.77), (3, 0.10)])
def test_a_lead_of_thirty_holds_only_against_an_empty_purse(tokens, holds):
    state = position(110, 80, tokens=(0, tokens), seat=1, finale=0)
    assert 1 - advise(state)[1]["value"] == pytest.approx(holds, abs=0.005)
