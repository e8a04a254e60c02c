"""A seat is left to a bot, and taken back. Each stretch is credited to whoever played it."""

import json
import re
from pathlib import Path

import pytest

from game.cli import main
from tests.phone.keeping import export_all, home, import_file, open_person, rename
from tests.phone.phone import Phone, words_of
from tests.phone.playing import (
    card_table,
    choose_edition,
    dice_table,
    fill_hand,
    play_hand,
    play_to_the_end,
)

LEFT_TO_A_BOT = Path(__file__).with_name("left-to-a-bot.json")
DEE_AS_PLAYER = re.compile(r"(?<!over from )\bDee\b(?!’s bot)")
TWO_AND_BOTS = ("human", "human", "easy", "easy", "easy")


def leave(phone, seat):
    return phone.tap("show_menu", "leave_seat", "set_level easy", f"hand_over {seat}")


def take(phone, name=None):
    phone.tap("show_menu", "take_over")
    return (phone.enter("rename", name) if name else phone).tap("sit_down")


def bank_once(phone):
    return phone.wait().tap("roll").wait().tap("bank").wait()


def watched(phone):
    """A list that gains the words of each frame, seen or spoken."""
    seen = []
    phone.platform.watchers.append(lambda it: seen.append(words_of(f"{it.html} {it.speech}")))
    return seen


def test_the_replay_command_credits_the_bot(capsys):
    assert main(["replay", str(LEFT_TO_A_BOT)]) == 0
    printed = capsys.readouterr().out
    assert "won by Dee’s bot" in printed
    assert DEE_AS_PLAYER.findall(printed) == []


def test_the_result_the_log_and_a_shared_replay_credit_the_bot():
    phone = import_file(Phone(), LEFT_TO_A_BOT.read_bytes())
    assert "Won by Dee’s bot" in phone.text
    result = phone.tap("open_game 0").wait().text
    assert "Dee’s bot wins!" in result
    assert DEE_AS_PLAYER.findall(result) == []
    log = phone.tap("show_menu", "show_log").text
    assert "Dee’s bot banks" in log
    assert DEE_AS_PLAYER.findall(log) == []
    other = Phone(fragment=phone.tap("back", "share").platform.links[-1]).wait()
    captions = []
    while other.offered("later"):
        captions.append(words_of(other.tap("later").ui.top.caption()))
    assert any(re.search("Dee’s bot chooses to bank", it) for it in captions)
    assert not any(map(DEE_AS_PLAYER.search, captions))


def test_the_dice_table_credits_the_bot_in_every_frame():
    phone = leave(dice_table(toggles=["ambassador"], names=("Ada", "Dee")), 1)
    seen = watched(phone)
    play_to_the_end(phone).wait()
    assert any("Dee’s bot banks" in it for it in seen)
    assert [it for it in seen if DEE_AS_PLAYER.search(it)] == []


@pytest.mark.parametrize(("typed", "name"), [(None, "Bo"), ("Cy", "Cy")])
def test_each_stretch_of_a_seat_is_told_under_its_own_name(typed, name):
    phone = bank_once(bank_once(dice_table(faces=[2, 3] * 200)))
    bank_once(leave(phone, 1))
    phone = bank_once(bank_once(take(phone, typed))).reload()
    assert ["person", 1, name, phone.app.people.named(name).id] in phone.record.moves
    log = phone.tap("show_menu", "show_log").text
    assert f"{name} takes over from Bo’s bot." in log
    banked = re.findall(r"(Ada|Bo’s bot|Bo|Cy) banks", log)
    assert sorted(banked) == sorted(["Ada", "Bo", "Ada", "Bo’s bot", "Ada", name])

    play_to_the_end(phone.tap("back"))
    assert name in words_of(re.search(r'<ol class="podium">.*?</ol>', phone.html)[0])
    assert "Gut Buster! 1 game" in open_person(phone, name).text
    assert ("Bo No finished games" in phone.tap("back").text) == (name != "Bo")


def test_someone_who_took_a_seat_is_renamed_in_it_and_the_game_still_counts_once():
    phone = play_to_the_end(take(dice_table(("human", "easy")), "Cy"))
    other = import_file(Phone(5), export_all(phone))
    home(rename(phone, "Cy", "Cyrus")).tap("show_records", "open_game 0", "show_menu", "show_log")
    while phone.offered("show_more"):
        phone.tap("show_more")
    assert "Cyrus takes over from Crumb." in phone.text
    phone.tap("back", "show_menu", "export")
    assert len(import_file(other, phone.platform.downloads[-1]).offered("open_game")) == 1


