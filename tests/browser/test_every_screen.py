"""Each screen that the pretend phone reaches is put on the real page, with the built styles."""

import re
from pathlib import Path

import pytest

from tests.table.gallery import every_screen
from tools.art import gather
from tools.browser import open_app

LAYOUT = Path(__file__).with_name("layout.js").read_text()
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
SHOW = """async (html) => {
    document.getElementById("app").innerHTML = html;
    scrollTo(0, 0);
    await document.fonts.ready;
}"""
AUDIT = """async (tags) => {
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ exclude: "body > svg" }, options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
DISPLAYS = [  # width, height, text size
    (320, 568, "100%"),
    (360, 640, "100%"),
    (568, 320, "100%"),
    (844, 390, "100%"),
    (768, 1024, "100%"),
    (1440, 900, "100%"),
    (320, 568, "200%"),
    (640, 360, "200%"),
    (1280, 800, "200%"),
]


@pytest.fixture(scope="module")
def screens():
    return dict(every_screen())


@pytest.fixture
def still_page(new_phone, host):
    """With nothing half-way through a fade, and no service worker to cause a repaint."""
    context = new_phone(reduced_motion="reduce", service_workers="block")
    return open_app(context.new_page(), host.url)


def faults_of(page, screens, check):
    found = {}
    for name, html in screens.items():
        page.evaluate(SHOW, html)
        found[name] = check(html)
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_wcag_violation(still_page, screens, theme):
    still_page.emulate_media(color_scheme=theme)
    still_page.evaluate(AXE.read_text())
    assert faults_of(still_page, screens, lambda _: still_page.evaluate(AUDIT, WCAG_22_AA)) == {}


def test_nothing_is_clipped_or_small_and_a_turn_needs_no_scrolling(still_page, screens):
    found = {}
    for display in DISPLAYS:
        width, height, text = display
        still_page.set_viewport_size({"width": width, "height": height})
        still_page.evaluate("size => document.documentElement.style.fontSize = size", text)
        roomy = width >= 360 and height >= 640 and text == "100%"

        def check(html, roomy=roomy):
            return still_page.evaluate(LAYOUT, roomy and 'class="table' in html)

        found[display] = faults_of(still_page, screens, check)
    assert {display: faults for display, faults in found.items() if faults} == {}


def test_every_picture_and_icon_that_a_screen_asks_for_exists(screens):
    wanted = set(re.findall(r'(?: art-|href="#)([\w-]+)', "".join(screens.values())))
    assert {"hat-0", "i-back"} <= wanted <= {symbol.get("id") for symbol in gather()}
