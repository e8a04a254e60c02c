"""A television is read from a sofa."""

import pytest

from tests.browser.showing import faults_by_script, resize, screens, still_page

SMALL_NAMES = """() => [...document.querySelectorAll(".table .name")]
    .filter((name) => parseFloat(getComputedStyle(name).fontSize) < 28)
    .map((name) => `${name.parentElement.className}: ${getComputedStyle(name).fontSize}`)"""
TOO_NARROW = """() => {
    const parts = document.querySelectorAll(":is(.table, .page, .home) > :not(.top-bar)");
    const boxes = [...parts].map((part) => part.getBoundingClientRect());
    const [left, right] = [boxes.map((box) => box.left), boxes.map((box) => box.right)];
    return (Math.max(...right) - Math.min(...left)) / innerWidth < 0.9;
}"""


@pytest.fixture
def page(new_phone, host):
    page = still_page(new_phone, host)
    resize(page, 1920, 1080)
    return page


def test_every_name_at_a_table_is_28_px_or_more(page):
    tables = {name: html for name, html in screens().items() if 'class="table' in html}
    assert len(tables) > 5
    assert faults_by_script(page, tables, SMALL_NAMES) == {}


def test_the_main_screens_use_the_whole_width(page):
    scenes = {
        "home",
        "records",
        "preferences",
        "dicerules",
        "localsetup-dice",
        "dicetable",
        "diceresult",
    }
    scenes |= {"localsetup-cards", "hand", "cardtable-piles", "cardtable-standings", "cardresult"}
    main = {name: html for name, html in screens().items() if name.split()[-1] in scenes}
    assert {name.split()[-1] for name in main} == scenes
    assert faults_by_script(page, main, TOO_NARROW) == {}


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
def test_the_finale_and_its_result_have_nothing_below_the_fold(page, size):
    scenes = {"cardtable-piles", "cardtable-decider", "cardtable-verdict", "cardresult"}
    finale = {name: html for name, html in screens().items() if name.split()[-1] in scenes}
    assert {name.split()[-1] for name in finale} == scenes
    resize(page, *size)
    overflow = "() => document.documentElement.scrollHeight - innerHeight"
    assert faults_by_script(page, finale, overflow) == {}
