import pytest

from game.gutbuster import odds
from game.gutbuster.solver.throwing import OVERSHOOT


def test_risk_without_tokens_is_the_chance_of_any_one():
    assert odds.bust_risk(2) == pytest.approx(11 / 36)


def test_tokens_cover_as_many_ones():
    assert odds.bust_risk(3, tokens=1) == pytest.approx(16 / 216)
    assert odds.bust_risk(3, tokens=3) == 0


def test_big_bite_raises_the_average_gain():
    assert odds.average_gain(2, big_bite=False) == pytest.approx(8)
    assert odds.average_gain(2, big_bite=True) == pytest.approx(8.8)


def test_solver_leaves_room_for_the_largest_throw():
    assert max(landing.bites for landing in odds.landings(4, big_bite=True)) == OVERSHOOT
