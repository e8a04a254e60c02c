"""What browser bars, a notice or a phone held sideways leave of the display is enough."""

import re
from collections import defaultdict

import pytest

from tests.browser.showing import faults_by_script, resize, results_by_script, screens, still_page
from tests.phone.gallery.turns import every_turn

# The last three are just too tall for the styles that save height.
PHONES = [(375, 553), (360, 560), (360, 601), (360, 621), (360, 701)]
SIDEWAYS = [(568, 320), (667, 331), (844, 390)]
NOTCH = {"top": 47, "bottom": 34}

LEAST_HEIGHTS = """() => {
    const screen = document.querySelector("main");
    const table = screen.querySelector(".table");
    screen.style.minHeight = 0;
    const parts = {};
    const advice = ".coach, .tip, .offer"; // these take each other's place
    const others = ".race, .caption, .chat, .controls, .cards, .landing";
    for (const part of table.querySelectorAll(`${advice}, ${others}`)) {
        parts[part.matches(advice) ? "advice" : part.classList[0]] = part.offsetHeight;
    }
    return [table.className, screen.offsetHeight, parts];
}"""
NOTICE_FAULTS = """(html) => {
    const top = document.querySelector(".dialog") ?? document.querySelector("main");
    const shown = top.querySelector(".notice");
    if (shown?.nextElementSibling) return ["the app puts its notice elsewhere"];
    shown?.remove();
    const controls = [...top.querySelectorAll("button, a, input, select, textarea")];
    const boxes = () => controls.map((control) => control.getBoundingClientRect());
    const before = JSON.stringify(boxes());
    top.append(document.createRange().createContextualFragment(html));
    const notice = top.querySelector(".notice");
    const edge = notice.getBoundingClientRect();
    const faults = before === JSON.stringify(boxes()) ? [] : ["moves the controls"];

    for (const part of notice.children) {
        const { x, y, width, height } = part.getBoundingClientRect();
        const seen = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        const safe = y >= safeArea.top && y + height <= innerHeight - safeArea.bottom;
        if (!seen || !safe) faults.push("is out of sight");
    }
    const indent = notice.querySelector("p").getBoundingClientRect().top - edge.top;
    if (indent > Math.max(safeArea.top - edge.top, 0) + 20) faults.push("doubles the safe area");

    // A page may be scrolled clear of it, and on a table it takes the place of the top bar.
    if (top.querySelector(":scope > :is(.page, .result)")) scrollTo(0, 1e6);
    const over = notice.getBoundingClientRect();
    boxes().forEach((box, n) => {
        const covered = box.top < over.bottom && box.bottom > over.top;
        const needed = !controls[n].closest(".table .top-bar");
        if (covered && needed) faults.push(`covers ${controls[n].outerHTML.slice(0, 80)}`);
    });
    return faults;
}"""
SIGNS_THAT_SCROLL = """() => {
    document.querySelector(".screen").style.cssText = "contain: layout; min-height: 3000px";
    scrollTo(0, 1000);
    const signs = [...document.querySelectorAll("#unsaved, #phones-sign")];
    return signs.filter((sign) => sign.getBoundingClientRect().top < 0).map((sign) => sign.id);
}"""
BELOW_THE_DISPLAY = """(selector) =>
    document.querySelector(selector).getBoundingClientRect().bottom > innerHeight"""
HIDDEN_PARTS = """(selector) => {
    const parts = [...document.querySelectorAll(selector)];
    const dock = document.querySelector(".dock").getBoundingClientRect();
    const hidden = (box) => box.bottom > (box.left < dock.right ? dock.top : innerHeight);
    if (!parts.length) return ["no move is shown"];
    return parts.flatMap((part) => (hidden(part.getBoundingClientRect()) ? part.textContent : []));
}"""


@pytest.fixture
def page(new_phone, host):
    return still_page(new_phone, host)


def fullest_heights(page, turns):
    """For each kind of table, its height if each of its parts were at its tallest."""
    rest, tallest = defaultdict(int), defaultdict(lambda: defaultdict(int))
    for name, (table, height, parts) in results_by_script(page, turns, LEAST_HEIGHTS).items():
        kind = (name.split()[0], table)
        rest[kind] = max(rest[kind], height - sum(parts.values()))
        for part, size in parts.items():
            tallest[kind][part] = max(tallest[kind][part], size)
    return {kind: rest[kind] + sum(tallest[kind].values()) for kind in rest}


def test_the_fullest_turn_needs_no_scrolling(page):
    turns = dict(every_turn())
    shown = "".join(turns.values())
    for part in ("tip", "coach", "offer", "slot", "best", "chase", "call", "landing"):
        assert f'class="{part}"' in shown
    too_tall = {}
    for width, height in PHONES:
        resize(page, width, height)
        for kind, needed in fullest_heights(page, turns).items():
            if needed > height:
                too_tall[width, height, kind] = needed
    assert too_tall == {}


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [(375, 553, {}), (360, 560, {}), (390, 844, NOTCH), (667, 331, {})],
)
def test_a_notice_neither_moves_nor_covers_the_controls(page, width, height, insets):
    notice = re.search(r'<div id="notice".*?</div>', "".join(screens().values()))[0]
    assert "storage is full" in notice
    resize(page, width, height)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    page.evaluate("insets => window.safeArea = { top: 0, bottom: 0, ...insets }", insets)
    assert faults_by_script(page, screens(), NOTICE_FAULTS, notice) == {}


def test_a_pull_does_not_reach_the_browser(page):
    """No emulator pulls to refresh, so this reads the style that forbids it."""
    style = "getComputedStyle(document.documentElement).overscrollBehaviorY"
    assert page.evaluate(style) in ("none", "contain")


def test_sideways_a_replay_shows_the_move_beside_its_stepper(page):
    replays = {name: html for name, html in screens().items() if 'class="stepper"' in html}
    assert len(replays) >= 5
    move = ".moment-words p, .moment .throw, .board"
    found = {}
    for size in SIDEWAYS:
        resize(page, *size)
        found[size] = faults_by_script(page, replays, HIDDEN_PARTS, move)
    assert {size: faults for size, faults in found.items() if faults} == {}


def test_start_the_options_and_tonights_leader_need_no_scrolling(page):
    """A phone that asks to join comes first, and may push the options down."""
    resize(page, 375, 553)
    usual = {name: it for name, it in screens().items() if 'id="knock-' not in it}
    for scene, wanted, selector in (
        ("lineupscreen", 'data-msg="start"', ".options"),
        ("result", 'class="tonight"', ".tonight li:first-child"),
    ):
        shown = {name: it for name, it in usual.items() if scene in name and wanted in it}
        assert len(shown) > 1
        assert faults_by_script(page, shown, HIDDEN_PARTS, selector) == {}
        assert faults_by_script(page, shown, BELOW_THE_DISPLAY, ".dock .main") == {}


def test_signs_stay_in_view_where_a_container_traps_fixed_boxes(page):
    """As in our oldest browsers, whose `container-type` includes `contain: layout`."""
    signed = {name: html for name, html in screens().items() if '"signs"><' in html}
    assert all(sign in "".join(signed.values()) for sign in ('id="unsaved"', 'id="phones-sign"'))
    assert faults_by_script(page, signed, SIGNS_THAT_SCROLL) == {}
