import json

import pytest

from game.saves.storage import StorageError
from game.ui.toolkit.platform import Device
from tests.phone.keeping import (
    REFUSED,
    WIPED,
    export_all,
    home,
    import_file,
    key_of,
    lucky_table,
    notices_of,
    saved_games,
)
from tests.phone.phone import Phone, Storage
from tests.phone.playing import dice_table, play_to_the_end

refusals = pytest.mark.parametrize("refusal", ["full", "denied"])


@pytest.fixture
def phone():
    """At its second game, in a page that has never opened the first."""
    first = home(lucky_table().tap("roll"))
    first.choose(theme="dark")
    return lucky_table(phone=first.reload(), names=("Cy", "Di")).reload()


@refusals
def test_play_goes_on_with_one_notice_and_the_export_holds_everything(phone, refusal):
    notices = notices_of(phone)
    setattr(phone.storage, refusal, True)
    phone.tap("roll", "dismiss_notice")
    finished = play_to_the_end(phone).record
    home(phone.tap("rematch", "roll")).choose(pace="brisk")

    assert [notice.text for notice in notices] == [REFUSED]
    exported = json.loads(export_all(phone))
    assert len(exported["games"]) == 3
    assert finished.to_json() in exported["games"]
    assert (exported["settings"]["theme"], exported["settings"]["pace"]) == ("dark", "brisk")


@refusals
def test_the_notice_stays_through_play_and_offers_the_export(phone, refusal):
    setattr(phone.storage, refusal, True)
    phone.tap("roll").wait().tap("show_menu", "show_log", "back")
    assert REFUSED in phone.text
    exported = json.loads(phone.tap("export_everything").platform.downloads[-1])
    assert phone.record.to_json() in exported["games"]


@pytest.mark.parametrize("next_tap", ["show_menu", "dismiss_notice"])
def test_the_notice_outlasts_a_passing_one(phone, next_tap):
    phone.storage.full = True
    phone.tap("roll").wait().loop.run(lambda: phone.ui.notify("In passing."))
    assert "In passing." in phone.text
    assert REFUSED in phone.tap(next_tap).text
    assert REFUSED not in phone.tap("dismiss_notice").text


@refusals
def test_all_that_was_missed_is_saved_as_soon_as_it_can_be(phone, refusal):
    setattr(phone.storage, refusal, True)
    finished = play_to_the_end(phone).record
    phone.tap("rematch")
    setattr(phone.storage, refusal, False)
    phone.tap("roll")

    assert phone.reload().record == phone.record
    assert phone.reload().app.saves.record(finished.id) == finished


def test_moves_made_while_storage_was_denied_are_not_taken_back_when_it_returns(phone):
    phone.storage.denied = True
    record = phone.tap("roll").record
    phone.storage.denied = False
    phone.loop.set_visible(True)
    assert phone.record == phone.reload().record == record


def test_a_second_spell_of_refusal_is_told_again(phone):
    notices = notices_of(phone)
    for full in (True, False, True):
        phone.storage.full = full
        phone.loop.run(lambda full=full: phone.choose(sound=full))
    assert [notice.text for notice in notices] == [REFUSED, REFUSED]


def test_storage_with_room_for_small_things_only_is_told_once():
    class Cramped(Storage):
        def put(self, key, text):
            if ":game:" in key and len(text) > 300:
                raise StorageError
            super().put(key, text)

    phone = Phone(storage=Cramped())
    notices = notices_of(phone)
    home(play_to_the_end(dice_table(phone=phone))).tap("show_settings", "toggle sound")
    assert [notice.text for notice in notices] == [REFUSED]


def test_a_game_can_be_played_where_storage_was_never_allowed():
    storage = Storage()
    storage.denied = True
    phone = play_to_the_end(dice_table(phone=Phone(storage=storage)))
    assert REFUSED in phone.text
    assert len(json.loads(export_all(phone))["games"]) == 1


@pytest.mark.parametrize("path", [["roll"], ["pick 3"], ["back"], ["back", "show_records"]])
def test_a_wipe_is_told_once_and_everything_is_put_back(phone, path):
    keys, notices = set(phone.storage.items) - {"second-helpings:bookmark"}, notices_of(phone)
    phone.storage.items.clear()
    phone.tap(*path).wait()

    assert [notice.text for notice in notices] == [WIPED]
    assert keys <= set(phone.storage.items)
    assert phone.reload().settings["theme"] == "dark"


def test_a_wipe_that_leaves_no_room_still_leaves_a_whole_export(phone):
    phone.storage.items.clear()
    phone.storage.full = True
    assert REFUSED in phone.tap("roll").text
    assert len(json.loads(export_all(phone))["games"]) == 2


def test_a_save_that_vanishes_alone_is_written_again_by_the_next_move(phone):
    del phone.storage.items[key_of(phone)]
    assert phone.tap("roll").reload().record == phone.record


def test_an_import_that_finds_no_room_says_so():
    phone = Phone()
    phone.storage.full = True
    import_file(phone, lucky_table().record.to_json())
    assert "1 game left out: this browser’s storage is full" in phone.text
    assert phone.offered("open_game") == []
    assert "added" not in phone.text
    assert saved_games(phone.storage.items) == []


def test_restarting_for_an_update_asks_first_if_games_would_be_lost(phone):
    phone.platform.state = Device(update_ready=True)
    phone.storage.full = True
    assert "Export them from Records" in home(phone.tap("roll")).tap("update").text
    assert "update" not in phone.platform.requests
    assert "update" in phone.tap("confirm").platform.requests


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_keep():
    assert "persist" not in Phone().platform.requests
    assert "persist" in dice_table().platform.requests
    assert "persist" in import_file(Phone(), dice_table().record.to_json()).platform.requests
