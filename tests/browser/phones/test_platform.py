"""A party and what it stands on: a chat's preview, a relay's login, `serve` and the wake lock."""

import re
import struct
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from amqtt.plugins.base import BaseAuthPlugin

from game.serve import broker, server
from game.serve.pages import relays_of
from tests.browser.phones.table import Relay, Sitter
from tests.phone.parties import DICE, set_up
from tools.browser import NEARBY, wait_for

WEBKIT = Path(__file__).parents[1].joinpath("webkit.js").read_text()
DIAL = """async (relay) => {
    const phones = await shell.loadPhones();
    return new Promise((tell) => phones.connect(relay, ["sh/a"], 1, tell));
}"""
BACK_AT_HOME = "async () => { while (history.state) await new Promise(requestAnimationFrame) }"


def open_party(host):
    return set_up(host, DICE).tap("own_phones", "confirm")


def test_only_an_invitation_has_a_preview_and_a_chat_finds_it_early(site):
    start = (site / "join.html").read_text("utf-8")[:2000]
    tags = dict(re.findall(r'property="og:([\w:]+)" content="([^"]+)"', start))
    assert "invited" in tags["title"]
    assert "own phone" in tags["description"]
    picture = (site / tags["image"].rpartition("/")[2]).read_bytes()
    size = struct.unpack(">II", picture[16:24])
    assert size == (int(tags["image:width"]), int(tags["image:height"]))
    assert "og:title" not in (site / "index.html").read_text("utf-8")


def test_the_site_has_a_relay_on_port_443_whose_login_is_not_in_the_policy(site):
    page = (site / "index.html").read_text("utf-8")
    assert "wss://public:public@public.cloud.shiftr.io" in relays_of(page)
    allowed = re.search(r'connect-src ([^"]*)"', page)[1]
    assert "wss://public.cloud.shiftr.io" in allowed.split()
    assert "@" not in allowed


class DemandsLogin(BaseAuthPlugin):
    async def authenticate(self, *, session):
        return (session.username, session.password) == ("guest", "p@ss:word")


def test_a_relay_that_demands_a_login_is_given_it(monkeypatch, host, sitter):
    monkeypatch.setattr(broker, "ANYONE", {f"{__name__}.DemandsLogin": {}})
    with Relay() as relay:
        host.relays = [relay.url.replace("//", "//guest:p%40ss%3Aword@")]
        page, dialled = sitter().page, []
        page.on("websocket", lambda socket: dialled.append(socket.url))
        relays = [page.evaluate("shell.relays"), relay.url, relay.url.replace("//", "//guest:no@")]
        assert [page.evaluate(DIAL, it) for it in relays] == ["opened", "closed", "closed"]
        assert dialled == [relay.url] * 3
        page.close()


@pytest.fixture
def stranded(site, new_phone, problems):
    """A host in mid-game with a guest, once `serve` has stopped, and the link that it gave."""
    problems.allow("WebSocket", "ERR_CONNECTION_REFUSED", "ERR_FAILED", "Failed to fetch")
    laptop, nearby = new_phone(service_workers="allow"), new_phone()
    with ExitStack() as serving:
        running = serving.enter_context(server.listening("127.0.0.1", 0, site, server.Handler))
        running.advertised, port = NEARBY, running.server_port
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        serving.callback(running.shutdown)
        problems.allow(f"another origin: http://(127.0.0.1|{NEARBY}):{port}/")
        ada = Sitter(laptop.new_page(), f"http://127.0.0.1:{port}/")
        wait_for(ada.page, "offline")
        link = open_party(ada).scan()
        assert link.startswith(f"http://{NEARBY}:{port}/join.html#")
        bo = Sitter(nearby.new_page(), link).enter("rename", "Bo").tap("join").sees("You are in")
        ada.sees("Bo").tap("back", "start").can("roll")
        bo.page.close()
    return ada, link


def plays_on_alone(ada):
    ada.can("roll").sees("Bo").tap("roll").wait().reload().wait()
    return ada.scene.startswith("dice") and not ada.tap("show_menu").offered("show_members")


def test_with_serve_stopped_a_reloaded_host_ends_the_party_and_plays_on(stranded):
    ada, link = stranded
    ada.reload().can("show_menu").tap("show_menu", "show_members", "show_code")
    assert ada.scan().split(".dice.")[0] == link.split(".dice.")[0]
    assert plays_on_alone(ada.tap("back", "end_party").sees("game goes on here").tap("confirm"))


@pytest.mark.soak
def test_from_home_too_and_that_host_is_offered_one_phone(stranded):
    ada, _ = stranded
    ada.tap("show_menu", "go_home").page.evaluate(BACK_AT_HOME)  # which would cut a reload short
    ada.reload().can("show_menu").tap("show_menu", "go_home", "return_to_party")
    ada.sees("No connection").tap("show_members")
    ada.page.get_by_role("button", name="Play on one phone").tap()
    assert plays_on_alone(ada.tap("confirm"))


@pytest.mark.soak
def test_so_is_a_host_whose_worker_never_kept_the_libraries(stranded):
    ada, _ = stranded
    ada.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.delete(document.querySelector("script[src*=phones]").src);
    }""")
    ada.reload().can("play_on_one_phone").tap("play_on_one_phone")
    assert plays_on_alone(ada.sees("Nobody can be told").tap("confirm"))


def test_a_guests_first_tap_takes_the_wake_lock_and_any_other_takes_it_again(
    relay, sitter, page, host
):
    link, gate = open_party(sitter()).scan(), threading.Event()
    host.faults["assets/python-"] = lambda reply: setattr(reply, "halfway", gate.wait)
    page.add_init_script(WEBKIT)
    try:
        page.goto(link, wait_until="domcontentloaded")
        assert page.evaluate("iphone.locks") == 0
        page.get_by_label("Your name").tap()
        assert page.evaluate("iphone.locks") == 1
        page.get_by_role("button", name="Sit down").tap()
    finally:
        gate.set()
    words = page.locator(".dock-note", has_text="You are in")
    words.wait_for()
    assert page.evaluate("iphone.locks") == 1

    page.evaluate("iphone.dropLock()")
    words.tap()  # which is no control
    assert page.evaluate("iphone.locks") == 1

    page.get_by_role("button", name="Leave").click()
    page.wait_for_timeout(600)  # A second tap so soon would count as the same one.
    page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    page.get_by_role("button", name="Records").wait_for()
    assert page.evaluate("iphone.locks") == 0
