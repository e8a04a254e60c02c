import re

import pytest

from tests.phone.keeping import home
from tests.phone.phone import Phone, words_of
from tests.phone.playing import card_table, dice_table, play_to_the_end


def page_of(phone, name):
    home(phone).tap("show_records")
    index = [career.name for career in phone.ui.top.careers].index(name)
    return phone.tap(f"open_player {index}").wait().text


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
    assert f"Bo {ahead} 0 {4 - ahead}" in page_of(phone, "Ada")
    assert f"Ada {4 - ahead} 0 {ahead}" in page_of(phone, "Bo")
    assert "over 4 games" in phone.text
    assert "Accuracy over time" in phone.html


def test_a_team_mate_is_no_rival():
    phone = play_to_the_end(dice_table(("human",) * 4, ["team_feast"], ("Ada", "Bo", "Cy", "Di")))
    assert re.findall("Bo|Cy|Di", page_of(phone, "Ada")) == ["Bo", "Di"]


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
