"""How the libraries, the invitation's page and the local server behave."""

import threading

import pytest
from playwright.sync_api import expect

from game.serve import server
from tests.browser.phones.table import Sitter, open_lobby, sit_down
from tests.browser.player import Player
from tests.phone.parties import DICE
from tests.phone.playing import dice_table
from tests.remote.sodium import Sodium
from tools.browser import NEARBY, phone, run_python, wait_for

CIPHER = """
from js import phones
from game.browser.network import NobleCipher

exec(f"def use(cipher): return {uses}")
repr(use(NobleCipher(phones)))
"""
USES = """(
    public := cipher.public_key(bytes(range(32))),
    shared := cipher.agree(bytes(range(1, 33)), public),
    cipher.agree(bytes(range(32)), bytes(32)),
    key := cipher.derive(shared, b"salt", b"purpose"),
    sealed := cipher.encrypt(key, bytes(24), b"header", b"content"),
    cipher.decrypt(key, bytes(24), b"header", sealed),
    cipher.decrypt(key, bytes(24), b"another", sealed),
)"""


@pytest.mark.parametrize("service_workers", ["allow"])
def test_one_phone_play_fetches_imports_and_dials_nothing_for_own_phones(relay, page, host):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    player = Player(page, host.url)
    wait_for(page, "offline")
    dice_table(phone=player).tap("roll").wait()
    modules = run_python(page, "import sys; list(sys.modules)")
    assert [name for name in modules if "remote" in name or "phones" in name] == []
    assert [reply.path for reply in host.log if "phones" in reply.path] == []
    assert sockets == []

    # The same page, so that these checks are known to be able to fail.
    with page.expect_websocket():
        player.tap("back", f"set_up {DICE}", "own_phones", "confirm")
    assert any("phones" in reply.path for reply in host.log)
    assert [socket.url for socket in sockets] == [relay.url]


def test_the_browsers_cipher_agrees_with_libsodium(app):
    app.evaluate("shell.loadPhones().then(() => {})")
    assert run_python(app, CIPHER, uses=USES) == repr(eval(USES, {"cipher": Sodium()}))


def test_a_guest_types_her_name_and_taps_once_while_the_app_loads(relay, sitter, page, host):
    ada = open_lobby(sitter(), DICE)
    link, gate = ada.scan(), threading.Event()
    host.faults["assets/python-"] = lambda reply: setattr(reply, "halfway", gate.wait)
    try:
        page.goto(link, wait_until="domcontentloaded")
        page.get_by_label("Your name").fill("Bo")
        page.get_by_role("button", name="Sit down").tap()
    finally:
        gate.set()
    ada.sees("Own phone")
    assert "Bo Own phone" in ada.text
    assert page.url == host.url


def test_enter_in_the_name_field_sits_a_guest_down(relay, sitter):
    bo = sitter(open_lobby(sitter(), DICE).scan()).enter("rename", "Bo")
    bo.page.keyboard.press("Enter")
    assert "Bo You" in bo.sees("You are in").text


def test_she_is_still_typing_when_the_app_arrives(relay, sitter, page, host):
    link, gate = open_lobby(sitter(), DICE).scan(), threading.Event()
    host.faults["assets/python-"] = lambda reply: setattr(reply, "halfway", gate.wait)
    try:
        page.goto(link, wait_until="domcontentloaded")
        page.get_by_label("Your name").press_sequentially("Bob")
    finally:
        gate.set()
    wait_for(page, "ready")
    page.keyboard.type("bie")
    expect(page.get_by_label("Your name")).to_have_value("Bobbie")


def test_serve_seats_a_phone_over_plain_http_through_its_own_broker(browser, site):
    with (
        server.listening("127.0.0.1", 0, site, server.Handler) as running,
        phone(browser) as laptop,
        phone(browser) as nearby,
    ):
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        ada = open_lobby(
            Sitter(laptop.new_page(), f"http://127.0.0.1:{running.server_port}/"), DICE
        )
        link = ada.scan()
        bo = sit_down(Sitter(nearby.new_page(), link.replace("127.0.0.1", NEARBY)), "Bo")
        assert not bo.page.evaluate("isSecureContext")
        ada.sees("Own phone").tap("back", "start")
        bo.sees("Ada to throw")
        running.shutdown()
