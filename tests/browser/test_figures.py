"""A figure stays in one piece, and nothing covers it."""

import re

import pytest

from tests.browser.showing import SHOW, faults_of, resize, screens, still_page
from tests.phone.playing import dice_table

BROKEN_FIGURES = """() => {
    const broken = [];
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const text = walker.currentNode;
        if (text.parentElement.closest(".sr-only")) continue;
        for (const { 0: figure, index } of text.data.matchAll(/\\d{2,}/g)) {
            const range = document.createRange();
            range.setStart(text, index);
            range.setEnd(text, index + figure.length);
            if (range.getClientRects().length > 1) broken.push(figure);
        }
    }
    return broken;
}"""
RUNNERS_OVERLAP = """() => {
    const lane = document.querySelector(".lane");
    const edges = [...lane.querySelectorAll(".runners .picture")].map(
        (picture) => picture.getBoundingClientRect().right);
    return Math.max(...edges) - lane.querySelector(".finish").getBoundingClientRect().left;
}"""


@pytest.fixture
def page(new_phone, host):
    return still_page(new_phone, host)


@pytest.mark.parametrize("size", [(568, 320), (320, 568)])
def test_no_figure_of_the_card_game_breaks_across_lines(page, size):
    cards = {name: html for name, html in screens().items() if re.match("original|hot-air", name)}
    assert any("turning-point" in html for html in cards.values())
    resize(page, *size)
    assert faults_of(page, cards, lambda _: page.evaluate(BROKEN_FIGURES)) == {}


@pytest.mark.parametrize(("seats", "options"), [(2, []), (4, ["team_feast", "spicy"])])
def test_runners_past_the_target_keep_clear_of_its_label(page, seats, options):
    phone = dice_table(("human",) * seats, options, faces=[6] * 24)
    for _ in range(12):
        phone.tap("roll").wait()
    page.evaluate(SHOW, phone.tap("bank").wait().html)
    assert "216 bites" in phone.text
    assert page.evaluate(RUNNERS_OVERLAP) <= 0
