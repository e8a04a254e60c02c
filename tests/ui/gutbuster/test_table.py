import json
import re

import pytest

from game.gutbuster import rules
from game.ui.toolkit.platform import Device
from tests.gutbuster.positions import position, sweating
from tests.phone.air import Air
from tests.phone.parties import DICE, party
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end
from tests.remote.sodium import Sodium


def saved_moves(phone):
    return next(
        json.loads(text)["moves"] for key, text in phone.storage.items.items() if ":game:" in key
    )


def bank_a_hundred(phone):
    for _ in range(6):
        phone.tap("roll").wait()
    return phone.tap("bank")


def test_a_throw_is_saved_before_it_is_shown_and_not_shown_while_it_tumbles():
    phone = dice_table(faces=[5, 3])
    seen = []
    phone.platform.watchers.append(lambda frame: seen.append((saved_moves(phone), frame)))
    phone.tap("roll").wait()
    (moves, tumbling), (_, landed) = seen
    assert moves == [["roll", 2], ["dice", 5, 3]]
    assert "face-5" not in tumbling.html
    assert tumbling.speech == ""
    assert "face-5" in landed.html
    assert landed.speech == "Ada throws 5, 3. That adds 8, for 8 on the plate."


def test_a_bust_looks_and_sounds_like_any_throw_until_the_dice_land():
    lucky, unlucky = (dice_table(faces=faces).tap("pick 4") for faces in ([5] * 4, [1] * 4))
    for phone in (lucky, unlucky):
        phone.choose(sound=True)
        phone.tap("roll")
    assert (lucky.html, lucky.platform.sounds) == (unlucky.html, unlucky.platform.sounds)


def test_the_sum_of_the_throw_and_what_banking_would_make_are_shown():
    phone = dice_table(faces=[6, 5, 2, 3, 2, 2, 4])
    phone.tap("roll").wait().tap("bank", "roll").wait().tap("bank", "pick 3", "roll").wait()
    assert "2 + 2 + 4 + Big Bite 2 = 10" in phone.text
    assert "Bank 10 total 21" in phone.text


def gold_buttons(phone):
    tags = re.findall(r"<button[^>]*>", phone.html)
    return [
        it
        for tag in tags
        if re.search(r'class="[^"]*gold', tag)
        for it in re.findall('data-msg="([^"]*)"', tag)
    ]


def test_iron_will_is_asked_once_with_one_number_and_one_name():
    phone = dice_table(faces=[6, 5, 1, 4]).tap("roll").wait().tap("roll").wait()
    question = re.search(r'id="stakes"[^>]*>(.*?)</p>', phone.html)[1]
    assert question == "Spend Iron Will to keep 15 bites?"
    assert phone.html.count(f">{question}<") == 1
    assert "token" not in phone.text
    assert phone.offered("roll") + phone.offered("bank") == []


@pytest.mark.parametrize(("faces", "gold"), [([1, 5], []), ([6, 6, 1, 5], ["will"])])
def test_only_a_save_that_is_worth_iron_will_gets_the_gold_button(faces, gold):
    phone = dice_table(faces=faces)
    while not phone.wait().offered("will"):
        phone.tap("roll")
    assert gold_buttons(phone) == gold
    assert phone.offered("bust")


def test_the_sweats_and_the_skipped_turn_are_announced():
    phone = dice_table(toggles=["spicy"], faces=[6, 6, 2, 3]).tap("roll").wait()
    assert "Ada misses their next turn" in phone.text
    assert (
        phone.tap("bank", "roll").wait().tap("bank").platform.frame.speech
        == "Bo banks 5 (total 5)."
    )
    assert "Ada sits this turn out" in phone.wait(1200).text


def test_the_finish_moves_to_the_score_to_beat_and_the_table_says_what_is_needed():
    phone = bank_a_hundred(dice_table(faces=[6] * 12 + [6, 5]))
    assert "Final round: 108 to beat!" in phone.platform.frame.speech
    assert re.findall(r'class="finish">.*?(\d+)</span>', phone.html) == ["108", "108"]
    assert "Needs 109 more" in phone.wait().text
    assert "Needs 98 more" in phone.tap("roll").wait().text


