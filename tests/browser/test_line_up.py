"""The line-up, with a real keyboard and a real layout."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.showing import faults_by_script, resize, still_page
from tests.phone.gallery import HARD_NAMES
from tests.phone.parties import CARDS, DICE, set_up
from tests.phone.phone import Phone
from tests.phone.playing import NAMES, choose_people, play_to_the_end, start

OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("main, .page")]
    .map((it) => it.scrollHeight - it.clientHeight).find((pixels) => pixels > 0)"""


@pytest.mark.parametrize("game", [DICE, CARDS])
def test_five_names_are_typed_with_enter_between_them(page, host, game):
    names = ["Ada", "sam", "Sue", "Bo", "sasha s"]
    player = set_up(Player(page, host.url), game, short=False)
    page.get_by_label("Your name").tap()

    page.keyboard.type("".join(f"{name}\n" for name in names))

    expect(page.locator(".line-up li:not(:has([href='#i-bot'])) .name")).to_have_text(names)
    expect(page.get_by_label("Add a player")).to_be_focused()
    expect(page.get_by_label("Add a player")).to_have_value("")
    assert player.scene.startswith("lineup")


def line_ups_of_six(game):
    """At its emptiest, and at its fullest: with long names, wins, and other people on offer."""
    phone = choose_people(set_up(Phone(), game), NAMES[:6])
    yield "first", phone.html
    play_to_the_end(start(phone)).tap("next_game")
    yield "after a game", phone.html
    choose_people(phone, [*HARD_NAMES[:5], NAMES[0]])
    assert len(phone.offered("add_known")) >= 3
    assert phone.offered("show_tonight")
    yield "with others on offer", phone.html


@pytest.mark.parametrize("game", [DICE, CARDS])
def test_a_line_up_of_six_people_does_not_scroll(new_phone, host, game):
    page = still_page(new_phone, host)
    resize(page, 360, 640)
    assert faults_by_script(page, dict(line_ups_of_six(game)), OVERFLOW) == {}
