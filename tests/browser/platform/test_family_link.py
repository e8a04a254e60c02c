"""`?family`, from the first paint on."""

import json

import pytest
from playwright.sync_api import expect

from tests.phone.playing import card_table, play_to_the_end
from tools.browser import open_app, wait_for

WATCH = """
    window.glimpsed = false;
    new MutationObserver(() => (glimpsed ||= /bulimia/i.test(document.body?.innerText)))
        .observe(document, { subtree: true, childList: true, attributes: true });
"""


@pytest.mark.parametrize(
    ("query", "settings", "glimpsed"),
    [("?family", {}, False), ("", {"family": True}, False), ("", {}, True)],
)
def test_the_pages_before_python_keep_to_it(page, host, held, query, settings, glimpsed):
    stored = json.dumps({"format": 1, "edition": "original", **settings})
    page.add_init_script(f"localStorage.setItem('second-helpings:settings', {stored!r});{WATCH}")
    page.goto(host.url + query, wait_until="domcontentloaded")
    page.get_by_role("button", name="Rules").last.tap()
    expect(page.locator("#app h1")).to_contain_text("rules")
    assert page.evaluate("glimpsed") is glimpsed


def test_it_opens_a_replay_offline_and_a_reload_does_not_undo_leaving_it(app, context, host):
    shared = play_to_the_end(card_table(("human",) + ("easy",) * 4, short=True)).tap("share")
    wait_for(app, "offline")
    app.close()
    host.stop()
    page = context.new_page()
    page.add_init_script(WATCH)
    open_app(page, f"{host.url}?family{shared.platform.links[0]}")
    expect(page.locator(".skin-sky h1")).to_have_text("Review")
    page.get_by_role("button", name="Back", exact=True).tap()
    page.get_by_role("button", name="Settings").tap()
    page.get_by_role("switch", name="Family setting").tap()
    assert page.evaluate("glimpsed") is False
    page.get_by_role("button", name="Switch it off").press("Enter")
    page.reload()
    wait_for(page, "ready")
    expect(page.get_by_role("heading", name="Bulimia")).to_be_visible()