def test_someone_who_took_a_bots_seat_is_in_the_rematch():
    phone = play_to_the_end(take(dice_table(("human", "easy")), "Cy")).tap("rematch")
    assert [(it.name, it.bot) for it in phone.record.players] == [("Cy", None), ("Ada", None)]


def test_nobody_takes_a_second_seat_or_one_with_no_name():
    phone = dice_table(("human", "easy")).tap("show_menu", "take_over")
    assert not phone.offered("sit_down")
    assert not phone.enter("rename", "ada").offered("sit_down")
    assert "has had another seat" in phone.text


def test_a_hand_marks_the_bots_and_only_them():
    phone = leave(card_table(TWO_AND_BOTS), 1).wait()
    phone.tap(*phone.offered("show_hand")[:1])
    marked = [name for name in phone.match.names if f"Bot {name}" in phone.text]
    assert marked == list(phone.match.names[1:])


@pytest.mark.parametrize("sent", [False, True])
@pytest.mark.parametrize("done", [False, True])
def test_a_new_holder_never_sees_the_last_ones_unpublished_line(sent, done):
    phone = (
        card_table(("human",) * 3 + ("easy",) * 2)
        .wait()
        .tap("show_hand", "show_talk", "write_letter")
    )
    phone.enter("write", "Psst").tap("send_own" if sent else "back")
    if done and sent:
        fill_hand(phone).tap("done")
    leave(phone, 0)
    seen = watched(phone)
    take(phone, "Di").wait().tap("show_hand")
    if not (done and sent):
        assert phone.tap("show_talk", "write_letter").offered("write", "data-entry")
    assert seen
    assert not any("Psst" in it for it in seen)


def test_a_turn_and_its_letter_are_credited_to_whoever_played_them():
    phone = (
        card_table(("human",) * 3 + ("easy",) * 2)
        .wait()
        .tap("show_hand", "show_talk", "write_letter")
    )
    fill_hand(phone.enter("write", "Psst").tap("send_own")).tap("done")
    play_hand(play_hand(take(leave(phone, 0), "Di"))).wait()
    seen = watched(phone)
    phone.tap("reveal").wait()
    assert re.search(r"Psst\W*(\w+)", phone.text)[1] == "Ada"
    assert any("Cards for Ada" in it for it in seen)
    assert not any(re.search(r"\bDi\b", it) for it in seen)
    assert "from Ada" in phone.tap("show_menu", "show_log").text
    assert "Pass the phone" in phone.tap("back", "deal").text
    assert "Di" in phone.text


def test_someone_who_comes_back_finds_the_line_that_they_sent():
    phone = card_table(TWO_AND_BOTS).wait().tap("show_hand", "show_talk", "write_letter")
    take(leave(phone.enter("write", "Psst").tap("send_own"), 0))
    assert "Psst" in phone.wait().tap("show_hand", "show_talk", "write_letter").text


def test_the_card_table_credits_a_bot_with_the_turns_that_it_played():
    phone = card_table(TWO_AND_BOTS, short=True, names=("Ada", "Dee"))
    leave(phone, 1)
    seen = watched(phone)
    play_to_the_end(phone).wait()
    other = choose_edition(Phone(fragment=phone.tap("share").platform.links[-1]), "original")
    other.tap("later")
    while other.offered("later"):
        seen.append(other.tap("later").text)
    assert any("Dee’s bot" in it for it in seen)
    assert [it for it in seen if DEE_AS_PLAYER.search(it)] == []


def test_the_coach_marks_only_the_person_who_used_it():
    phone = bank_once(dice_table(faces=[2, 3] * 4)).choose(coach=True).wait()
    play_to_the_end(phone.choose(coach=False)).wait()
    assert [it.get("coached") for it in phone.record.to_json()["players"]] == [None, True]
    assert "Bo coached" in phone.text
    assert "Bo coached" in home(phone).tap("show_records").text


def test_the_coachs_mark_does_not_pass_to_the_seats_next_holder():
    phone = dice_table().choose(coach=True).wait().choose(coach=False)
    play_to_the_end(take(leave(phone, 0), "Cy")).wait()
    assert "Ada’s seat coached" in phone.text


def test_an_old_records_mark_is_every_persons():
    old = json.loads(LEFT_TO_A_BOT.read_bytes()) | {"coached": True}
    assert "Ada and Dee coached" in import_file(Phone(), old).text
