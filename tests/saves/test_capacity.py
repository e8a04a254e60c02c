import json
from dataclasses import replace

import pytest

from game.core import limits
from game.core.record import Player, Record
from game.saves import link, merge, storage
from game.saves.room import GAMES_KEPT
from tests.gutbuster.positions import played
from tests.phone.keeping import export_all, home, import_file, lucky_table, make_room, saved_games
from tests.phone.phone import Phone
from tests.phone.playing import begin, card_table, play_hand, play_to_the_end

OLD = 6


def many(count):
    solo, duel = played("normal", ambassador=True).record, played("easy", "normal").record
    records = [
        replace(duel if n % 2 else solo, id=f"g{n}", date=f"2026-01-01T{n:04}")
        for n in range(count)
    ]
    return {"format": 1, "games": [record.to_json() for record in records]}


@pytest.fixture
def crowded(monkeypatch):
    phone = import_file(Phone(), many(GAMES_KEPT + OLD))
    monkeypatch.setattr(storage, "CAPACITY", sum(map(len, phone.storage.items.values())) * 1.2)
    return home(phone).tap("show_records").wait()


def figures(phone):
    text = home(phone).tap("show_records").wait().text
    return text[text.index("Players") : text.rindex("Games ")]


def export_and_make_room(phone):
    file = phone.tap("make_room", "export_everything").wait().platform.downloads[-1]
    return make_room(phone.tap("back"), file.encode())


def test_a_warning_comes_before_storage_is_full(crowded):
    assert "Storage for games is about 8" in crowded.text
    assert "Storage for games" in crowded.tap("open_game 0").text
    assert "Storage for games" not in import_file(Phone(), many(2)).text


def test_old_games_found_in_the_file_are_removed_and_keep_their_wins_and_bests(crowded):
    before = figures(crowded)
    assert f"{OLD} old games removed" in export_and_make_room(crowded).text
    assert len(json.loads(crowded.platform.downloads[-1])["games"]) == GAMES_KEPT + OLD
    assert {it["id"] for it in saved_games(crowded.storage.items)} == {
        f"g{n}" for n in range(OLD, GAMES_KEPT + OLD)
    }
    assert figures(crowded.reload()) == before


def test_a_download_removes_nothing_and_is_not_said_to_be_saved(crowded):
    before = dict(crowded.storage.items)
    text = crowded.tap("make_room", "export_everything").wait().text
    assert "was asked to download" in text
    assert "Exported" not in text
    assert crowded.storage.items == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file[:-1], "cut off before its end"),
        (lambda file: file[: len(file) // 2], "cut off before its end"),
        (lambda file: file.replace(b'"format":1', b'"format":2', 1), "needs a later release"),
        (lambda file: file.replace(b'"date":"2026', b'"date":"2025'), "no whole copy of 6 old"),
        (lambda _: b"", "the file is empty"),
        (lambda _: b"\xff\xd8\xff\xe0 a photo", "not text"),
        (lambda _: b'{"games": []}', "from another app"),
        (lambda _: export_all(lucky_table()).encode(), "no whole copy of 6 old games"),
        (lambda _: None, "could not be read"),
    ],
)
def test_the_wrong_file_removes_nothing_and_says_why(crowded, spoil, words):
    file, before = export_all(crowded).encode(), dict(crowded.storage.items)
    assert words in make_room(crowded, spoil(file)).text
    assert crowded.storage.items == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: None,
        lambda game: game | {"moves": game["moves"][:-1]},
        lambda game: game | {"moves": []},
        lambda game: game | {"moves": json.loads(json.dumps(game["moves"]), parse_int=float)},
        lambda game: game | {"options": {"ambassador": 1}},
        lambda game: game | {"players": [{"name": "Someone else"}]},
        lambda game: game | {"coached": True},
    ],
)
def test_a_game_that_is_not_whole_in_the_file_stays(crowded, spoil):
    file = json.loads(export_all(crowded))
    file["games"] = [spoil(it) if it["id"] == "g2" else it for it in file["games"]]
    text = make_room(crowded, json.dumps(file).encode()).text
    assert "5 old games removed" in text
    assert "no whole copy of 1 old game." in text
    assert "g2" in {it["id"] for it in saved_games(crowded.storage.items)}


def test_an_older_export_removes_only_the_games_that_it_holds(crowded):
    make_room(crowded, json.dumps(many(2)).encode())
    kept = {it["id"] for it in saved_games(crowded.storage.items)}
    assert kept == {f"g{n}" for n in range(2, GAMES_KEPT + OLD)}


