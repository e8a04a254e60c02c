import pytest

from tests.browser.player import Player
from tests.phone.playing import card_table, dice_table, play_to_the_end
from tools.browser import wait_for

SEATS = ("human", "human", "easy", "normal", "expert")


@pytest.mark.parametrize("service_workers", ["allow"])
def test_both_games_are_played_by_taps_and_again_with_the_server_stopped(page, host):
    player = Player(page, host.url)
    play_to_the_end(dice_table(("human", "normal"), phone=player))
    assert player.scene == "diceresult"
    play_to_the_end(card_table(SEATS, short=True, phone=player.tap("back")), chatty=True)
    assert player.scene == "cardresult"

    wait_for(page, "offline")
    host.stop()
    page.context.set_offline(True)
    player.reload()

    assert play_to_the_end(player.tap("rematch")).scene == "cardresult"
    assert "Ready to play offline" in player.tap("back").text
    # The expert's tables have never been asked for, so they can only come from the cache.
    play_to_the_end(dice_table(("human", "expert"), phone=player))
    play_to_the_end(player.tap("rematch"))
    assert "Accuracy" in player.tap("show_replay").wait().text
    assert len(player.tap("back", "back", "show_records").wait().offered("open_game")) == 5
