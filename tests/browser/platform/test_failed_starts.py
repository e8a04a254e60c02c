"""A start that cannot succeed says why, and offers a retry."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.platform.faults import cut, flipped, missing, shortened, wrong_page
from tools.browser import START_TIMEOUT_MS, wait_for


def expect_reason(page, words):
    reasons = page.locator("#loader p:visible")
    expect(reasons).to_contain_text(words, timeout=START_TIMEOUT_MS)
    expect(reasons).to_have_count(1)
    expect(page.get_by_role("link", name="Try again")).to_be_in_viewport()
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.fixture
def complaints(problems):
    """The browser's own words about a broken download."""
    problems.allow("Failed to load", "MIME type")


@pytest.mark.usefixtures("complaints")
@pytest.mark.parametrize("file", ["runtime-", "stdlib-", "game-", "app-"])
def test_a_missing_file_is_named(page, host, file):
    host.faults[f"assets/{file}"] = missing
    page.goto(host.url)
    expect_reason(page, "The download did not finish")
    expect(page.locator("#loader pre")).to_contain_text(file)


@pytest.mark.usefixtures("complaints")
@pytest.mark.parametrize(
    ("file", "fault"),
    [
        *(("assets/python-", fault) for fault in (cut, shortened, flipped, wrong_page)),
        ("game-", flipped),
        ("runtime-", wrong_page),
    ],
)
def test_a_broken_download_can_be_retried(page, host, file, fault):
    host.faults[file] = fault
    page.goto(host.url + "#with-a-fragment")
    expect_reason(page, "The download did not finish")
    host.faults.clear()
    page.get_by_role("link", name="Try again").tap()
    wait_for(page, "ready")


def test_a_stalled_download_says_so_and_may_still_finish(page, host, site):
    def size(*patterns):
        return sum(path.stat().st_size for it in patterns for path in site.glob(f"assets/{it}"))

    gate, others = threading.Event(), size("runtime-*", "stdlib-*", "game-*")
    host.faults["assets/python-"] = lambda _reply: gate.wait()
    page.clock.install()
    try:
        page.goto(host.url, wait_until="domcontentloaded")
        all_but_the_interpreter = str(others / (others + size("python-*")))
        expect(page.locator("#loader progress")).to_have_attribute("value", all_but_the_interpreter)
        page.clock.fast_forward("01:00")
        expect_reason(page, "Nothing has arrived")
    finally:
        gate.set()
    wait_for(page, "ready")
    expect(page.locator("#loader")).to_be_hidden()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.WebAssembly", "WebAssembly is switched off"),
        ("delete Navigator.prototype.userActivation", "Safari 16.4"),
        ("CSS.supports = (feature) => !feature.includes(':has')", "Firefox 121"),
        ("CSS.supports = (feature) => !feature.includes('dvh')", "Chrome 112"),
    ],
)
def test_an_unfit_browser_is_told_before_it_downloads_python(page, host, lack, words):
    page.add_init_script(lack)
    page.goto(host.url)
    expect_reason(page, words)
    assert not any("python-" in sent.path for sent in host.log)


def test_a_browser_that_cannot_compile_the_interpreter_is_too_old(page, host, problems):
    problems.allow("unknown opcode")
    page.add_init_script("""WebAssembly.compileStreaming = async () => {
        throw new WebAssembly.CompileError("unknown opcode") }""")
    page.goto(host.url)
    expect_reason(page, "Safari 16.4")


def test_without_javascript_the_page_says_so(new_phone, host):
    page = new_phone(java_script_enabled=False).new_page()
    page.goto(host.url)
    assert page.locator("#loader").inner_text().startswith("JavaScript is switched off")
    assert "Safari" not in page.locator("#loader").inner_text()


def test_an_exception_in_python_is_shown(page, host, broken_site, problems):
    problems.allow("no soup")
    host.folder = broken_site
    page.goto(host.url)
    expect_reason(page, "could not start")
    expect(page.locator("#loader pre")).to_have_text("ValueError: no soup")
