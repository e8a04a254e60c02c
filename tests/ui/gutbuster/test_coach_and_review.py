import re

import pytest

from game.gutbuster.reasons import Why
from game.ui.gutbuster.table.coach import LINES
from tests.phone.keeping import open_person
from tests.phone.phone import Phone
from tests.phone.playing import Loaded, dice_table, play_to_the_end, unseeded


def coached(*arguments, **options):
    return dice_table(*arguments, phone=Phone().choose(coach=True), **options).wait()


def ambassador(face, phone=None, toggles=()):
    """Ten turns of one throw of two dice."""
    phone = phone or Phone(chance=Loaded())
    phone.app.chance_rng.faces = [face] * 20
    unseeded(dice_table(("human",), toggles, phone=phone))
    for _ in range(10):
        phone.tap("roll").wait().tap("bank")
    return phone.wait()


def test_the_coach_is_off_by_default():
    phone = dice_table().wait()
    assert "risk 17%" not in phone.text
    assert not phone.tap("roll").record.coached


def test_the_coach_gives_each_risk_each_value_and_the_best_move():
    text = coached().text
    assert re.findall(r"risk (\d+)%", text) == ["17", "31", "42", "52"]
    assert max(re.findall(r"win ([\d.]+)%", text)) == "42.0"
    assert re.search(r"Roll \d dice\. About \d+ bites a throw .* exact", text)


def test_the_coach_can_be_called_in_from_the_tables_menu():
    assert (
        "risk 17%"
        in Phone().tap("set_up gut-buster", "start", "show_menu", "use_own_row", "back").wait().text
    )


def test_settings_has_no_switch_for_the_coach():
    assert "coach" not in Phone().tap("show_settings").text


def test_the_coach_says_when_a_figure_is_an_estimate():
    assert "estimate" in coached(("human",) * 3).text


def test_every_reason_has_its_line():
    assert set(LINES) == set(Why)


def test_a_coached_record_is_marked():
    assert coached().reload().record.coached


def test_a_review_shows_progress_and_takes_taps_meanwhile():
    phone = play_to_the_end(dice_table()).tap("show_replay")
    assert "<progress" in phone.html
    assert "Ada throws" in phone.tap("later", "later").text
    assert "<progress" not in phone.wait().html


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_the_luck_and_skill_on_the_page_add_up_to_the_result(seats):
    text = play_to_the_end(dice_table(("human",) * seats)).tap("show_replay").wait().text
    accounts = re.findall(r"At the start (\S+) Luck (\S+) Skill (\S+) Result (\S+)", text)
    assert len(accounts) == seats
    for account in accounts:
        start, luck, skill, result = (float(n.replace("−", "-").rstrip("%")) for n in account)
        assert start + luck + skill == pytest.approx(result)


def test_a_costly_decision_leads_to_its_moment():
    phone = ambassador(2).tap("show_replay").wait()
    assert re.search(
        r"blunder Ada chooses to bank: \S+ bites\. Best was to roll again: ", phone.text
    )
    assert "Ada has 6 on the plate." in phone.tap(phone.offered("show_step")[0]).text


def test_ambassador_keeps_a_personal_best_for_each_set_of_options():
    phone = ambassador(3)
    assert "personal best" not in phone.text
    assert "Your best: 90 bites" in phone.reload().tap("rematch").wait().text
    assert "A new personal best for Ada: 120, beating 90!" in ambassador(4, phone.tap("back")).text
    assert "personal best" not in ambassador(2, phone.tap("back")).text
    ambassador(2, phone.tap("back"), ["big_bite"])
    assert (
        "120 Most bites Big Bite Bonus 40 Most bites No options" in open_person(phone, "Ada").text
    )


@pytest.mark.parametrize(
    ("kinds", "option", "terms"),
    [
        (("human",), "ambassador", "Big Bite Bonus Games"),
        (("human",) * 2, "team_feast", "Big Bite Bonus, Team Feast, with Bo"),
    ],
)
def test_a_game_with_no_opponent_logs_the_fewest_turns(kinds, option, terms):
    phone = play_to_the_end(dice_table(kinds, [option]))
    rounds = re.search(r"bites in (\d+) rounds", phone.text)[1]
    assert f"{rounds} Fewest rounds {terms}" in open_person(phone, "Ada").text


def test_records_count_wins_by_name_and_reopen_a_finished_game():
    phone = play_to_the_end(dice_table())
    winner = re.search(r"(\w+) wins!", phone.text)[1]
    assert f"{winner} Won 1 of 1 " in phone.tap("back", "show_records").text
    assert f"{winner} wins!" in phone.tap("open_game 0").text


def test_a_score_that_a_bot_finished_is_nobodys_personal_best():
    phone = dice_table(("human",)).tap("show_menu", "leave_seat", "hand_over 0")
    assert "Most bites" not in open_person(phone.tap("jump_to_result").wait(), "Ada").text


def test_the_review_keeps_a_rounds_last_bank_in_that_round_and_speaks_its_verdict():
    phone = ambassador(2).tap("show_replay").wait().tap("later", "later", "later")
    assert "Round 1 of 10. Ada has 6 on the plate." in phone.text
    assert "Best was to roll again" in phone.platform.frame.speech
