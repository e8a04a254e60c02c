"""Plays a real page by real taps, with the same calls as `tests.phone.phone.Phone`."""

import json
from pathlib import Path

from tests.phone.phone import Seen
from tools.browser import open_app, wait_for

HURRY = Path(__file__).with_name("hurry.js")
FAST = 1000
# Each animation jumps to its end. Drawing the frames between takes half of a test's time.
NO_FRAMES_BETWEEN = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`*, ::before, ::after {
        animation-duration: 0s !important;
        animation-delay: 0s !important;
        transition: none !important;
    }`);
    document.adoptedStyleSheets.push(sheet);
}"""


class Player(Seen):
    def __init__(self, page, url, storage=None, speed=FAST, script=""):
        """`storage` is a pretend phone's, to start from. `script` runs after hurry.js."""
        self.page = page
        page.add_init_script(f"{HURRY.read_text()}; hurry.speed = {speed}; {script}")
        page.add_init_script(NO_FRAMES_BETWEEN)
        if storage:
            items = json.dumps(storage.items)
            page.add_init_script(f"sessionStorage.seeded ??= !Object.assign(localStorage, {items})")
        open_app(page, url)

    def reload(self):
        self.page.reload()
        wait_for(self.page, "ready")
        return self

    @property
    def html(self):
        return self.page.evaluate("document.getElementById('app').innerHTML")

    @property
    def scene(self):
        return self.page.evaluate(
            "(document.querySelector('.backdrop') ?? document.querySelector('main')).id"
        )

    def tap(self, *messages):
        for message in messages:
            self.page.touchscreen.tap(*self.page.evaluate("message => hurry.aim(message)", message))
            if message == "show_records":  # it fills in a moment after the tap
                self.wait()
        return self

    def enter(self, message, value):
        self.page.locator(f'[data-entry="{message}"]:not([inert] *)').fill(value)
        return self

    def wait(self):
        self.page.evaluate("hurry.rest()")
        return self
