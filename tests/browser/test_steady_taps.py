"""Real fingers and keys, on a control that changes under them."""

from tests.browser.player import Player
from tests.phone.playing import card_table, dice_table, play_hand

PHONE = {"viewport": {"width": 375, "height": 667}}
# Puts another message on a control, as a list does when its rows move up.
SWAP = """([message, other]) => {
    document.querySelector(`[data-msg="${message}"]`).dataset.msg = other;
}"""


def at_the_gate():
    return play_hand(play_hand(card_table(("human",) * 2 + ("easy",) * 3))).storage


def drum(player, tap):
    """Twice a second by the app's clock, however busy this machine is."""
    player.page.evaluate("hurry.beat(0)")
    for _ in range(6):
        tap()
        player.page.evaluate("hurry.beat(500)")


def test_drumming_on_skip_stops_at_the_sheet(new_phone, host):
    player = Player(new_phone(**PHONE).new_page(), host.url, at_the_gate()).wait()
    player.page.evaluate("window.setTimer = hurry.setTimer; hurry.setTimer = () => {}")
    spot = player.tap("reveal").page.evaluate("hurry.aim('skip')")
    drum(player, lambda: player.page.touchscreen.tap(*spot))
    under = player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).textContent", spot)
    assert player.scene == "cardtable-news"
    assert "Start turn 2" in under

    player.page.evaluate("void (hurry.setTimer = setTimer)")
    player.page.evaluate("hurry.beat(5000)")
    drum(player, lambda: player.page.keyboard.press("n") or player.wait())
    assert player.scene == "cardtable-cover-0"


def test_a_control_that_is_replaced_during_a_press_does_nothing(page, host):
    player = Player(page, host.url, dice_table().storage).wait()
    page.mouse.move(*page.evaluate("hurry.aim('pick 3')"))
    page.mouse.down()
    page.evaluate(SWAP, ["pick 3", "pick 4"])
    page.mouse.up()
    assert player.pressed == ["pick 2"]
