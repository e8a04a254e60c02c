"""When the browser chooses the colours, all that matters still shows."""

from itertools import combinations

import pytest

from tests.browser.pixels import Pixels
from tests.browser.showing import show_first, still_page

CLEAR = 3  # WCAG's contrast for a graphic
# An element, and what takes its state away.
STATES = {
    '.switch[aria-checked="true"]': "it.ariaChecked = false",
    '.choices [aria-pressed="true"]': "it.ariaPressed = false",
    '.counts [aria-pressed="true"][aria-disabled]': "it.ariaPressed = false",
    '.chips [aria-pressed="true"]': "it.ariaPressed = false",
    ".line-up .out": "it.classList.remove('out')",
    ".line-up li:has(.starter)": "it.querySelector('.starter').remove()",
    ".editions button": "it.ariaPressed = true",
    '.rival[aria-pressed="true"]': "it.ariaPressed = false",
    '.rival[aria-pressed="false"]': "it.classList.add('hovered')",
    ".card.given": "it.classList.remove('given')",
    ".lane.active": "it.classList.remove('active')",
    ".standings .leader": "it.classList.remove('leader')",
    ".course .bar": "it.querySelector('.run').style.setProperty('--at', 0.8)",
    ".lane .bar": "it.style.setProperty('--to', 0.8)",
    ".chart:has(.cursor)": "it.querySelector('.cursor').remove()",
    ".card .badge": "it.style.background = 'none'",
    ".mini.back": "it.style.background = 'none'",
}


@pytest.fixture(params=["light", "dark"])
def page(new_phone, host, request):
    return still_page(new_phone, host, forced_colors="active", color_scheme=request.param)


def test_every_state_shows(page):
    pixels, unseen = Pixels(page), {}
    for selector, change in STATES.items():
        element = show_first(page, selector)
        before = pixels.shot_of(element)
        element.evaluate(f"it => {{ {change} }}")
        if (count := pixels.changed(before, pixels.shot_of(element), CLEAR)) < 100:
            unseen[selector] = count
    assert unseen == {}


def test_each_face_of_a_die_differs_from_the_others(page):
    pixels, die, shots = Pixels(page), show_first(page, ".stage .die"), []
    for face in range(1, 7):
        die.evaluate("(die, face) => die.className = `die face-${face}`", face)
        shots.append(pixels.shot_of(die))
    assert min(pixels.changed(*pair, CLEAR) for pair in combinations(shots, 2)) > 30


def test_text_on_what_keeps_its_own_colours_can_be_read(page):
    pixels = Pixels(page)
    for selector in (".counts", ".rivals", ".reveal .gauge", ".passing .gauge", ".fan .card"):
        show_first(page, selector).scroll_into_view_if_needed()
        assert pixels.faint_text() == [], selector


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_browsers_own_darkening_changes_nothing(new_phone, host, theme):
    page = still_page(new_phone, host, color_scheme="dark")
    page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
    pixels = Pixels(page)
    for selector in (".stage .face-5", ".cards", ".passing .gauge"):
        show_first(page, selector)
        shots = []
        for enabled in (False, True):
            pixels.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": enabled})
            shots.append(pixels.shot())
        assert pixels.changed(*shots, 1.5) == 0, selector
