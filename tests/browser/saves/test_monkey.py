import json
from pathlib import Path
from random import Random

import pytest

from tests.browser.player import Player
from tests.phone.keeping import export_all, lucky_table
from tests.phone.monkey import RandomPlayer

PRETEND_CLOCK = Path(__file__).with_name("pretend_clock.js").read_text()
TAP = """(message) => {
    hurry.skew += 2000;
    document.querySelector(`button[data-msg="${message}"]:not([inert] *)`)?.click();
}"""
ENTER = """([message, value]) => {
    const field = document.querySelector(`[data-entry="${message}"]:not([inert] *)`);
    if (!field?.matches("input, select, textarea")) return;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
}"""


class PageMonkey(RandomPlayer):
    """Its choices and the page's luck are seeded, and the page's time is pretended."""

    def __init__(self, seed, page, url, reloads):
        script = f"{PRETEND_CLOCK}; window.fileToPick = {json.dumps(export_all(lucky_table()))}"
        super().__init__(Random(seed), Player(page, url, script=script))
        self.page, self.reloads = page, reloads
        self.seen = []

    def act(self, scene):
        super().act(scene)
        self.phone.wait()
        self.seen.append(self.phone.html)

    def tap(self, message):
        self.page.evaluate(TAP, message)

    def enter(self, message, value):
        self.page.evaluate(ENTER, [message, value])

    def let_time_pass(self):
        self.page.evaluate("ms => clock.pass(ms)", self.rng.choice([100, 700, 3000]))

    def something_happens(self):
        return self.page.evaluate("clock.next()")

    def go_back(self):
        """Not on Home, where Back leaves the site."""
        self.page.evaluate("history.state && history.back()")

    def accidents(self):
        return [
            self.go_back,
            *(lambda key=key: self.page.keyboard.press(key) for key in ("Escape", "?", "n", "r")),
            lambda: self.page.evaluate("dispatchEvent(new Event('blur'))"),
            lambda: self.page.evaluate("localStorage.clear()"),
            *([self.phone.reload] if self.reloads else []),
        ]


def test_a_short_spell_of_random_use_meets_no_exception_and_no_dead_end(page, host):
    assert len(PageMonkey(0, page, host.url, reloads=False).run(100).scenes) > 2


@pytest.mark.soak
def test_a_seed_always_plays_the_same_way(new_phone, host):
    first, second = (
        PageMonkey(4, new_phone(luck=4).new_page(), host.url, reloads=True).run(500)
        for _ in range(2)
    )
    assert first.seen == second.seen


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 4))
def test_a_thousand_actions_meet_no_exception_and_no_dead_end(page, host, seed):
    monkey = PageMonkey(seed, page, host.url, reloads=True).run(1000)
    print(monkey.scenes, monkey.results)
    assert len(monkey.scenes) > 8
