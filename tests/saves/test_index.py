"""Lists come from an index in memory. It must agree with the saves, and do no work twice."""

import json
from random import Random

import pytest

from game.core.bots import finish
from game.saves import index
from game.saves.storage import GAME_KEY, PREFIX, MirroredStorage
from game.ui.screens.careers import Careers
from game.ui.toolkit.platform import Device
from tests.phone.keeping import (
    copy_of,
    home,
    import_file,
    lucky_table,
    rename,
    saved_games,
    with_many_games,
)
from tests.phone.phone import Phone, Storage
from tests.phone.playing import dice_table, play_to_the_end

MANY = 40


@pytest.fixture(scope="module")
def crowded():
    return with_many_games(MANY)


def calls_of(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *it: calls.append(it) or original(*it))
    return calls


def records_text(phone):
    phone.ui.notice = None
    return home(phone).tap("show_records").wait().text


def test_a_start_parses_no_save_and_records_then_finds_them_all_counted(crowded, monkeypatch):
    parsed, added = calls_of(monkeypatch, index, "_read"), calls_of(monkeypatch, Careers, "add")
    phone = copy_of(crowded)
    assert parsed == []
    phone.wait()
    assert (len(parsed), len(added)) == (MANY, MANY)
    assert f"of {MANY}" in phone.tap("show_records").text
    assert (len(parsed), len(added)) == (MANY, MANY)


def test_a_new_game_is_the_only_one_that_is_parsed_and_counted(crowded, monkeypatch):
    phone = copy_of(crowded).wait()
    parsed, added = calls_of(monkeypatch, index, "_read"), calls_of(monkeypatch, Careers, "add")
    game_id = play_to_the_end(dice_table(phone=phone)).record.id
    assert f"of {MANY + 1}" in records_text(phone)
    assert {key for key, _ in parsed} == {GAME_KEY + game_id}
    assert [listing.id for _, listing in added] == [game_id]


def test_a_return_to_the_app_fetches_no_old_save(crowded, monkeypatch):
    phone = copy_of(crowded).wait()
    fetched = calls_of(monkeypatch, phone.storage, "get")
    phone.loop.set_visible(False)
    phone.loop.set_visible(True)
    assert fetched
    assert [key for (key,) in fetched if f"{GAME_KEY}g" in key] == []


def test_a_text_that_another_tab_changes_back_is_noticed():
    browser = Storage({PREFIX + "a": "first"})
    storage = MirroredStorage(browser, pytest.fail)
    storage.refresh()
    storage.put("a", "second")
    browser.items[PREFIX + "a"] = "first"
    storage.refresh()
    assert storage.texts() == {"a": "first"}


def test_a_survey_that_another_tab_interrupts_ends_with_what_is_saved_then(crowded):
    phone = copy_of(crowded)
    work = phone.app.saves.survey()
    for _ in range(MANY // 2):
        next(work)
    keys = sorted(key for key in phone.storage.items if GAME_KEY in key)
    del phone.storage.items[keys[0]], phone.storage.items[keys[-1]]
    phone.storage.items[keys[1]] = "{"
    listings, damaged = finish(work)
    assert (len(listings), damaged) == (MANY - 3, [keys[1].removeprefix(PREFIX)])


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
def test_records_matches_a_fresh_page_whatever_happens_to_the_saves(seed):
    rng, phone = Random(seed), with_many_games(8)
    items, backup = phone.storage.items, saved_games(phone.storage.items)

    def some_key():
        return rng.choice(sorted(key for key in items if GAME_KEY in key))

    def damage():
        key = some_key()
        items[key] = items[key][:-9]

    def swap_winner():
        key = some_key()
        items[key] = items[key].replace('"winners":[', '"winners":[],"was":[', 1)

    def summarise():
        saves = phone.reload().app.saves
        old = rng.choice(
            [it for it in finish(saves.survey()).listings if it.over and not it.digest]
        )
        saves.summarise(old, saves.record(old.id))

    def play_while_full():
        phone.storage.full = True
        records_text(lucky_table(phone=home(phone), names=("Cy", "Di")))
        phone.storage.full = False
        phone.loop.set_visible(True)

    changes = [
        *(damage, swap_winner, summarise, play_while_full),
        lambda: items.pop(some_key()),
        lambda: import_file(phone, {"format": 1, "games": backup}),
        lambda: rename(phone.reload(), "Bo", "Bea"),
        items.clear,
    ]
    for change in rng.sample(changes, len(changes)):
        records_text(phone)
        change()
        phone.loop.set_visible(True)
        assert records_text(phone) == records_text(copy_of(phone))


def test_a_large_export_shows_its_progress_and_holds_every_game(crowded):
    phone, shown = copy_of(crowded), []
    phone.loop.run(phone.loop.export_everything)
    phone.loop.run(phone.loop.export_everything)  # from a notice, which stays on top
    while phone.scene == "exporting":
        assert phone.platform.downloads == []
        phone.loop.run()
        shown.append(int(phone.html.partition('<progress max="100" value="')[2].partition('"')[0]))
        phone.platform.run_next()
    assert shown[0] == 0
    assert shown == sorted(shown)
    assert len(set(shown)) > 3
    (file,) = phone.wait().platform.downloads
    assert f"{MANY} games added" in import_file(Phone(), file).text


def test_closing_the_dialog_stops_an_export(crowded):
    phone = copy_of(crowded)
    phone.loop.run(phone.loop.export_everything)
    assert phone.tap("back").wait().platform.downloads == []


def test_a_large_export_waits_for_a_tap_to_open_a_share_sheet(crowded):
    phone = copy_of(crowded)
    phone.platform.state = Device(ios=True, installed=True)
    phone.loop.run(phone.loop.export_everything)
    assert not phone.offered("send_file")
    assert phone.wait().platform.downloads == []
    assert len(json.loads(phone.tap("send_file").platform.downloads[0])["games"]) == MANY
    assert "Exported." in phone.wait().text
