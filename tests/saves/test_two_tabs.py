from game.saves.storage import PREFIX
from tests.phone.keeping import home, key_of, lucky_table, saved_games
from tests.phone.playing import card_table, fill_hand, play_hand

MOVED_ON = "This game moved on in another tab"


def hear(tab):
    """What the browser does to a tab when another one saves."""
    tab.loop.run(tab.loop.refresh)
    return tab


def test_a_tab_follows_the_other_as_soon_as_it_hears():
    first = lucky_table()
    second = first.reload()
    first.tap("roll")
    assert MOVED_ON in hear(second).text
    assert second.record == first.record


def test_a_move_in_a_tab_that_has_not_heard_is_dropped_and_it_catches_up():
    first = lucky_table().tap("roll").wait()
    second = first.reload()
    first.tap("roll")
    assert MOVED_ON in second.tap("bank").text
    assert second.record == first.record == first.reload().record


def test_an_undo_in_a_stale_tab_takes_nothing_back():
    first = lucky_table().tap("roll", "bank").wait()
    second = first.reload()
    first.tap("roll")
    assert second.tap("undo").record == first.record == first.reload().record


def test_a_hand_sealed_in_a_stale_tab_does_not_replace_the_first():
    first = card_table()
    second = fill_hand(first.reload().wait().tap("show_hand", "give 3"))
    play_hand(first)
    assert second.tap("done").scene == "cardtable-cover-1"
    assert second.record == first.record == first.reload().record


def test_bots_running_in_both_tabs_play_one_game():
    first = lucky_table().tap("show_menu", "leave_seat", "hand_over 0")
    first.tap("show_menu", "leave_seat", "hand_over 1")
    tabs, moves = [first, first.reload()], []
    for turn in range(30):
        tabs[turn % 2].wait(1500)
        (saved,) = saved_games(first.storage.items)
        assert saved["moves"][: len(moves)] == moves
        moves = saved["moves"]
    assert len(moves) > 10


def test_moves_made_apart_while_storage_was_full_are_both_kept():
    first = lucky_table().tap("roll").wait()
    second = first.reload()
    first.storage.full = True
    banked = first.tap("bank").record
    first.storage.full = False
    rolled = second.tap("roll").record

    assert hear(first).record == rolled
    kept = [tuple(game["moves"]) for game in saved_games(first.storage.items)]
    assert sorted(kept) == sorted([banked.moves, rolled.moves])


def test_tabs_on_different_games_do_not_wake_each_other_for_ever():
    first = lucky_table()
    second = lucky_table(phone=home(first.reload()))
    before = dict(first.storage.items)
    for tab in (first, second):
        assert hear(tab).storage.items == before


def test_a_game_deleted_in_the_other_tab_is_no_wipe_and_returns_only_if_played_on():
    first = lucky_table()
    home(first.reload()).tap("show_records", "delete 0", "confirm")
    assert hear(first).ui.notice is None
    assert key_of(first) not in first.storage.items
    assert key_of(first.tap("roll")) in first.storage.items


def test_each_tab_keeps_the_settings_that_the_other_changed():
    first = home(lucky_table()).tap("show_settings")
    second = first.reload().tap("show_settings")
    first.tap("set_theme dark")
    second.tap("set_pace brisk")
    assert (hear(first).settings["theme"], first.settings["pace"]) == ("dark", "brisk")


def test_a_wipe_does_not_bring_back_an_older_position_from_the_idle_tab():
    playing = lucky_table()
    idle = home(playing.reload())
    record = playing.tap("roll").record
    hear(idle).storage.items.clear()
    hear(idle)
    assert hear(playing).record == record
    assert PREFIX + "settings" in playing.storage.items


def test_a_seat_that_went_to_a_bot_unsaved_can_be_played_when_another_tab_takes_it_back():
    one = card_table(("human",) * 3 + ("easy",) * 3)
    other = one.reload()
    one.storage.full = True
    home(one.tap("show_menu", "leave_seat", "hand_over 2")).tap("carry_on bulimia")
    one.storage.full = False
    play_hand(other.wait())
    play_hand(hear(one).wait())
    assert one.wait().scene == "cardtable-cover-2"
    assert play_hand(one).scene == "cardtable-gate"


def watching_in_two_tabs():
    slow = play_hand(card_table(("human",) + ("easy",) * 5, short=True))
    assert slow.scene == "cardtable-reveal"
    return slow, slow.reload().tap("skip")


def test_a_reveal_that_ends_after_another_tab_has_dealt_leads_to_the_new_hand():
    slow, fast = watching_in_two_tabs()
    fast.tap("deal")
    assert slow.tap("skip").scene == "hand"
    assert MOVED_ON in slow.text
    assert slow.record == fast.record


def test_a_reveal_that_ends_after_another_tab_has_sealed_again_leads_to_the_next_reveal():
    slow, fast = watching_in_two_tabs()
    play_hand(fast.tap("deal"))
    assert slow.tap("skip").scene == "cardtable-reveal"
    assert slow.wait().offered("deal")


def test_standings_give_way_to_the_result_of_a_game_that_another_tab_finished():
    slow, fast = watching_in_two_tabs()
    assert slow.tap("skip").scene == "cardtable-news"
    hear(fast).tap("show_menu", "leave_seat", "hand_over 0").tap("jump_to_result").wait()
    assert fast.scene == "cardresult"
    assert slow.tap("deal").scene == "cardresult"


def test_a_save_that_now_seats_other_players_is_kept_aside_and_the_game_goes_on():
    phone = card_table(("human",) + ("easy",) * 5)
    before, key = phone.record, key_of(phone)
    altered = phone.storage.items[key].replace('"bot":', '"b0t":', 1)
    phone.storage.items[key] = altered
    assert "saved afresh" in hear(phone).text
    assert phone.record == before == phone.reload().record
    assert altered in phone.storage.items.values()
    assert play_hand(phone).scene == "cardtable-reveal"
