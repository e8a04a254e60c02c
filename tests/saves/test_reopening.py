"""The page may close after any frame."""

import pytest

from game.catalog import record_from_json
from tests.phone.keeping import home, lucky_table, saved_games
from tests.phone.phone import Phone, Storage
from tests.phone.playing import card_table, dice_table, play_to_the_end

TABLES = {
    "dice": lambda: dice_table(("human", "normal"), ["speed_eater"]),
    "cards": lambda: card_table(("human", "human", "easy", "easy", "easy"), short=True),
}


@pytest.mark.parametrize("table", TABLES)
def test_whatever_is_on_show_has_been_saved_and_returns_with_no_secret(table):
    phone, moments = TABLES[table](), {}

    def note(frame):
        moments[frame.scene, len(phone.record.moves)] = phone.record, dict(phone.storage.items)

    phone.platform.watchers.append(note)
    play_to_the_end(phone, chatty=True)

    assert len(moments) > 20
    for record, items in moments.values():
        again = Phone(99, Storage(items))
        assert again.record == record
        assert [record_from_json(game) for game in saved_games(again.storage.items)] == [record]
        assert not again.offered("give")


@pytest.mark.parametrize(
    "path",
    [
        ["show_menu", "show_log"],
        ["show_menu"],
        ["show_menu", "show_rules"],
        ["show_menu", "show_settings"],
    ],
    ids=" ".join,
)
def test_a_screen_over_a_table_returns_to_the_table(path):
    phone = lucky_table().tap("roll", *path)
    assert (phone.reload().scene, phone.reload().record) == ("dicetable", phone.record)


@pytest.mark.parametrize("desk", ["show_talk", "show_menu"])
def test_a_screen_over_a_private_hand_returns_to_the_cover(desk):
    phone = TABLES["cards"]().wait()
    cover = phone.html
    assert phone.tap("show_hand", "give 0", desk).reload().wait().html == cover


def test_a_game_that_was_left_for_home_waits_there():
    phone = lucky_table().tap("roll")
    record = phone.record
    assert home(phone).reload().tap("carry_on gut-buster").record == record


def test_reloading_cannot_change_a_bots_reply_to_an_offer():
    phone = TABLES["cards"]().wait().tap("show_hand", "show_talk", "pick 3", "offer")
    again = phone.reload().wait().tap("show_hand", "show_talk")
    assert phone.record.moves[-1][0] in ("accept", "refuse")
    assert (again.record, again.offered("pick 3")) == (phone.record, [])