@pytest.mark.parametrize(
    ("throws", "label", "gold"),
    [(5, "Bank 90 and lose", []), (6, "Bank 108", ["bank"]), (7, "Bank 126", ["bank"])],
)
def test_a_bank_that_loses_for_certain_says_so_and_is_not_gold(throws, label, gold):
    phone = bank_a_hundred(dice_table(faces=[6] * 26))
    for _ in range(throws):
        phone.wait().tap("roll").wait()
    assert re.search(r'id="bank".*?<span>(.*?)</span>', phone.html)[1] == label
    assert gold_buttons(phone) == gold
    assert phone.tap("bank").match.over


@pytest.mark.parametrize(
    ("state", "is_last"),
    [
        (position(0, 0), False),
        (position(108, 0, seat=1, finale=0), True),
        (position(200, 0, 0, 0, seat=1, finale=2, team_feast=True), False),
        (sweating(position(200, 0, 0, 0, seat=1, finale=2, team_feast=True), 3), True),
        (position(200, 0, 0, 0, seat=3, finale=0, team_feast=True), True),
        (position(0, 50, round=9, ambassador=True), False),
        (sweating(position(0, 50, round=9, ambassador=True), 0), True),
        (position(0, 50, round=10, ambassador=True), True),
    ],
)
def test_a_bank_loses_for_certain_only_if_her_side_has_no_turn_left(state, is_last):
    assert rules.is_sides_last_turn(state) == is_last


def test_a_waiting_player_sees_whose_turn_it_is_in_place_of_the_buttons():
    phones = party(Air(Sodium()), DICE, 1)
    (waiting,) = (it for it in phones if not it.wait().offered("roll"))
    assert f"{phones[0].match.names[0]}’s turn" in waiting.text
    assert "data-unusable" not in waiting.html


def test_the_last_bank_cannot_be_undone_after_the_review():
    phone = bank_a_hundred(dice_table(faces=[6] * 14)).wait().tap("roll").wait().tap("bank").wait()
    assert phone.offered("take_back")
    assert not phone.tap("show_replay").wait().tap("back").offered("take_back")


def test_each_players_dice_count_is_remembered():
    phone = dice_table(faces=[2] * 9).tap("pick 4", "roll").wait().tap("bank", "pick 1", "roll")
    phone = phone.wait().tap("bank").reload().tap("roll")
    assert [move for move in phone.record.moves if move[0] == "roll"] == [
        ["roll", 4],
        ["roll", 1],
        ["roll", 4],
    ]


def test_a_reload_never_throws_again():
    phone = dice_table().tap("roll")
    assert phone.reload().record == phone.record


def test_a_quick_tap_during_a_throw_is_not_lost():
    assert dice_table(faces=[4, 5]).tap("roll", "bank").record.moves[-1] == ["bank"]


def test_but_it_is_dropped_if_the_throw_busts():
    phone = dice_table(faces=[1] * 4).tap("pick 4", "roll", "roll")
    assert (len(phone.record.moves), phone.offered("roll")) == (2, [])


def test_a_bank_can_be_undone_until_the_next_throw():
    phone = dice_table(faces=[4, 5]).tap("roll").wait().tap("bank", "undo")
    assert (saved_moves(phone)[-1], phone.offered("undo")) == (["dice", 4, 5], [])
    assert phone.tap("bank", "roll").offered("undo") == []


def bank_last():
    return bank_a_hundred(dice_table(faces=[6] * 14)).tap("roll").wait().tap("bank")


def test_the_result_comes_by_itself_and_alone_names_the_winner():
    phone = bank_last()
    assert "wins" not in phone.text + phone.platform.frame.speech
    assert phone.wait().text.count("Ada wins!") == 1
    assert bank_last().tap("skip").scene == "diceresult"


def test_even_the_bank_that_ends_the_game_can_be_undone():
    assert bank_last().tap("undo", "back").offered("carry_on") == ["carry_on gut-buster"]


def test_the_result_screen_undoes_that_bank_too_and_play_goes_on():
    phone = bank_last().wait()
    assert "Bo banks 18 (total 18). Undo" in phone.text
    assert "Bank 18" in phone.tap("take_back").wait().text
    assert saved_moves(phone)[-1] == ["dice", 6, 6]
    assert phone.tap("bank").wait().offered("rematch")


def test_a_game_that_was_left_or_ended_in_a_bust_cannot_be_undone():
    left = bank_last().wait().tap("back", "show_records", "open_game 0")
    bust = bank_a_hundred(dice_table(faces=[6] * 12 + [1, 2])).tap("roll").wait().tap("bust").wait()
    for phone in (left, bust):
        assert (phone.scene, phone.offered("take_back")) == ("diceresult", [])


