"""Offline use, and new releases on a host that lets browsers cache everything for ten minutes."""

import gzip
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.phones.table import Relay, Sitter, open_lobby, sit_down
from tests.browser.platform.faults import cut
from tools.browser import START_TIMEOUT_MS, open_app, run_python, wait_for

CACHED = """async () => {
    const ours = (await caches.keys()).find((name) => name.startsWith("second-helpings:"));
    return (await (await caches.open(ours)).keys()).map((request) => request.url);
}"""


@pytest.fixture
def cached(app):
    wait_for(app, "offline")
    return app


def release_of(page):
    return page.locator("html").get_attribute("data-release")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def until(page, condition):
    """Waits for something about `shell`, by the event that the app listens to."""
    page.evaluate(f"""new Promise((resolve, reject) => {{
        const check = () => ({condition}) && resolve();
        addEventListener("shellchange", check);
        check();
        setTimeout(() => reject(new Error("Never: {condition}")), {START_TIMEOUT_MS});
    }})""")


def reload(page, by="location.reload()"):
    with page.expect_navigation():
        page.evaluate(by)
    wait_for(page, "ready")


def fetch_data(page, name):
    return bytes(page.evaluate("async (name) => [...(await shell.fetchData(name))]", name))


def install_outcome(page):
    return page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")


def test_a_first_visit_downloads_each_file_once_and_then_needs_no_host_and_no_unpacking(
    cached, host, site, table, problems
):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    downloads = Counter(sent.path or "index.html" for sent in host.log if sent.status == 200)
    on_demand = ("join.html", "invitation.png", "assets/phones-", "assets/scanner-")
    for_own_phones = {name for name in files if name.startswith(on_demand)}
    assert downloads == Counter(files - {".nojekyll", *for_own_phones})

    host.stop()
    cached.context.new_cdp_session(cached).send("Network.clearBrowserCache")
    cached.add_init_script("ReadableStream.prototype.tee = null")  # as unpacking would need
    open_app(cached, host.url + "index.html?installed")
    wait_for(cached, "offline")
    assert fetch_data(cached, table[0]) == table[1]
    # A text file names no icon, so Chromium asks the origin for one, in its own time.
    problems.allow(r"/favicon\.ico\)$")
    assert "Richard Smith" in cached.goto(host.url + "licenses.txt").text()


def test_an_update_waits_to_be_asked_for_and_fetches_only_what_changed(cached, host, next_site):
    old, old_files = release_of(cached), cached.evaluate(CACHED)
    host.folder = next_site
    host.log.clear()
    come_back(cached)
    until(cached, "shell.updateReady")
    fetched = [sent.path for sent in host.log if sent.path.startswith("assets/")]
    assert len(fetched) == 2
    assert any(path.startswith("assets/game-") for path in fetched)

    reload(cached)
    assert release_of(cached) == old

    until(cached, "shell.updateReady")
    host.stop()
    reload(cached, by="shell.applyUpdate()")
    assert run_python(cached, "from game.novelty import NEW; NEW")
    wait_for(cached, "offline")
    assert not cached.evaluate("shell.updateReady")
    assert len(cached.evaluate(CACHED)) == len(old_files)


def test_a_tab_left_on_the_old_release_keeps_its_own_data(cached, host, next_site, table):
    name, old_contents = table
    host.folder = next_site
    updated = open_app(cached.context.new_page(), host.url)
    until(updated, "shell.updateReady")
    reload(updated, by="shell.applyUpdate()")
    wait_for(updated, "offline")
    cached.context.new_cdp_session(cached).send("Network.clearBrowserCache")

    assert fetch_data(updated, name) == b"new table"
    assert fetch_data(cached, name) == old_contents
    until(cached, "shell.updateReady")
    reload(cached, by="shell.applyUpdate()")
    assert release_of(cached) == release_of(updated)


def damaged(reply):
    reply.body = gzip.compress(b"other bytes")


@pytest.mark.parametrize("fault", ["cut", "damaged", "stale page"])
def test_an_update_that_does_not_arrive_whole_leaves_the_old_release(
    cached, host, site, next_site, fault
):
    def stale_page(reply):
        if "html" in reply.headers.get("Content-Type", ""):
            reply.body = gzip.compress((site / "index.html").read_bytes())

    old = release_of(cached)
    host.folder = next_site
    faults = {"cut": {"game-": cut}, "damaged": {"game-": damaged}, "stale page": {"/": stale_page}}
    host.faults = faults[fault]
    assert install_outcome(cached) == "redundant"
    assert not cached.evaluate("shell.updateReady")

    host.stop()
    reload(cached)
    assert release_of(cached) == old
    wait_for(cached, "offline")


def test_a_cache_deleted_by_a_neighbour_is_missed_and_then_refilled(cached, host):
    files = cached.evaluate(CACHED)
    cached.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    cached.evaluate("caches.open('neighbour').then((c) => c.put('/theirs', new Response('mine')))")
    cached.context.new_cdp_session(cached).send("Network.clearBrowserCache")
    host.stop()
    come_back(cached)
    until(cached, "!shell.offline")
    expect(cached.locator("html[data-offline]")).to_have_count(0)

    host.start()
    come_back(cached)
    wait_for(cached, "offline")
    assert sorted(cached.evaluate(CACHED)) == sorted(files)
    assert cached.evaluate("caches.match('/theirs').then((response) => response.text())") == "mine"


def test_a_cached_release_that_cannot_start_gives_way_to_one_that_can(
    page, host, site, broken_site, problems
):
    problems.allow("no soup")
    host.folder = broken_site
    page.goto(host.url)
    page.evaluate(
        "navigator.serviceWorker.register('sw.js').then(() => navigator.serviceWorker.ready)"
    )
    host.folder = site
    page.reload()
    until(page, "shell.updateReady")
    page.get_by_role("link", name="Try again").tap()
    wait_for(page, "ready")


def test_an_invitation_takes_a_phone_with_an_older_release_to_the_new_one_and_to_the_table(
    cached, new_phone, host, next_site
):
    old = release_of(cached)
    with Relay() as relay:
        host.folder, host.relays = next_site, [relay.url]
        ada = open_lobby(Sitter(new_phone().new_page(), host.url), "gut-buster")
        bo = sit_down(Sitter(cached, ada.scan()), "Bo")
        assert release_of(cached) == release_of(ada.page) != old
        until(cached, "shell.offline")
        assert bo.reload().sees("You are in")
        for page in (ada.page, cached):
            page.close()
