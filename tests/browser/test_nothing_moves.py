"""Nothing moves when background work ends, and Keep is always in view."""

import pytest

from game.play import scheduler
from game.ui.toolkit.platform import Device
from tests.browser.showing import SHOW, resize, still_page
from tests.phone.gallery import HARD_NAMES
from tests.phone.gallery.solo import solo
from tests.phone.phone import Phone
from tests.phone.playing import card_table, dice_table, play_to_the_end

SIZES = [(320, 568), (375, 667), (667, 331), (1280, 720)]
# Each control and each heading, by name.
PLACES = """() => Object.fromEntries(
    [...document.querySelectorAll("#app :is(button, h2, .track)")].map((element) => {
        element.removeAttribute("aria-disabled"); // which draws a button as if pressed down
        const { x, y } = element.getBoundingClientRect();
        const { msg, unusable } = element.dataset;
        const name = msg ?? unusable ?? (element.matches("h2") ? element.textContent : "track");
        return [name, element.matches("button") ? [Math.round(x), Math.round(y)] : Math.round(y)];
    }))"""
KEEP_IS_IN_VIEW = """() => {
    const keep = document.querySelector("[data-msg=keep]");
    const { x, y, width, height } = keep.getBoundingClientRect();
    return keep.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def link_to(phone):
    return play_to_the_end(phone).tap("share").platform.links[-1]


@pytest.fixture(scope="module")
def changes():
    """The frames on either side of each screen's job, and of news about the device."""
    found = {}

    def note(phone, change):
        before = phone.platform.frame
        change()
        after = phone.platform.frame
        if before.scene == after.scene and before.html != after.html:
            found[after.scene, after.html.count("<"), before.html.count("<")] = before, after

    def watched(lane, job, ending, settle=scheduler._Lane._end_step):
        loop = lane._run.__self__
        if ending and "LiveMatch" not in repr(job.then):
            note(loop.ui, lambda: settle(lane, job, ending))
        else:
            settle(lane, job, ending)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scheduler._Lane, "_end_step", watched)
        *_, phone = solo(HARD_NAMES)
        dice_table(("human",), names=HARD_NAMES, phone=phone.tap("back")).wait()
        Phone(fragment=link_to(dice_table(("human",) * 3, names=HARD_NAMES))).wait()
    for phone in (Phone(), play_to_the_end(dice_table()).wait()):
        for device in (Device(offline=True), Device(offline=True, ios=True, update_ready=True)):
            phone.platform.state = device
            note(phone, phone.loop.run)
    return list(found.values())


def test_nothing_moves_when_a_job_ends_or_the_device_has_news(new_phone, host, changes):
    page, moved = still_page(new_phone, host), {}

    def places(frame):
        page.evaluate(SHOW, frame.html)
        return page.evaluate(PLACES)

    for size in SIZES:
        resize(page, *size)
        for frames in changes:
            before, after = map(places, frames)
            for name in before.keys() & after.keys():
                if before[name] != after[name]:
                    moved[size, frames[0].scene, name] = before[name], after[name]
    scenes = {frame.scene for frame, _ in changes}
    assert scenes >= {"home", "daily", "dicetable", "diceresult", "dicereview-0"}
    assert moved == {}


def test_keep_is_in_view_on_a_shared_replay_of_either_game(new_phone, host):
    page = still_page(new_phone, host)
    for table in (dice_table(), card_table(("human",) + ("easy",) * 4, short=True)):
        phone = Phone(fragment=link_to(table), query="?family").wait()
        page.evaluate(SHOW, phone.html)
        for size in [*SIZES, (568, 320)]:
            resize(page, *size)
            assert page.evaluate(KEEP_IS_IN_VIEW), size
