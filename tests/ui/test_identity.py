import re

import pytest

from game import read_record
from game.core.record import compact
from tests.phone.keeping import home, import_file
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end

FIRST_SEAT_WINS = [
    *[["roll", 4], ["dice", 6, 6, 6, 6]] * 5,
    ["bank"],
    ["roll", 4],
    ["dice", 1, 1, 1, 1],
]


def game(*names, moves=FIRST_SEAT_WINS, **fields):
    players = [{"name": name} for name in names]
    return {"format": 1, "game": "gut-buster", "players": players, "moves": moves, **fields}


def wins(phone):
    table = re.search(r"Players (.*?) (?:Games|Personal)", home(phone).tap("show_records").text)[1]
    return re.findall(r"(\S.*?) Won (\d+) of (\d+)", table)


@pytest.mark.parametrize("names", [("", "", ""), ("Ada", "Ada", "ada"), ("", "Player 1", "Bo")])
def test_everyone_keeps_a_name_whoever_starts(names):
    record = read_record(compact(game(*names, moves=[])))
    for first in range(3):
        turned = game(*names[first:], *names[:first], moves=[], first_look=first)
        later = read_record(compact(turned))
        assert dict(zip(later.avatars, later.names, strict=True)) == dict(enumerate(record.names))


def test_an_old_rematch_between_blank_names_credits_the_one_who_won_it():
    phone = import_file(Phone(), game("", "", first_look=1))
    assert wins(phone) == [("Player 2", "1", "1"), ("Player 1", "0", "1")]


def test_ada_is_one_player_however_she_is_spelt():
    games = [game("Ada", "Bo", date="2026-01-01"), game("ada", "BO", date="2026-01-02")]
    phone = import_file(Phone(), {"format": 1, "games": games})
    assert wins(phone) == [("Ada", "2", "2"), ("Bo", "0", "2")]


def test_her_personal_best_follows_her_however_she_is_spelt():
    phone = play_to_the_end(dice_table(("human",), names=["Ada"]))
    assert "Your best" in dice_table(("human",), names=["ADA"], phone=home(phone)).wait().text


def test_a_win_by_the_bot_that_took_over_is_said_to_be_the_bots():
    phone = import_file(Phone(), game("Cy", "Bo", moves=[["bot", 0, "easy"], *FIRST_SEAT_WINS]))
    assert wins(phone) == [("Bo", "0", "1")]
    assert "Won by Cy’s bot" in phone.text
    assert "Cy’s bot wins!" in phone.tap("open_game 0").text
    review = phone.tap("show_replay").wait().text
    assert "Cy No errors, in their own moves –" in review
    assert "Cy chooses" not in review
    assert "Luck or skill? Cy At the start" in review


def test_a_rematch_seats_a_bot_of_the_stand_ins_level_in_place_of_someone_who_left():
    phone = dice_table().tap("show_menu", "leave_seat", "set_level easy", "hand_over 1")
    players = play_to_the_end(phone).tap("rematch").record.players
    assert [(it.name, it.bot) for it in players] == [("Crumb", "easy"), ("Ada", None)]
