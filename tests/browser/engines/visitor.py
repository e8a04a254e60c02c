"""Plays a page in Firefox or WebKit, with the same calls as `tests.browser.player.Player`."""

from pathlib import Path

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import FAST, HURRY
from tests.phone.phone import Seen
from tools.browser import START_TIMEOUT_MS

PICTURES = Path(__file__).parents[3] / "build/engines"
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
PREPARE = f"""
    {HURRY.read_text()}
    hurry.speed = {FAST};
    hurry.problems = [];
    console.error = (...words) => hurry.problems.push(words.join(" "));
    addEventListener("error", (event) => hurry.problems.push(event.message));
    addEventListener("unhandledrejection", (event) => hurry.problems.push(String(event.reason)));
"""


class Visitor(Seen):
    def __init__(self, driver, prefix, url):
        self.driver, self.prefix = driver, prefix  # for the names of its pictures
        self.pictured = set()
        driver.get(url)
        self._prepare()

    def _prepare(self):
        self.wait_for("ready")
        self.run(PREPARE)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, condition):
        WebDriverWait(self.driver, START_TIMEOUT_MS / 1000, 0.1).until(lambda _: condition())

    def wait_for(self, signal):
        self.wait_until(lambda: self.driver.find_elements(By.CSS_SELECTOR, f"html[data-{signal}]"))

    def reload(self):
        assert self.problems == []
        # Not `driver.refresh()`: in Firefox that is a forced reload, past the service worker.
        old_page = self.driver.find_element(By.TAG_NAME, "html")
        self.run("setTimeout(() => location.reload())")
        self.wait_until(lambda: staleness_of(old_page)(self.driver))
        self._prepare()
        return self

    @property
    def problems(self):
        return self.run("return hurry.problems")

    @property
    def saves(self):
        items = self.run("return Object.entries(localStorage)")
        return {key: text for key, text in items if ":game:" in key}

    @property
    def html(self):
        return self.run("return document.getElementById('app').innerHTML")

    @property
    def scene(self):
        return self.run(
            "return (document.querySelector('.backdrop') ?? document.querySelector('main')).id"
        )

    def tap(self, *messages):
        for message in messages:
            x, y = self.run("return hurry.aim(arguments[0])", message)
            self.take_picture()
            pointer = ActionChains(self.driver, duration=0)
            pointer.w3c_actions.pointer_action.move_to_location(x, y).click()
            pointer.perform()
        return self

    def enter(self, message, value):
        field = self.driver.find_element(By.CSS_SELECTOR, f'[data-entry="{message}"]')
        self.run("arguments[0].focus(); arguments[0].select()", field)
        ActionChains(self.driver).send_keys(value).perform()
        return self

    def wait(self):
        self.wait_until(self._at_rest)
        return self

    def _at_rest(self):
        self.driver.execute_async_script("hurry.rest().then(arguments[0])")
        # No timer runs between the arrival of a bot's table and its first thought.
        return self.scene != "dicetable" or {"roll", "will"} & {*self.offered()}

    def take_picture(self):
        """The first of each scene, for a person to look at."""
        if (scene := self.scene) not in self.pictured:
            self.pictured.add(scene)
            self.driver.execute_async_script(PAINTED)
            PICTURES.mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(PICTURES / f"{self.prefix}-{scene}.png")
