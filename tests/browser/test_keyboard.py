import re

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.phone.playing import card_table, dice_table, play_to_the_end

MOST_TABS = 60
FOCUS = "document.activeElement.dataset.msg ?? document.activeElement.localName"


class Typist(Player):
    """Uses a control's key if it has one, and otherwise Tab and Enter."""

    def press(self, *keys):
        for key in keys:
            self.page.evaluate("hurry.skew += 2000")
            self.page.keyboard.press(key)
        return self

    def tap(self, *messages):
        for message in messages:
            control = re.search(f'<button[^>]*data-msg="{message}"[^>]*>', self.html)[0]
            if key := re.search('aria-keyshortcuts="([^"]*)"', control):
                self.press(key[1])
            else:
                self.tab_to(message).press("Enter")
            assert self.page.evaluate(FOCUS) != "body", f"{message} lost the focus"
        return self

    def tab_to(self, message):
        for _ in range(MOST_TABS):
            if self.page.evaluate(FOCUS) == message:
                return self
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {message}")


def test_both_games_can_be_played_by_keyboard_alone(new_phone, host):
    phone = card_table(("human",) * 2 + ("easy",) * 3, short=True)
    dice_table(("human",), phone=phone.tap("back")).tap("back")
    page = new_phone(reduced_motion="reduce").new_page()
    typist = Typist(page, host.url, phone.storage)

    typist.tap("carry_on gut-buster").press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Spend Iron Will")
    typist.press("r", "Escape").wait()
    expect(page.locator("#live")).not_to_contain_text("throws")
    typist.press("r").wait()
    expect(page.locator("#live")).to_contain_text("Ada throws")
    assert play_to_the_end(typist).scene == "diceresult"

    typist.press("Escape").tap("show_settings").press("Escape")
    assert page.evaluate(FOCUS) == "show_settings"
    assert play_to_the_end(typist.tap("carry_on bulimia")).scene == "cardresult"


def press(page, **key):
    """As a keyboard of any layout would: `key` is what is printed on it, and `code` its place."""
    page.evaluate("hurry.skew += 2000")
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", {"type": "keyDown", **key})


def test_shortcuts_work_on_other_layouts_and_an_imes_enter_stays_in_its_field(page, host):
    player = Player(page, host.url, dice_table().storage)
    press(page, key="'", code="Digit4")
    press(page, key="к", code="KeyR")
    expect(page.locator("#live")).to_contain_text(re.compile(r"Ada throws \d, \d, \d, \d"))

    player.tap("back", "set_up gut-buster")
    (name := page.get_by_label("Add a player")).fill("Cy")
    press(page, key="Enter", code="Enter", windowsVirtualKeyCode=229)
    expect(name).to_have_value("Cy")
    expect(page.locator(".line-up .name")).to_have_text(["Ada", "Bo"])
    press(page, key="Enter", code="Enter", windowsVirtualKeyCode=13)
    expect(page.locator(".line-up .name")).to_have_text(["Ada", "Bo", "Cy"])
