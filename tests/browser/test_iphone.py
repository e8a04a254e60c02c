"""Chromium, made to behave as an iPhone is documented to. No real one was used."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.saves.storage import PREFIX
from tests.browser.player import Player
from tests.browser.showing import NO_PYTHON
from tests.phone.keeping import lucky_table
from tests.phone.phone import Phone
from tests.phone.playing import card_table, dice_table, fill_hand, play_to_the_end

WEBKIT = Path(__file__).with_name("webkit.js").read_text()
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
ON_THE_LAST_ENTRY = """async () => {
    while (navigation.canGoForward) await new Promise(requestAnimationFrame);
}"""


@pytest.fixture
def iphone(new_phone, host):
    def open_with(phone, installed=False):
        context = new_phone(user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"])
        context.add_init_script(f"{WEBKIT}; navigator.standalone = {json.dumps(installed)}")
        return Player(context.new_page(), host.url, phone.storage).wait()

    return open_with


def test_no_swipe_in_either_direction_can_show_a_hand(iphone):
    player = iphone(card_table(("human", "human", "easy", "easy", "easy"), names=("Ada", "Bo")))
    page = player.page

    def pictures():
        return " ".join(page.evaluate("iphone.swipeable()"))

    for beyond in ([], ["show_talk", "write_letter"], ["show_menu"]):
        player.wait().tap("show_hand", *beyond)
        page.evaluate("shell.afterPaint(() => history.back())")
        expect(page.get_by_role("heading", name="Pass the phone")).to_be_visible()
        page.evaluate(ON_THE_LAST_ENTRY)
        assert "Pass the phone" in pictures()
        assert "Done" not in pictures()

    fill_hand(player.wait().tap("show_hand")).tap("done")
    assert page.evaluate("navigation.canGoForward") is False
    player.wait().tap("show_hand", "show_menu", "go_home")
    page.evaluate("async () => { while (history.state) await new Promise(requestAnimationFrame) }")
    assert "Push your luck" in pictures()
    assert "Done" not in pictures()
    assert page.evaluate("iphone.pushedIdly") == 0


def test_a_game_that_reopens_by_itself_waits_for_a_tap_to_push_and_to_stay_awake(iphone):
    player = iphone(lucky_table())
    state = "[navigation.entries().length, iphone.locks]"
    assert player.page.evaluate(state) == [1, 0]
    assert player.tap("roll").wait().page.evaluate(state) == [2, 1]
    assert player.tap("show_menu", "show_log").page.evaluate(state) == [2, 1]


@pytest.mark.parametrize(("sound", "speakers"), [(True, ["running"]), (False, [])])
def test_any_tap_starts_the_sound_if_it_is_on_even_before_python(new_phone, host, sound, speakers):
    page = new_phone(user_agent=IPHONE).new_page()
    settings = json.dumps({"format": 1, "sound": sound})
    page.add_init_script(f"{WEBKIT}; {NO_PYTHON}; localStorage['{PREFIX}settings'] = {settings!r}")
    page.goto(host.url)
    page.get_by_role("button", name="Credits").tap()
    assert page.evaluate("iphone.speakers.map((it) => it.state)") == speakers


def test_a_tap_starts_the_sound_again_once_it_has_been_switched_on(iphone):
    player = iphone(Phone()).tap("show_settings", "toggle sound")
    player.page.evaluate("iphone.speakers[0].interrupt()")
    assert player.tap("back").page.evaluate("iphone.speakers[0].state") == "running"


@pytest.mark.parametrize(
    ("version", "lack", "can"),
    [
        ("18_3", "navigator.standalone = true", False),
        ("18_4", "navigator.standalone = true", True),
        ("18_3", "", True),
        ("18_4", "delete Navigator.prototype.wakeLock", False),
    ],
)
def test_the_page_knows_whether_it_can_stay_awake(new_phone, host, version, lack, can):
    page = new_phone(user_agent=IPHONE.replace("17_0", version)).new_page()
    page.add_init_script(f"{NO_PYTHON}; {lack}")
    page.goto(host.url)
    assert page.evaluate("shell.canStayAwake") is can


def test_the_installed_app_exports_through_the_share_sheet(iphone):
    phone = lucky_table()
    player = iphone(phone, installed=True).tap("back", "show_records")
    page, downloads = player.page, []
    page.on("download", downloads.append)

    page.evaluate("iphone.sheet = 'fail'")
    player.tap("export_everything")
    expect(page.locator("#app")).to_contain_text("could not be shared")
    page.evaluate("iphone.sheet = 'share'")
    player.tap("export_everything")
    expect(page.locator("#app")).to_contain_text("Exported.")
    [(name, text)] = page.evaluate("iphone.shared")
    assert (name[-5:], json.loads(text)["games"]) == (".json", [phone.record.to_json()])
    assert downloads == []

    player.tap("back", "show_credits", "show_licences")
    expect(page.locator("#app")).to_contain_text("Mozilla Public License")
    assert (player.tap("back").scene, len(page.context.pages)) == ("credits", 1)


def test_cancelling_the_share_sheet_does_nothing_but_a_sheet_that_fails_copies_the_link(iphone):
    player = iphone(play_to_the_end(dice_table()))
    page = player.page
    page.evaluate("iphone.sheet = 'cancel'; navigator.clipboard.writeText('my shopping')")
    before = player.text
    player.tap("share")
    page.evaluate("new Promise(shell.afterPaint).then(() => new Promise(shell.afterPaint))")
    assert page.evaluate("iphone.cancelled")
    assert (player.text, page.evaluate("navigator.clipboard.readText()")) == (before, "my shopping")

    page.evaluate("iphone.sheet = 'fail'")
    player.tap("share")
    expect(page.get_by_role("heading", name="Link copied")).to_be_visible()


BAR = """() => {
    const colours = [...document.querySelectorAll("meta[name=theme-color]")];
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = colours.find(({ media }) => matchMedia(media).matches).content;
    const bar = getComputedStyle(probe).color;
    return [bar, getComputedStyle(document.documentElement).backgroundColor];
}"""


def test_the_browsers_bar_follows_the_theme(page, host):
    player, seen = Player(page, host.url).tap("show_settings"), set()
    for system in ("light", "dark"):
        page.emulate_media(color_scheme=system)
        for theme in ("dark", "light", "system"):
            bar, paper = player.tap(f"set_theme {theme}").page.evaluate(BAR)
            assert bar == paper
            seen.add(bar)
    assert len(seen) == 2
