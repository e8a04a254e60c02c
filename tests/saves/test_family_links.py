"""Every link that leaves a phone carries its family setting."""

from urllib.parse import urlsplit

import pytest

from tests.phone.air import Air, Network
from tests.phone.parties import CARDS, lobby
from tests.phone.phone import Phone
from tests.phone.playing import card_table, dice_table, play_to_the_end
from tests.remote.sodium import Sodium

BEGINNINGS = {
    "share": lambda: card_table(("human",) + ("easy",) * 4, "hot-air", short=True),
    "share_challenge": lambda: dice_table(("human",)),
    "share_daily": lambda: Phone(fragment="#daily").wait().tap("start"),
}


def opened(link, phone=Phone):
    address = urlsplit(link)
    return phone(query=address.query, fragment=f"#{address.fragment}").wait()


@pytest.mark.parametrize(
    ("message", "scene"),
    [("share", "cardreview"), ("share_challenge", "challenge"), ("share_daily", "daily")],
)
def test_a_shared_link_switches_it_on_only_if_the_sender_has_it_on(message, scene):
    sender = play_to_the_end(BEGINNINGS[message]()).wait()
    sender.tap(message).wait().tap("back").choose(family=True).tap(message)
    plain, locked = sender.platform.links
    assert (plain[0], locked) == ("#", "?family" + plain)
    friend = opened(locked)
    assert (friend.settings["family"], friend.scene.partition("-")[0]) == (True, scene)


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
    assert ("You are in" in guest.text, "Bulimia" in guest.text) == (True, False)
