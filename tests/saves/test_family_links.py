"""Every link that leaves a phone carries its family setting."""

from urllib.parse import urlsplit

import pytest

from tests.phone.air import Air, Network
from tests.phone.parties import CARDS, lobby
from tests.phone.phone import Phone
from tests.phone.playing import card_table, dice_table, play_to_the_end
from tests.remote.sodium import Sodium

BEGINNINGS = {
    "cardreview": lambda: card_table(("human",) + ("easy",) * 4, "hot-air", short=True),
    "challenge": lambda: dice_table(("human",)),
    "daily": lambda: Phone(fragment="#daily").wait().tap("start"),
}


def opened(link, phone=Phone):
    address = urlsplit(link)
    return phone(query=address.query, fragment=f"#{address.fragment}").wait()


@pytest.mark.parametrize("scene", BEGINNINGS)
def test_a_shared_link_switches_it_on_only_if_the_sender_has_it_on(scene):
    sender = play_to_the_end(BEGINNINGS[scene]()).wait()
    sender.tap("share").wait().tap("back").choose(family=True).tap("share")
    plain, locked = sender.platform.links
    assert (plain[0], locked) == ("#", "?family" + plain)
    friend = opened(locked)
    assert friend.settings["family"]
    assert friend.scene.partition("-")[0] == scene


def test_an_invitation_and_its_qr_code_carry_it(monkeypatch):
    encoded, encode = [], Network.qr_code
    monkeypatch.setattr(
        Network, "qr_code", lambda it, text: encoded.append(text) or encode(it, text)
    )
    air = Air(Sodium())
    host = lobby(air, CARDS)
    plain, locked = host.link, host.choose(family=True).link
    assert encoded == [plain, locked]
    assert locked == plain.replace("join.html#", "join.html?family#") != plain

    guest = opened(locked, lambda query, fragment: air.phone(link=fragment, query=query))
    guest.enter("rename", "Bo").tap("join").wait().wait()
    assert "You are in" in guest.text
    assert "Bulimia" not in guest.text


TOLD = "That link switched the family setting on. A grown-up can switch it off in Settings."


@pytest.mark.parametrize("early_taps", [(), ("show_settings",)])
def test_someone_who_chose_the_original_is_told_once_and_where_to_switch_it_off(early_taps):
    storage = Phone().choose(edition="original").storage
    phone = Phone(storage=storage, query="?family", fragment="#daily", early_taps=early_taps)
    assert TOLD in phone.platform.frame.speech
    assert TOLD in phone.wait().text
    assert TOLD not in Phone(storage=storage, query="?family").text


def test_she_is_told_of_a_pasted_link_too():
    phone = Phone().choose(edition="original").tap("show_scanner")
    phone.enter("paste", "https://example.org/?family#daily").tap("open_link")
    assert TOLD in phone.text


@pytest.mark.parametrize("chosen", [{}, {"edition": "hot-air"}])
def test_nobody_else_is_told(chosen):
    assert (
        "family setting"
        not in Phone(storage=Phone().choose(**chosen).storage, query="?family").text
    )
