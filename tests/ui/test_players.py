import re

import pytest

from tests.phone.keeping import home, import_file, open_person
from tests.phone.phone import Phone, words_of
from tests.phone.playing import card_table, dice_table, play_to_the_end


def page_of(phone, name):
    return open_person(phone, name).wait().text


def rivals_of(phone, name):
    return re.search("Against each rival (.*?) Games", page_of(phone, name))[1]


def test_a_rivalry_counts_who_finished_ahead():
    phone, ahead = Phone(), 0
    for seed in range(4):
        play_to_the_end(
            dice_table(("human",) * 3, names=("Ada", "Bo", "Cy"), phone=home(phone)), seed
        )
        ada, bo, cy = (eater.score for eater in phone.ui.top.match.state.eaters)
        ahead += ada > bo
    assert re.search(rf"Ada {ada}\b", home(phone).tap("show_records").text)
    assert re.search(rf"Cy {cy}\b.* 9 Mar 2026, 20:00", phone.text)
    assert f"Bo {ahead}–{4 - ahead}" in rivals_of(phone, "Ada")
    assert f"Ada {4 - ahead}–{ahead}" in rivals_of(phone, "Bo")


def won_by_first(*players):
    """A short game between these players, each of whom is a name and an id."""
    moves = [*[["roll", 4], ["dice", 6, 6, 6, 6]] * 5, ["bank"], ["roll", 4], ["dice", 1, 1, 1, 1]]
    seats = [{"name": name, "person": person} for name, person in players]
    return {"format": 1, "game": "gut-buster", "players": seats, "moves": moves}


ADA, CY, ONE_BO, OTHER_BO = ("Ada", "a"), ("Cy", "c"), ("Bo", "b1"), ("Bo", "b2")


def test_a_page_has_her_wins_her_rivals_and_then_her_games_alone():
    games = [won_by_first(ADA, CY), won_by_first(CY, ADA), won_by_first(CY, ONE_BO)]
    phone = import_file(Phone(), {"format": 1, "games": games})
    assert "Ada 1 win Gut Buster! 2 games Against each rival Cy 1–1 Games" in page_of(phone, "Ada")
    assert len(phone.offered("open_game")) == 2
    assert phone.tap("open_game 0").scene == "diceresult"
    phone.tap("show_menu", "delete", "confirm").wait()
    assert len(phone.offered("open_game")) == 1


def test_rivals_with_one_name_are_told_apart():
    pairs = [(OTHER_BO, CY), (ADA, ONE_BO), (OTHER_BO, ADA)]
    phone = Phone()
    for pair in pairs:
        import_file(phone, won_by_first(*pair))
    assert "Bo with Ada 1–0" in rivals_of(phone, "Ada Won")
    assert "Bo with Cy 0–1" in rivals_of(phone, "Ada Won")


def test_a_team_mate_is_no_rival():
    phone = play_to_the_end(dice_table(("human",) * 4, ["team_feast"], ("Ada", "Bo", "Cy", "Di")))
    assert re.findall("Bo|Cy|Di", rivals_of(phone, "Ada")) == ["Bo", "Di"]


def test_a_card_game_is_listed_by_distance_and_never_by_weight():
    phone = play_to_the_end(card_table(("human",) + ("easy",) * 4, short=True, names=["Ada"]))
    lady = phone.ui.top.match.state.ladies[0]
    off = abs(lady.weight - 120)
    hers = "out" if not lady.alive else f"{off} off" if off else "spot on"
    assert f"Ada {hers}" in home(phone).tap("show_records").text
    assert " lb" not in phone.text
    assert page_of(phone, "Ada").count("(bot)") == 4


@pytest.mark.parametrize(("table", "seats"), [(dice_table, 2), (card_table, 5)])
def test_a_bots_page_gives_the_manner_that_set_up_gave(table, seats):
    phone = play_to_the_end(table(("human",) + ("easy",) * (seats - 1), names=["Ada"]))
    record = phone.ui.top.match.record
    dialog = home(phone).tap(f"set_up {record.game}", "show_face 1").html
    manner = words_of(re.search(r'class="biography">.*?<p>(.*?)</p>', dialog)[1])
    assert len(manner) > 20
    assert manner in page_of(phone, record.names[1])
    assert manner not in page_of(phone, "Ada")
