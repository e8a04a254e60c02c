from tests.browser.player import Player
from tests.browser.saves.keeping import stored
from tests.phone.keeping import saved_games
from tests.phone.phone import Phone, Storage, words_of
from tests.phone.playing import card_table, dice_table, fill_hand, play_hand, play_to_the_end

STILL = 0.001  # a speed at which no pause ever ends


def test_dice_closed_in_mid_throw_land_as_they_were_thrown(context, host):
    player = Player(context.new_page(), host.url, dice_table().storage, speed=STILL).tap("roll")
    thrown = stored(player)
    assert player.offered("skip")
    assert saved_games(thrown)[0]["moves"][1][0] == "dice"
    player.page.close()

    again = Player(context.new_page(), host.url)
    assert stored(again) == thrown
    assert again.text == Phone(storage=Storage(thrown)).text


def test_cards_return_covered_from_a_hand_a_desk_the_reveal_and_to_the_result(page, host):
    phone = card_table(("human", "human", "easy", "easy", "easy"), short=True, names=["Ada", "Bo"])
    player = Player(page, host.url, play_hand(phone).storage)
    cover = player.wait().text
    assert "Pass the phone to Bo" in cover

    for away, back in [("blur", "focus"), ("pagehide", "pageshow")]:
        player.tap("show_hand")
        page.evaluate(f"dispatchEvent(new Event('{away}'))")
        assert player.scene == "cardtable-cover-1"
        page.evaluate(f"dispatchEvent(new Event('{back}'))")
        player.wait()

    player.tap("show_hand", "give 0", "show_talk", "write_letter").enter("write", "A secret line")
    saves = stored(player)
    assert player.reload().wait().text == cover
    assert "A secret line" not in words_of(page.content())
    assert stored(player) == saves

    fill_hand(player.wait().tap("show_hand")).tap("done", "send_and_done")
    gate = player.wait().text
    page.evaluate(f"hurry.speed = {STILL}")
    assert player.tap("reveal").scene == "cardtable-reveal"
    saves = stored(player)
    assert player.reload().wait().text == gate
    assert stored(player) == saves

    result = play_to_the_end(player).text
    assert player.tap("show_replay").reload().text == result
