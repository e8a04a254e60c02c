import pytest

from tests.browser.engines.visitor import Visitor
from tests.phone.playing import card_table, dice_table, play_to_the_end
from tools.engines import ENGINES

pytestmark = [
    pytest.mark.engines,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own WebKit driver
]


@pytest.fixture(params=ENGINES)
def visitor(request, host):
    """Offline: the host has stopped, and the page has started again from the cache."""
    with ENGINES[request.param]() as driver:
        visitor = Visitor(driver, request.param, host.url)
        visitor.wait_for("offline")
        host.stop()
        assert visitor.reload().run("return navigator.serviceWorker.controller !== null")
        yield visitor
        assert visitor.problems == []


def test_a_game_of_dice_is_resumed_after_a_reload_and_played_to_its_review(visitor):
    # A first throw cannot end the game, as the expert's first turn can.
    dice_table(("human", "expert"), phone=visitor).wait().tap("roll")
    saves, choices = visitor.wait().saves, visitor.offered("roll") + visitor.offered("will")

    assert visitor.reload().scene == "dicetable"
    assert visitor.saves == saves
    assert visitor.offered("roll") + visitor.offered("will") == choices
    assert play_to_the_end(visitor).scene == "diceresult"
    assert "Accuracy" in visitor.tap("show_replay").wait().text
    assert visitor.tap("back", "back", "show_records").wait().offered("open_game") == [
        "open_game 0"
    ]
    visitor.tap("back", "show_settings", "back", "show_rules gut-buster", "back")


def test_a_game_of_cards_is_resumed_behind_its_cover_and_played_to_its_replay(visitor):
    card_table(("human", "human", "easy", "normal", "expert"), names=["Ada", "Bo"], phone=visitor)
    assert visitor.wait().tap("show_hand").offered("give")
    saves = visitor.saves

    assert "Pass the phone" in visitor.reload().text
    assert not visitor.offered("give")
    assert visitor.saves == saves
    visitor.wait_until(lambda: visitor.offered("show_hand"))
    assert play_to_the_end(visitor, chatty=True).scene == "cardresult"
    turning_point = visitor.tap("show_replay").wait().text  # it may be the last turn
    step = "later" if visitor.offered("later") else "earlier"
    assert visitor.tap(step).scene == "cardreview"
    assert visitor.text != turning_point