def test_a_summary_in_the_file_is_no_copy_of_its_game(crowded):
    whole = export_and_make_room(crowded).platform.downloads[-1]
    trimmed = export_all(crowded).encode()
    assert "Nothing was removed" in make_room(import_file(crowded, whole), trimmed).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_serves_after_a_reload(crowded, encoding):
    edited = json.dumps(json.loads(export_all(crowded)), indent=2, sort_keys=True)
    file = edited.replace("\n", "\r\n").encode(encoding)
    phone = crowded.reload().tap("show_records")
    assert f"{OLD} old games removed" in make_room(phone, file).text
    assert f"{OLD} games brought back whole" in import_file(phone, file).text


def test_nothing_is_counted_twice_in_whichever_order_the_files_come(crowded):
    before, whole = figures(crowded), export_and_make_room(crowded).platform.downloads[-1]
    trimmed = export_all(crowded)
    assert figures(import_file(Phone(), trimmed)) == before
    for files in ([whole, trimmed], [trimmed, whole], [trimmed, trimmed]):
        phone = Phone()
        for file in files:
            import_file(phone, file)
        assert figures(phone) == before
    assert f"{OLD} games brought back whole" in import_file(crowded, whole).text
    assert figures(crowded) == before


def test_a_sign_stays_for_as_long_as_a_game_is_unsaved():
    phone = lucky_table()
    phone.storage.full = True
    phone.tap("roll").wait().tap("export_everything").wait().tap("dismiss_notice", "dismiss_notice")
    assert "Home (the game is not saved)" in phone.tap("show_menu").text
    assert "Not saved" in play_to_the_end(phone.tap("back")).text
    assert "Not saved" in home(phone).text
    phone.storage.full = False
    assert "Not saved" not in export_and_make_room(phone).text
    assert "Won by" in phone.reload().tap("show_records").text


def test_undated_games_are_imported_without_comparing_each_with_all(monkeypatch):
    spelt, moves = [], merge._moves
    monkeypatch.setattr(merge, "_moves", lambda record: spelt.append(1) or moves(record))
    records = [played("easy", "normal", seed=seed).record.to_json() for seed in range(40)]
    phone = import_file(Phone(), {"format": 1, "games": records})
    assert "40 games added" in phone.text
    assert len(spelt) <= 4 * 40
    shorter = [record | {"moves": record["moves"][:-9]} for record in records]
    assert "40 games already here" in import_file(phone, {"format": 1, "games": shorter}).text
    other = import_file(Phone(), {"format": 1, "games": shorter})
    assert "40 games brought up to date" in import_file(other, export_all(phone)).text


def sealed_to_the_end(phone):
    card_table(("human",) + ("easy",) * 4, short=True, phone=home(phone))
    while not phone.match.over:
        if phone.offered("give"):
            play_hand(phone)
        elif ways_on := {"skip", "deal", "show_hand", "reveal"}.intersection(phone.offered()):
            phone.tap(min(ways_on))
        else:  # she is out, and the bots play on
            assert phone.platform.run_next(), phone.text
    return phone


def test_no_unwatched_ending_is_given_away_by_another_game_or_by_an_import():
    phone = sealed_to_the_end(sealed_to_the_end(Phone()))
    for it in (phone, import_file(Phone(), export_all(phone))):
        text = home(it).tap("show_records").text
        assert text.count("Unfinished") == 2
        assert "Won by" not in text
        assert it.choose(edition="hot-air", note_due=False).tap("open_game 1").offered("skip")


def test_after_an_import_resume_opens_the_game_that_was_in_progress():
    phone = lucky_table(phone=home(lucky_table(names=("Cy", "Di"))))
    home(phone).tap("show_records", "open_game 1")
    assert "Cy" in home(import_file(Phone(), export_all(phone))).tap("carry_on gut-buster").text


@pytest.mark.parametrize("bot", [None, "easy"])
def test_a_game_stops_at_the_limit_of_moves_and_can_still_be_read(monkeypatch, bot):
    monkeypatch.setattr(limits, "MOVES", 6)
    phone = Phone()
    moves = (["roll", 4], ["dice", 1, 1, 1, 1]) * 3
    record = Record("gut-buster", {}, (Player("Ada", bot), Player("Bo", bot)), moves)
    begin(phone, record)
    assert "reached the limit" in (phone.wait() if bot else phone.tap("roll")).text
    assert phone.reload().record.moves == moves


def test_a_game_too_large_for_a_link_is_not_shared_as_one(monkeypatch):
    monkeypatch.setattr(link, "LINK_BYTES", 100)
    phone = import_file(Phone(), many(1)).tap("open_game 0", "share")
    assert "does not fit in a link" in phone.text
    assert phone.platform.links == []
