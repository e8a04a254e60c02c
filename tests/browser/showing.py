"""Puts the screens that the pretend phone reaches on the real page, with the built styles."""

import json
from functools import cache

from tests.phone.gallery import every_screen
from tools.site.steps import PACKAGES

NO_PYTHON = "WebAssembly.compileStreaming = () => new Promise(() => {})"

# For the gallery's names, so that no verdict depends on the fonts that this machine has.
# The emoji are in WOFF, since Chromium draws nothing for those in that package's WOFF2.
FONTS = {
    "noto-color-emoji/files/noto-color-emoji-4-400-normal.woff": "U+1F3B2",
    "noto-color-emoji/files/noto-color-emoji-6-400-normal.woff": "U+1F369",
    "noto-color-emoji/files/noto-color-emoji-9-400-normal.woff": "U+1F389",
    "noto-sans-arabic/files/noto-sans-arabic-arabic-700-normal.woff2": "U+600-6FF",
    "noto-sans-hebrew/files/noto-sans-hebrew-hebrew-700-normal.woff2": "U+590-5FF",
}
# Each joins every one of the app's own families, for the letters in its range.
ADD_FONTS = """(fonts) => {
    for (const { family, weight } of [...document.fonts]) {
        for (const [file, unicodeRange] of Object.entries(fonts)) {
            const source = `url(test-fonts/${file})`;
            document.fonts.add(new FontFace(family, source, { weight, unicodeRange }));
        }
    }
}"""

SHOW = """async (html) => {
    document.getElementById("app").innerHTML = html;
    scrollTo(0, 0);
    document.body.offsetHeight; // Laying out is what asks for a font.
    await document.fonts.ready;
}"""

FIND = """([screens, selector]) => screens.find((html) =>
    new DOMParser().parseFromString(html, "text/html").querySelector(selector))"""


@cache
def screens():
    return dict(every_screen())


def still_page(new_phone, host, **options):
    """With nothing half-way through a fade, and no Python to paint over what is shown."""
    page = new_phone(reduced_motion="reduce", service_workers="block", **options).new_page()
    page.add_init_script(NO_PYTHON)
    page.goto(host.url)
    page.evaluate("shell.takeTaps(), shell.ready()")
    page.route("**/test-fonts/**", _send_font)
    page.evaluate(ADD_FONTS, FONTS)
    return page


def _send_font(route):
    route.fulfill(path=PACKAGES / "@fontsource" / route.request.url.partition("/test-fonts/")[2])


def resize(page, width, height):
    if page.viewport_size != (size := {"width": width, "height": height}):
        page.set_viewport_size(size)


def faults_of(page, screens, check):
    """What `check` finds on each screen, where it finds anything."""
    found = {}
    for name, html in screens.items():
        page.evaluate(SHOW, html)
        found[name] = check(html)
    return {name: faults for name, faults in found.items() if faults}


def faults_by_script(page, screens, script, argument=None):
    """Like `faults_of`, for a check in JavaScript. It is quicker, since nothing is painted."""
    found = results_by_script(page, screens, script, argument)
    return {name: faults for name, faults in found.items() if faults}


def results_by_script(page, screens, script, argument=None):
    """What the function `script` returns on each screen, given `argument`."""
    on_each = f"""async ([screens, argument]) => {{
        const show = {SHOW}, check = {script.rstrip().removesuffix(";")};
        const results = [];
        for (const html of JSON.parse(screens)) {{
            await show(html);
            results.push(await check(argument));
        }}
        return results;
    }}"""
    results = page.evaluate(on_each, [json.dumps(list(screens.values())), argument])
    return dict(zip(screens, results, strict=True))


def show_first(page, selector):
    """Shows the first screen on which such an element is in front, and returns the element."""
    in_front = f".app :is({selector}):not([inert] *)"
    html = page.evaluate(FIND, [list(screens().values()), in_front])
    assert html, f"No screen has {selector}"
    page.evaluate(SHOW, html)
    return page.query_selector(in_front)
