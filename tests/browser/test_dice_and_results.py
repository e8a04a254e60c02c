"""What must stay in sight at the dice table and on a result, on a small phone."""

import pytest

from tests.browser.player import Player
from tests.browser.showing import faults_by_script, resize, screens, still_page
from tests.phone.playing import dice_table, play_to_the_end

DICE_OVER_THE_COUNT = """() => {
    const count = document.querySelector(".unbanked")?.getBoundingClientRect();
    const dice = [...document.querySelectorAll(".stage .die")];
    const boxes = dice.map((it) => it.getBoundingClientRect());
    const covers = (die) => die.right > count.left && die.left < count.right
        && die.bottom > count.top && die.top < count.bottom;
    return count && boxes.filter(covers).length;
}"""
NAMES_ON_SEVERAL_LINES = """() => [...document.querySelectorAll(".podium .name")]
    .filter((name) => name.offsetHeight > 1.5 * parseFloat(getComputedStyle(name).lineHeight))
    .map((name) => name.textContent)"""
SCORES_UNDER_THE_DOCK = """() => {
    const [scores, dock] = [".triumph", ".dock"].map((it) => document.querySelector(it));
    return scores.getBoundingClientRect().bottom > dock.getBoundingClientRect().top;
}"""


@pytest.fixture
def still(new_phone, host):
    return still_page(new_phone, host)


def test_four_dice_leave_the_plates_count_clear(still):
    tables = {name: it for name, it in screens().items() if "throw of-4" in it and "table" in name}
    assert len(tables) > 3
    resize(still, 320, 568)
    assert faults_by_script(still, tables, DICE_OVER_THE_COUNT) == {}


def test_the_podium_splits_no_word(still):
    names = ("Christopher", "Maximiliana", "Bartholomew", "Wilhelmina")
    result = play_to_the_end(dice_table(("human",) * 4, names=names)).html
    resize(still, 320, 568)
    assert faults_by_script(still, {"result": result}, NAMES_ON_SEVERAL_LINES) == {}


def test_everyones_score_is_above_the_fold_in_both_games(still):
    results = {name: html for name, html in screens().items() if name.endswith("result")}
    assert {name.split()[-1] for name in results} == {"diceresult", "cardresult"}
    assert faults_by_script(still, results, SCORES_UNDER_THE_DOCK) == {}


def test_the_bots_run_in_the_browser_as_they_do_here(page, host):
    player = Player(page, f"{host.url}#daily=2026-03-09").wait().tap("start")
    text = play_to_the_end(player).wait().text
    assert "281 Expert" in text
    assert "216 Normal" in text
    assert "91 Easy" in text
