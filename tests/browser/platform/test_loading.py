"""The page before Python arrives."""

import json

import pytest
from playwright.sync_api import expect

from game.ui.prerender import pages
from tests.phone.playing import dice_table, play_to_the_end
from tools.browser import open_app, wait_for

SETTINGS = "second-helpings:settings"


def store_settings(page, text):
    page.add_init_script(f"localStorage.setItem({SETTINGS!r}, {text!r})")


def visit(page, host):
    page.goto(host.url, wait_until="domcontentloaded")


def shows(page, name):
    return page.evaluate(
        """(html) => document.querySelector("#app").innerHTML
            === Object.assign(document.createElement("template"), {innerHTML: html}).innerHTML""",
        pages()[name],
    )


def test_home_is_shown_with_true_progress_and_a_tap_on_it_is_honoured(page, host, held):
    visit(page, host)
    assert shows(page, "home")
    bar = page.get_by_role("progressbar")
    expect(bar).to_be_visible()
    page.locator("#loader progress[value^='0.5'], #loader progress[value^='0.6']").wait_for()

    page.get_by_role("button", name="Credits").tap()
    page.get_by_role("button", name="Settings").tap()
    expect(page.locator("[aria-busy]")).to_have_text("Settings")
    held.set()
    wait_for(page, "ready")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    expect(bar).to_be_hidden()


def test_the_rules_can_be_read_meanwhile_and_stay_open(page, host, held):
    visit(page, host)
    button = page.locator("#app [data-page]").first
    name = button.get_attribute("data-page")
    button.tap()
    assert shows(page, name)
    title = page.locator("#app h1").inner_text()
    page.evaluate("scrollTo(0, 400)")
    held.set()
    wait_for(page, "ready")
    expect(page.locator("#app h1")).to_have_text(title, use_inner_text=True)
    assert page.evaluate("scrollY") == 400


def test_the_chosen_edition_and_theme_are_the_first_to_be_seen(page, host, held):
    store_settings(page, json.dumps({"format": 1, "edition": "hot-air", "theme": "dark"}))
    page.add_init_script("""
        window.glimpsed = false;
        new MutationObserver(() => (glimpsed ||= /bulimia/i.test(document.body?.innerText)))
            .observe(document, { subtree: true, childList: true, attributes: true });
    """)
    visit(page, host)
    assert shows(page, "home:hot-air")
    expect(page.locator("#app h1")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("glimpsed") is False


@pytest.mark.parametrize("garbage", ["{", "null", '{"edition": {"toString": 1}, "theme": "pink"}'])
def test_garbled_settings_leave_the_usual_home(page, host, held, garbage):
    store_settings(page, garbage)
    visit(page, host)
    assert shows(page, "home")
    expect(page.locator("#app h1")).to_be_visible()
    assert page.locator("html").get_attribute("data-theme") is None


def test_the_app_starts_where_every_kind_of_storage_is_denied(page, host):
    page.add_init_script("""
        const get = () => { throw new DOMException("Denied", "SecurityError") };
        for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"])
            Object.defineProperty(window, name, { get });
        Object.defineProperty(navigator, "serviceWorker", { get });
        delete Crypto.prototype.randomUUID; // As over plain HTTP.
    """)
    open_app(page, host.url).get_by_role("button", name="Settings").tap()
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    assert page.evaluate("shell.offline") is False


@pytest.mark.parametrize("coming", ["replay", "game ready to resume"])
def test_the_page_says_what_is_coming_and_no_early_tap_loses_it(page, host, held, coming):
    if coming == "replay":
        (link,) = play_to_the_end(dice_table()).tap("share").platform.links
        page.goto(host.url + link, wait_until="domcontentloaded")
    else:
        page.add_init_script(
            f"Object.assign(localStorage, {json.dumps(dice_table().storage.items)})"
        )
        visit(page, host)
    expect(page.get_by_role("status").get_by_text(coming)).to_be_in_viewport()
    for name in ("Rules", "Back", "Play"):
        page.get_by_role("button", name=name).first.tap()
    held.set()
    wait_for(page, "ready")
    expect(page.locator("#app h1")).to_have_text("Review" if coming == "replay" else "Round 1")
