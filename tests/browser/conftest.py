"""Fixtures for tests that drive the built site in Chromium.

`app` is the usual one: a phone with the app open and ready. `page` and `host` can watch it start.
The content security policy forbids `eval`, so wait with locators, not with `wait_for_function`.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.browser import START_TIMEOUT_MS, chromium, open_app, phone
from tools.pages_server import PagesServer
from tools.site.build import build

LUCK = Path(__file__).with_name("luck.js").read_text()
# A test's page is closed within seconds, long before optimising Python's interpreter would pay.
FRUGAL = ("--js-flags=--wasm-tiering-budget=2000000000", "--disable-gpu")

# Time limits only end a test that has failed, so a busy machine must never reach them.
expect.set_options(timeout=START_TIMEOUT_MS)


class Problems(list):
    """Console errors, uncaught exceptions and requests to other origins. Any fails the test."""

    def __init__(self):
        super().__init__()
        self.allowed = []

    def allow(self, *patterns):
        self.allowed += patterns

    def unexpected(self):
        return [text for text in self if not any(re.search(p, text) for p in self.allowed)]


@pytest.fixture
def htpy_short_cuts():
    """The gallery is drawn with stock htpy, which refuses a view that misuses it."""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a site built from the sources as they are now."""
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def browser():
    with chromium(*FRUGAL) as browser:
        yield browser


@pytest.fixture
def host(site):
    """Serves the site under a sub-path at `host.url`, until `host.stop()`."""
    with PagesServer(site) as host:
        yield host


@pytest.fixture
def problems():
    problems = Problems()
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def service_workers():
    """To test offline use, override this with "allow". Caching repaints at no fixed moment."""
    return "block"


@pytest.fixture
def new_phone(browser, host, problems, service_workers):
    """Makes a watched phone. Takes a seed for its luck, and Playwright's context options."""
    contexts = []

    def on_console(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.removeprefix("blob:").startswith((f"{host.origin}/", "data:")):
            problems.append(f"Request to another origin: {request.url}")

    def new_phone(luck=None, **options):
        context = phone(browser, **{"service_workers": service_workers} | options)
        context.set_default_timeout(START_TIMEOUT_MS)
        context.add_init_script(f"({LUCK})({len(contexts) if luck is None else luck})")
        context.on("console", on_console)
        context.on("weberror", lambda error: problems.append(f"Uncaught: {error.error}"))
        context.on("request", on_request)
        contexts.append(context)
        return context

    yield new_phone
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_phone):
    return new_phone()


@pytest.fixture
def page(context):
    """A blank 360×640 touch page."""
    return context.new_page()


@pytest.fixture
def app(page, host):
    return open_app(page, host.url)
