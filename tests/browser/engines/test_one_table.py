"""Chromium, Firefox and WebKit at one table, through a second broker: Mosquitto."""

from random import Random

import pytest

from tests.browser.engines.visitor import Visitor
from tests.browser.phones.table import Sitter, open_lobby
from tests.phone.parties import CARDS, DICE, is_over, play_until
from tools.engines import ENGINES, mosquitto

pytestmark = [
    pytest.mark.engines,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own WebKit driver
]


class Guest(Visitor):
    def wait(self, milliseconds=None):
        return self

    def tap(self, *messages):
        """Scenes end by themselves, and too quickly here to be skipped."""
        return super().tap(*(message for message in messages if message != "skip"))


def sit_down(name, driver, link):
    guest = Guest(driver, f"table-{name}", link).enter("rename", name).tap("join")
    guest.wait_until(lambda: "You are in" in guest.text)
    return guest


@pytest.mark.parametrize("game", [DICE, CARDS])
def test_three_engines_play_a_whole_game_at_one_table(host, page, game):
    with mosquitto() as relay, ENGINES["firefox"]() as firefox, ENGINES["webkit"]() as webkit:
        host.relays = [relay]
        ada = open_lobby(Sitter(page, host.url), game)
        link = ada.scan()
        guests = [sit_down("Firefox", firefox, link), sit_down("WebKit", webkit, link)]
        ada.sees("WebKit").tap("back", "start")
        for guest in guests:
            guest.wait_until(lambda guest=guest: "You are in" not in guest.text)
            guest.reload()
        phones = [ada, *guests]
        play_until(lambda: all(map(is_over, phones)), phones, Random(0))

        stored = page.evaluate("Object.entries(localStorage)")
        saves = {key: text for key, text in stored if ":game:" in key}
        assert len(saves) == 1
        assert [guest.saves for guest in guests] == [saves, saves]
        assert [guest.problems for guest in guests] == [[], []]