def test_export_and_delete_are_in_the_results_menu():
    phone = bank_last().wait()
    assert phone.offered("export") + phone.offered("delete") == []
    assert len(phone.tap("show_menu", "export").wait().platform.downloads) == 1
    assert phone.tap("show_menu", "delete", "confirm").scene == "home"
    assert not any(":game:" in key for key in phone.storage.items)


def test_options_are_folded_away_behind_the_names_of_those_in_force():
    phone = Phone().tap("set_up gut-buster")
    assert phone.offered("toggle") == []
    assert "Options Big Bite Bonus" in phone.text
    assert len(phone.tap("show_options").offered("toggle")) == 6
    phone.tap("toggle spicy", "back", "start", "back", "set_up gut-buster")
    assert phone.offered("toggle") == []
    assert "Options Big Bite Bonus, Spicy" in phone.text


@pytest.mark.parametrize("answer", ["accept_sound", "decline_sound", "roll"])
def test_sound_is_offered_once(answer):
    phone = dice_table(faces=[5, 3] * 2).tap(answer).wait().tap("roll").wait().tap("bank")
    assert bool(phone.platform.sounds) == (answer == "accept_sound")
    assert phone.choose(sound=False).reload().offered("accept_sound") == []


def test_no_undo_crosses_a_hand_over():
    phone = dice_table(faces=[4, 5]).tap("roll").wait().tap("bank", "show_menu", "leave_seat")
    assert phone.tap("set_level easy", "hand_over 0").offered("undo") == []
    assert phone.record.moves[-1] == ["bot", 0, "easy"]


def test_a_bots_turn_can_be_followed_and_not_played_for_it():
    phone = dice_table(("normal", "human"), faces=[2] * 20)
    assert (phone.offered("roll"), phone.wait(700).record.moves) == ([], ())
    assert len(phone.wait(200).record.moves) == 2


def test_the_pace_setting_covers_bots_and_animation():
    times = {}
    for pace in ("brisk", "relaxed"):
        phone = dice_table(("normal", "human"), faces=[6] * 20)
        phone.tap("show_menu", "show_settings", f"set_pace {pace}", "back")
        start = phone.platform.time
        times[pace] = phone.wait().platform.time - start
    assert times["relaxed"] == 3 * times["brisk"]


def test_reduced_motion_cuts_the_tumble_short():
    phone = dice_table(faces=[5, 3])
    phone.platform.state = Device(reduced_motion=True)
    assert "5 + 3" in phone.tap("roll").wait(200).text


def test_nothing_happens_while_the_app_is_away_and_play_goes_on_afterwards():
    phone = dice_table(("normal", "human"))
    phone.loop.set_visible(False)
    assert phone.wait().record.moves == ()
    assert not phone.platform.frame.awake
    phone.loop.set_visible(True)
    assert phone.wait().record.moves
    assert phone.platform.frame.awake


def test_with_only_bots_left_one_can_jump_to_the_result():
    assert dice_table().offered("jump_to_result") == []
    assert dice_table(("easy", "expert")).tap("jump_to_result").wait().scene == "diceresult"


def test_an_expert_without_its_tables_plays_on_and_says_so(monkeypatch):
    monkeypatch.setattr("game.core.data._supplied", {})
    phone = dice_table(("expert", "human"))
    phone.platform.can_fetch = False
    assert "plays as a normal bot" in phone.wait().text
    assert phone.offered("roll")


def test_tables_are_fetched_only_when_needed(monkeypatch):
    monkeypatch.setattr("game.core.data._supplied", {})
    phone = play_to_the_end(dice_table(("human", "normal")))
    assert phone.platform.requests == ["persist"]
    assert "gutbuster/data/duel-big-bite.bin" in phone.tap("show_replay").wait().platform.requests


def test_sound_is_off_until_chosen():
    phone = dice_table(faces=[5, 3]).tap("roll").wait()
    assert (phone.platform.sounds, phone.platform.buzzes) == ([], ["throw", "bite"])


def test_tips_can_be_dismissed_and_stay_so():
    phone = dice_table()
    assert "Pick how many dice" in phone.text
    assert "Pick how many dice" not in phone.tap("dismiss_tip waiting").reload().text


def test_the_log_is_in_the_menu():
    phone = dice_table(faces=[4, 5]).tap("roll").wait().tap("bank", "show_menu", "show_log")
    assert "Ada throws 4, 5. That adds 9, for 9 on the plate. Ada banks 9 (total 9)." in phone.text
