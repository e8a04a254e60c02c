"""What only a real browser has: fingers, history, the background, sound."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.saves.keeping import move
from tests.phone.playing import card_table, dice_table, fill_hand

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eve", "Flo")
SPIES = """
window.spied = { locks: 0, tones: 0, buzzes: 0 };
const lock = { released: false, release: async () => spied.locks-- };
navigator.wakeLock.request = async () => (spied.locks++, lock);
navigator.vibrate = () => spied.buzzes++;
const create = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () {
    spied.tones++;
    window.speaker = this;
    return create.call(this);
};
"""
UNTIL_AUDIBLE = """async () => {
    for (let frames = 0; window.speaker?.state !== "running"; frames++) {
        if (frames > 600) throw new Error("The speaker stayed suspended");
        await new Promise(requestAnimationFrame);
    }
}"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def centre(page, message):
    box = page.locator(f'[data-msg="{message}"]').bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(page, *events):
    """Each event is a type, a place or None, and the second at which the finger did it."""
    session = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now()") / 1000
    for kind, place, second in events:
        event = {"type": kind, "touchPoints": [place] if place else [], "timestamp": start + second}
        session.send("Input.dispatchTouchEvent", event)


def taps(page, *places, apart):
    page.evaluate("hurry.skew += 5000")
    for_each = [
        (("touchStart", place, n * apart), ("touchEnd", None, n * apart + 0.02))
        for n, place in enumerate(places)
    ]
    touch(page, *(event for pair in for_each for event in pair))


def test_a_double_tap_acts_once_and_quick_taps_on_different_cards_all_count(page, host):
    player = Player(page, host.url, card_table(names=NAMES).storage).wait().tap("show_hand")
    names = page.locator(".card-name").all_text_contents()
    first, *others = (centre(page, f"give {place}") for place in range(5))
    taps(page, first, first, *others, apart=0.1)
    expect(page.locator(".board .chip")).to_have_count(6)
    assert page.locator(".chip .sr-only").all_text_contents() == [f"{it} " for it in names]

    taps(page, *[centre(page, "done")] * 2, apart=0.1)
    assert player.wait().scene == "cardtable-cover-1"


def test_a_card_can_be_dragged_by_finger_or_by_mouse(page, host):
    Player(page, host.url, card_table(names=NAMES).storage).wait().tap("show_hand")
    names = page.locator(".card-name").all_text_contents()
    card, lady = centre(page, "give 4"), centre(page, "aim 2")
    halfway = {"x": card["x"], "y": card["y"] - 80}
    moves = [("touchMove", halfway, 0.1), ("touchMove", lady, 0.2)]
    touch(page, ("touchStart", card, 0), *moves, ("touchEnd", None, 0.3))
    expect(page.locator('[data-msg="aim 2"] .chip')).to_contain_text(names[4])

    page.mouse.move(**centre(page, "give 0"))
    page.mouse.down()
    page.mouse.move(**centre(page, "aim 5"), steps=3)
    page.mouse.up()
    expect(page.locator('[data-msg="aim 5"] .chip')).to_contain_text(names[0])
    expect(page.locator(".board .chip")).to_have_count(2)


def test_holding_a_card_shows_its_rule_and_does_not_give_it(page, host):
    player = Player(page, host.url, card_table(names=NAMES).storage).wait().tap("show_hand")
    card, spot = page.locator('[data-msg="give 0"]'), centre(page, "give 0")
    session, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    down = {"type": "touchStart", "touchPoints": [spot], "timestamp": start}
    session.send("Input.dispatchTouchEvent", down)
    expect(card).to_contain_class("pressed")
    rule = card.evaluate("it => getComputedStyle(it, '::after').content")
    assert rule == f'"{card.get_attribute("title")}"'

    up = {"type": "touchEnd", "touchPoints": [], "timestamp": start + 0.7}
    session.send("Input.dispatchTouchEvent", up)
    assert len(player.tap("give 1").offered("give")) == 5
    assert "give 0" in player.offered()


