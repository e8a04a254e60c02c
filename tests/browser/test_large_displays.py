"""A television is read from a sofa."""

from functools import cache
from random import Random

import pytest

from tests.browser.showing import faults_by_script, resize, screens, still_page
from tests.phone.air import Air
from tests.phone.parties import CARDS, join, play_out, set_up
from tests.phone.playing import NAMES
from tests.remote.sodium import Sodium
from tests.remote.tables import invitation_of

SMALL_NAMES = """() => [...document.querySelectorAll(".table .name")]
    .filter((name) => parseFloat(getComputedStyle(name).fontSize) < 28)
    .map((name) => `${name.parentElement.className}: ${getComputedStyle(name).fontSize}`)"""
TOO_NARROW = """() => {
    const parts = document.querySelectorAll(":is(.table, .page, .result, .home) > :not(.top-bar)");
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
        "lineupscreen-dice",
        "dicetable",
        "diceresult",
    }
    scenes |= {"lineupscreen-cards", "hand", "cardtable-reveal", "cardtable-news", "cardresult"}
    main = {name: html for name, html in screens().items() if name.split()[-1] in scenes}
    assert {name.split()[-1] for name in main} == scenes
    assert faults_by_script(page, main, TOO_NARROW) == {}


@cache
def shared_screens_second_result():
    """It also has Tonight's score, and the code in a corner."""
    air = Air(Sodium())
    television = air.phone()
    television.platform.state = television.platform.state._replace(large_display=True)
    set_up(television, CARDS).tap("own_phones", "confirm").wait()
    guests = [join(air, invitation_of(television), name) for name in NAMES[:6]]
    for message in ("start", "rematch"):
        guests[0].tap(message).wait()
        play_out(guests, Random(0))
    assert "Tonight 2 games" in television.wait(3000).text
    return television.html


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
def test_the_finale_and_its_result_have_nothing_below_the_fold(page, size):
    scenes = {"cardtable-reveal", "cardresult", "diceresult"}
    finale = {name: html for name, html in screens().items() if name.split()[-1] in scenes}
    assert {name.split()[-1] for name in finale} == scenes
    finale["shared screen"] = shared_screens_second_result()
    resize(page, *size)
    overflow = "() => document.documentElement.scrollHeight - innerHeight"
    assert faults_by_script(page, finale, overflow) == {}
