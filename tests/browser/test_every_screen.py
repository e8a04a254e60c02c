"""What every screen must pass, whatever the display."""

import re
from pathlib import Path

import pytest

from tests.browser.pixels import Pixels
from tests.browser.showing import (
    SHOW,
    faults_by_script,
    faults_of,
    resize,
    screens,
    show_first,
    still_page,
)
from tests.phone.gallery import HARD_NAMES
from tools.art import gather

LAYOUT = Path(__file__).with_name("layout.js").read_text()
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AUDIT = """async (tags) => {
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ exclude: "body > svg" }, options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
DISPLAYS = [  # width, height, text size
    (320, 568, "100%"),
    (360, 560, "100%"),
    (360, 740, "100%"),
    (568, 320, "100%"),
    (844, 390, "100%"),
    (768, 1024, "100%"),
    (1024, 600, "100%"),
    (1920, 1080, "100%"),
    (320, 568, "200%"),
    (640, 360, "200%"),
    (1280, 800, "200%"),
]


@pytest.fixture
def page(new_phone, host):
    return still_page(new_phone, host)


def show_whole(page):
    """Or whatever happens to be scrolled under the dock would seem hidden."""
    resize(page, 360, 640)
    if (height := page.evaluate("document.documentElement.scrollHeight")) > 640:
        resize(page, 360, height + 400)  # pictures grow with the display


# Both checks judge contrast, so `make test` gives each of them one theme.
@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.soak)])
def test_axe_finds_no_wcag_violation(page, theme):
    page.emulate_media(color_scheme=theme)
    page.evaluate(AXE.read_text())

    def check(_):
        show_whole(page)
        return page.evaluate(AUDIT, WCAG_22_AA)

    assert faults_of(page, screens(), check) == {}


@pytest.mark.parametrize("theme", [pytest.param("light", marks=pytest.mark.soak), "dark"])
def test_text_stands_out_from_what_is_painted_behind_it(page, theme):
    """axe gives no verdict on text over a picture or a gradient."""
    page.emulate_media(color_scheme=theme)
    pixels = Pixels(page)

    def check(_):
        show_whole(page)
        return pixels.faint_text()

    assert faults_of(page, screens(), check) == {}


def test_the_contrast_check_sees_dark_figures_on_a_night_sky(page):
    page.emulate_media(color_scheme="dark")
    show_first(page, ".skin-sky .levels").evaluate("sky => sky.style.color = '#25211a'")
    assert any(re.match(r"1\.\d:1 .*200", fault) for fault in Pixels(page).faint_text())


def test_nothing_is_clipped_or_small_and_a_turn_needs_no_scrolling(page):
    found = {}
    for display in DISPLAYS:
        width, height, text = display
        resize(page, width, height)
        size = "" if text == "100%" else text  # left alone, it grows with a large display
        page.evaluate("size => document.documentElement.style.fontSize = size", size)
        roomy = width >= 360 and height >= 553 and text == "100%"
        asked = {"tablesMustFit": roomy, "wholeWords": text == "100%"}
        found[display] = faults_by_script(page, screens(), LAYOUT, asked)
    assert {display: faults for display, faults in found.items() if faults} == {}


def test_every_picture_and_icon_that_a_screen_asks_for_exists():
    wanted = set(re.findall(r'(?: art-|href="#)([\w-]+)', "".join(screens().values())))
    assert {"hat-0", "i-back"} <= wanted <= {symbol.get("id") for symbol in gather()}


@pytest.mark.parametrize("skin", ["fair", "glossy", "sky"])
def test_every_name_is_measured_in_fonts_that_the_tests_bring(page, skin):
    names = " ".join(HARD_NAMES)
    page.evaluate(SHOW, f'<div class="app skin-{skin}"><h2>{names}</h2><p>{names}</p></div>')
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    for tag in ("h2", "p"):
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": f".app {tag}"})
        fonts = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert [it["familyName"] for it in fonts if not it["isCustomFont"]] == []
        assert "Noto Color Emoji" in [it["familyName"] for it in fonts]
