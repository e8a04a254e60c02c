from itertools import pairwise
from statistics import fmean, stdev

import pytest

from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record
from game.gutbuster import RULES
from game.gutbuster.moves import Bank, Roll
from game.gutbuster.review import Grade, accuracy, grade, review
from tests.gutbuster.positions import played

EXACT = [
    (("easy", "baseline"), {"big_bite": True}),
    (("normal", "easy"), {"last_call": True}),
    (("easy",), {"ambassador": True, "spicy": True, "speed_eater": True}),
    (("easy",), {"spicy": True}),
]
ESTIMATED = [
    (("easy", "normal", "baseline"), {"spicy": True, "last_call": True}),
    (("normal", "easy"), {"team_feast": True}),
    (("normal", "easy", "baseline", "normal"), {"team_feast": True, "big_bite": True}),
    (("normal", "easy", "baseline"), {"ambassador": True}),
]


def reviewed(*strategies, **options):
    return finish(review(played(*strategies, **options)))


@pytest.mark.parametrize(("strategies", "options"), EXACT + ESTIMATED, ids=str)
def test_start_luck_and_skill_add_up_to_the_result(strategies, options):
    match = played(*strategies, **options)
    found, outcome = finish(review(match)), match.state.outcome
    assert len(found.values) == len(match.steps)
    for account in found.accounts:
        won = sum(seat in outcome.winners for seat in account.seats) / len(outcome.winners)
        result = outcome.mark.value if match.state.unopposed else won
        assert account.result == result
        assert account.start + account.luck + account.skill == pytest.approx(result)
    if found.unit == "chance":
        assert [sum(row) for row in found.values] == pytest.approx([1] * len(match.steps))
        assert sum(account.skill for account in found.accounts) == pytest.approx(0)


@pytest.mark.parametrize(("strategies", "options"), EXACT, ids=str)
def test_where_exact_only_dice_and_mistakes_move_the_value(strategies, options):
    found = reviewed(*strategies, **options)
    assert found.exact
    assert all(abs(account.drift) < 0.002 for account in found.accounts)
    assert all(abs(account.own_mistakes) > 0.05 for account in found.accounts)


def test_luck_averages_nothing_while_bad_play_keeps_costing():
    accounts = [reviewed("easy", "normal", seed=seed).accounts[0] for seed in range(20)]
    luck, skill = [a.luck for a in accounts], [a.skill for a in accounts]
    margin = 2 * stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < margin < -fmean(skill)


def test_expert_makes_no_mistakes_and_gains_those_of_her_rival():
    found = reviewed("expert", "easy")
    expert, easy = found.accounts
    assert found.accuracy[0] == 100 > found.accuracy[1]
    assert expert.own_mistakes == 0
    assert expert.rivals_mistakes == pytest.approx(-easy.own_mistakes)


def test_banking_short_in_the_last_turn_is_a_blunder_even_after_a_hand_over():
    big_throw = [["roll", 4], ["dice", 6, 6, 6, 6]]
    moves = [*big_throw * 3, ["bank"], *big_throw * 2, ["bot", 1, "easy"], ["bank"]]
    record = Record("gut-buster", {"big_bite": True}, (Player("Ada"), Player("Bo")), tuple(moves))
    found = finish(review(Match.replay(RULES, record)))
    last = found.decisions[-1]
    assert last.step == 13
    assert last.seat == 1
    assert last.bot == "easy"
    assert last.stand_in
    assert (last.move, last.better, last.grade) == (Bank(), Roll(4), Grade.BLUNDER)
    assert (last.value, last.best_value) == (0, last.cost) == (0, found.values[12][1])
    assert (found.accuracy[1], found.accounts[1].stand_in_mistakes) == (
        accuracy([it.cost for it in found.decisions if it.seat == 1 and not it.bot], "chance"),
        -last.cost,
    )
    assert found.values[11] == found.values[12]


def test_progress_rises_from_nothing_to_all_in_many_steps():
    match = played("normal", "normal")
    progress = []
    finish(review(match, progress.append))
    assert progress[0] < 0.05
    assert progress[-1] == 1
    assert len(progress) == len(match.steps)
    assert all(earlier <= later for earlier, later in pairwise(progress))


def test_grades_rise_with_the_cost():
    grades = [grade(cost, "chance") for cost in (0.004, 0.005, 0.02, 0.05)]
    assert grades == [Grade.FINE, Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER]


def test_accuracy_falls_with_the_average_cost():
    assert accuracy([0, 0], "bites") == 100
    assert accuracy([0, 6], "bites") == pytest.approx(36.8, abs=0.1)
