import json

import pytest

from game.ui.bulimia.hand.screen import Hand
from game.ui.gutbuster.table.screen import DiceTable
from game.ui.screens.home import Home
from game.ui.screens.line_up import LineUpScreen
from tests.phone.keeping import home, lucky_table, set_aside
from tests.phone.phone import Phone, Platform
from tests.phone.playing import card_table, dice_table


@pytest.fixture(autouse=True)
def errors_expected(monkeypatch):
    monkeypatch.setattr(Platform, "report", lambda platform, error: None)


def fail(*_):
    raise KeyError("a secret card")


@pytest.mark.parametrize("part", ["roll", "view", "timer", "skip", "before_paint"])
def test_a_fault_in_any_part_of_a_table_offers_its_record_and_the_game_goes_on(monkeypatch, part):
    phone = dice_table(("human", "easy"), faces=[1, 1])
    with monkeypatch.context() as patch:
        fail.__name__ = part
        patch.setattr(DiceTable, part, fail)
        if phone.tap("roll").wait().offered("bust"):
            phone.tap("bust").wait()
    assert phone.scene == "recovery"

    exported = json.loads(phone.tap("export_game").platform.downloads[-1])
    assert phone.tap("back", "carry_on gut-buster").record.to_json() == exported


def test_the_recovery_screen_gives_no_secret_away(monkeypatch):
    phone = card_table().wait().tap("show_hand")
    monkeypatch.setattr(Hand, "view", fail)
    phone.tap("give 0")
    assert "KeyError" in phone.text
    assert "a secret card" not in phone.text
    assert phone.platform.frame.speech == ""


def test_a_fault_at_every_reopening_of_a_game_does_not_trap_the_player(monkeypatch):
    phone = lucky_table()
    monkeypatch.setattr(DiceTable, "before_paint", fail)
    again = phone.reload()
    assert again.scene == "recovery"
    assert json.loads(again.tap("export_everything").platform.downloads[-1])["games"]
    assert again.reload().scene == "home"
    assert card_table(phone=again.tap("back")).scene == "cardtable-cover-0"


@pytest.mark.parametrize("screen", [Home, LineUpScreen])
def test_a_fault_that_a_setting_brings_back_is_left_by_resetting_them(monkeypatch, screen):
    phone = home(lucky_table()).tap("show_settings", "set_theme dark")
    view = screen.view
    monkeypatch.setattr(
        screen,
        "view",
        lambda self: fail() if self.ui.settings.chosen().get("theme") == "dark" else view(self),
    )
    again = Phone(storage=phone.storage)
    if again.scene == "home":
        again.tap("set_up gut-buster")

    assert again.tap("reset_settings", "set_up gut-buster").scene == "lineupscreen-dice"
    assert '"theme":"dark"' in set_aside(phone.storage.items)[0]
    assert home(again).tap("carry_on gut-buster").scene == "dicetable"