@pytest.mark.parametrize("first", ["resting", "dragging"])
def test_a_drag_belongs_to_one_finger(page, host, first):
    Player(page, host.url, card_table(names=NAMES).storage).wait().tap("show_hand")
    names = page.locator(".card-name").all_text_contents()
    resting, dragging = centre(page, "give 1") | {"id": 1}, centre(page, "give 4") | {"id": 2}
    halfway, dropped = dragging | {"y": dragging["y"] - 80}, dragging | centre(page, "aim 2")
    session = page.context.new_cdp_session(page)
    for kind, fingers in [
        ("touchStart", [resting if first == "resting" else dragging]),
        ("touchStart", [resting, dragging]),
        ("touchMove", [resting, halfway]),
        ("touchMove", [resting, dropped]),
        ("touchEnd", [resting]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator(".board .chip")).to_have_count(1)
    expect(page.locator('[data-msg="aim 2"] .chip')).to_contain_text(names[4])


def test_tones_do_not_queue_up_while_the_speaker_cannot_resume(page, host):
    page.add_init_script(SPIES)
    phone = dice_table()
    phone.choose(sound=True)
    player = Player(page, host.url, phone.storage).tap("roll").wait()
    page.evaluate(UNTIL_AUDIBLE)
    page.evaluate("speaker.resume = () => new Promise(() => {}); speaker.suspend()")
    tones = page.evaluate("spied.tones")
    for _ in range(3):
        move(player)
    assert page.evaluate("spied.tones") == tones


def test_back_and_the_background_take_a_hand_out_of_the_page(page, host):
    player = Player(page, host.url, card_table(names=NAMES).storage)
    ways_out = [page.go_back, lambda: page.evaluate(SET_HIDDEN, True)]
    for look_away in ways_out:
        secrets = player.wait().tap("show_hand").page.locator(".card-name").all_text_contents()
        player.tap(player.offered("give")[0])
        assert secrets[0] in page.locator("#live").text_content()
        look_away()
        expect(page.get_by_role("heading", name="Pass the phone")).to_be_visible()
        seen = player.html + page.locator("#live").text_content()
        assert [secret for secret in secrets if secret in seen] == []

    page.evaluate(SET_HIDDEN, False)
    fill_hand(player.wait().tap("show_hand")).tap("done", "show_menu", "show_rules")
    for scene in ("cardtable-cover-1", "home"):
        page.evaluate("async () => { while (!history.state) await new Promise(shell.afterPaint) }")
        page.go_back()
        expect(page.locator("main")).to_have_id(scene)
    assert player.offered("carry_on") == ["carry_on bulimia"]


def test_sound_vibration_and_the_wake_lock_survive_a_trip_to_the_background(page, host):
    page.add_init_script(SPIES)
    phone = dice_table()
    phone.choose(sound=True)
    player = Player(page, host.url, phone.storage).tap("roll").wait()
    page.evaluate(UNTIL_AUDIBLE)
    before = page.evaluate("spied")
    assert before["locks"] == 1
    assert before["tones"]
    assert before["buzzes"]

    page.evaluate("speaker.suspend()")
    page.evaluate(SET_HIDDEN, True)
    assert page.evaluate("spied.locks") == 0
    page.evaluate(SET_HIDDEN, False)
    player.tap(*player.offered("will"), "roll").wait()
    page.evaluate(UNTIL_AUDIBLE)
    player.tap(*player.offered("will"), "roll").wait()  # a cue that waited too long is dropped
    after = page.evaluate("spied")
    assert after["locks"] == 1
    assert after["tones"] > before["tones"]
    assert after["buzzes"] > before["buzzes"]

    player.tap("back")
    assert page.evaluate("spied.locks") == 0


@pytest.mark.parametrize("kind", ["click", "keydown"])
def test_a_bare_event_from_the_browser_is_no_error(page, host, kind):
    """WebKit sends such a click for an option in a list, and autofill such a key."""
    player = Player(page, host.url)
    page.evaluate("kind => app.dispatchEvent(new Event(kind, { bubbles: true }))", kind)
    assert player.wait().tap("show_settings").scene == "preferences"
