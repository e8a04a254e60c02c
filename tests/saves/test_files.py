import json
from pathlib import Path

import pytest

from game.core import limits
from tests.phone.keeping import copy_of, export_all, home, import_file, lucky_table, saved_games
from tests.phone.phone import Phone
from tests.phone.playing import card_table, choose_edition, dice_table, play_to_the_end

RECORDS = Path(__file__).parents[1] / "records"
RECORD = {"format": 1, "game": "gut-buster", "players": [{"name": "Zoë 🎲"}], "moves": []}


def export_game(phone):
    return phone.tap("show_menu", "export", "confirm").platform.downloads[-1]


def moves_kept(phone):
    return sorted(game["moves"] for game in saved_games(phone.storage.items))


def test_an_unfinished_game_is_exported_with_a_warning_and_resumed_on_another_phone():
    phone = card_table()
    assert "holds all of its secrets" in phone.tap("show_menu", "export").text
    other = import_file(Phone(), phone.tap("confirm").platform.downloads[-1])
    home(other).tap("carry_on bulimia", "choose_edition hot-air")
    assert (other.scene, other.record) == ("cardtable-cover-0", phone.record)


def test_everything_arrives_on_a_new_phone_as_it_left_the_old():
    phone = card_table(phone=home(play_to_the_end(dice_table(["human"]))))
    phone.choose(theme="dark")
    exported = export_all(phone)
    other = import_file(Phone(), exported)

    assert "2 games added" in other.text
    assert other.settings == phone.settings | {"note_due": True}
    choose_edition(home(other).tap("set_up bulimia"), "original").tap("back", "show_records")
    assert other.wait().text == phone.tap("dismiss_notice").wait().text
    not_yet_played = exported.replace('"source":"here"', '"source":"file"')
    assert json.loads(export_all(other)) == json.loads(not_yet_played)


def test_an_import_keeps_our_games_our_settings_and_our_game_in_progress():
    theirs, ours = lucky_table(), lucky_table(phone=Phone(5), names=("Cy", "Di"))
    theirs.choose(theme="dark", pace="brisk")
    ours.choose(theme="light")
    record = ours.record
    import_file(ours, export_all(theirs))

    assert len(ours.offered("open_game")) == 2
    assert (ours.settings["theme"], ours.settings["pace"]) == ("light", "brisk")
    assert home(ours).tap("carry_on gut-buster").record == record


def test_a_longer_copy_extends_a_game_and_a_shorter_one_changes_nothing():
    phone = lucky_table().tap("roll")
    behind, shorter = copy_of(phone), export_game(phone)
    longer = export_game(phone.tap("roll"))

    assert "1 game brought up to date" in import_file(behind, longer).text
    assert "1 game already here" in import_file(behind, shorter).text
    assert moves_kept(behind) == moves_kept(phone)


def test_versions_that_went_apart_are_both_kept_and_never_multiply():
    first = lucky_table().tap("roll").wait()
    second = copy_of(first).tap("bank")
    assert "kept beside a different" in import_file(second, export_game(first.tap("roll"))).text

    first.tap("roll")
    for _ in range(2):
        import_file(second, export_all(first))
        import_file(first, export_all(second))
    assert len(moves_kept(first)) == 2
    assert moves_kept(first) == moves_kept(second)


def test_a_longer_copy_cannot_wash_off_the_coached_mark():
    phone = import_file(Phone(), RECORD | {"coached": True})
    import_file(phone, RECORD | {"moves": [["roll", 1]]})
    assert [game["coached"] for game in saved_games(phone.storage.items)] == [True]


@pytest.mark.parametrize("game_id", ["", "a b", "\ud83c", "../settings", "same"])
def test_any_id_at_all_is_safe(game_id):
    phone = Phone()
    for name in ("Ada", "Bo", "Bo"):
        import_file(phone, RECORD | {"id": game_id, "players": [{"name": name}]})
    assert len(phone.offered("open_game")) == 2
    assert phone.tap("open_game 0").reload().record == phone.record


@pytest.mark.parametrize("name", ["dice-spicy-speed", "cards-sole-survivor"])
def test_a_record_that_stops_after_any_move_can_be_played_on(name):
    record = json.loads((RECORDS / f"{name}.json").read_bytes())
    for length in range(min(len(record["moves"]), 18)):
        phone = import_file(Phone(), record | {"moves": record["moves"][:length]})
        phone.choose(edition="hot-air")
        assert list(phone.tap("open_game 0").record.moves[:length]) == record["moves"][:length]
        assert "table" in phone.scene or phone.scene == "hand"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_is_the_same_game(encoding):
    text = json.dumps(RECORD, indent=2, ensure_ascii=False).replace("\n", "\r\n\r\n")
    assert "already here" in import_file(import_file(Phone(), RECORD), text.encode(encoding)).text


def test_one_bad_game_in_a_file_does_not_stop_the_others():
    games = [RECORD | {"moves": [["bank"]]}, 7, RECORD, None, []]
    text = import_file(Phone(), {"format": 1, "games": games}).text
    assert "1 game added. Game 1 was left out: move 1 breaks the rule that a player throws" in text
    assert "So was 1 more." in text


@pytest.mark.parametrize("settings", [7, {}, {"format": 2, "theme": "dark"}])
def test_bad_settings_cost_only_the_settings(settings):
    phone = import_file(Phone(), {"format": 1, "games": [RECORD], "settings": settings})
    assert "1 game added. The file’s settings were left out: " in phone.text
    assert "cannot be imported" not in phone.text
    assert "theme" not in phone.settings


@pytest.mark.parametrize("names_what_resume_opens", [True, False])
def test_a_game_that_was_put_aside_is_not_resumed_after_an_import(names_what_resume_opens):
    phone = play_to_the_end(dice_table(["human"], phone=home(lucky_table(names=("Cy", "Di")))))
    file = json.loads(export_all(phone))
    if not names_what_resume_opens:  # as in release 1.0.0
        del file["playing"]
    other = import_file(Phone(), file)
    assert "2 games added" in other.text
    assert home(other).offered("carry_on") == []


def test_an_older_file_does_not_resume_a_game_that_has_been_put_aside_here():
    phone = lucky_table(names=("Cy", "Di"))
    file = export_all(phone)
    play_to_the_end(dice_table(["human"], phone=home(phone)))
    assert home(import_file(phone, file)).offered("carry_on") == []


REFUSED = {
    "the file is empty": b"",
    "it is a photo": b"\x89PNG\r\n",
    "limit of 16 MB": b" " * (limits.FILE_BYTES + 5),
    "limit of 32 levels": b"[" * 100_000,
    "more games than the limit of 10,000": {"format": 1, "games": [0] * (limits.GAMES + 1)},
    "more moves than the limit of 10,000": RECORD | {"moves": [0] * (limits.MOVES + 1)},
    "limit of 200 characters": RECORD | {"players": [{"name": "A" * 201}]},
    "needs a later release": {"format": 2, "games": [RECORD]},
    '"games" must be a list': {"format": 1, "games": {}},
    '"playing" must be an object': {"format": 1, "games": [RECORD], "playing": []},
    "holds no games": {"format": 1, "games": []},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_refused_gets_its_cause_and_changes_nothing(cause):
    phone = import_file(Phone(), REFUSED[cause])
    assert cause in phone.text
    assert phone.storage.items == {}


def test_an_import_that_is_stopped_says_so_and_can_be_finished_later():
    games = [RECORD | {"date": str(number)} for number in range(400)]
    phone = Phone().tap("show_records")
    phone.platform.file_to_pick = json.dumps({"format": 1, "games": games}).encode()
    phone.tap("import_file")
    while not phone.storage.items:
        phone.platform.run_next()

    assert "Stopped" in phone.tap("back").text
    assert len(saved_games(phone.tap("import_file").wait().storage.items)) == len(games)


NOT_OURS = {
    "a photo": (b"\xff\xd8\xff\xe0\x00\x10JFIF" + bytes(range(256)), "it is a photo"),
    "a film": (b"\x00\x00\x00\x18ftypmp42" + bytes(range(256)), "not text"),
    "a letter": (b"Dear Ada, [see over", "Choose a file made by Export"),
    "a list": ([1, 2], "from another app"),
    "a manifest": ({"name": "Notes", "format": "v2"}, "from another app"),
    "other games": ({"games": [{"white": "Ada"}]}, "from another app"),
    "another game": ({"game": {"id": 7}, "moves": ["e4"]}, "from another app"),
}


@pytest.mark.parametrize("kind", NOT_OURS)
def test_a_file_that_is_not_ours_is_refused_in_a_players_words(kind):
    content, words = NOT_OURS[kind]
    text = import_file(Phone(), content).text
    assert words in text
    assert not any(jargon in text for jargon in ("JSON", "column", "byte", "is missing", "object"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_says_so(encoding):
    whole = json.dumps({"format": 1, "games": [RECORD]}, ensure_ascii=False).encode(encoding)
    for length in range(4, len(whole)):
        assert "it is cut off before its end" in import_file(Phone(), whole[:length]).text, length


@pytest.mark.parametrize(("ending", "words"), [(True, "Exported."), (False, "could not be shared")])
def test_a_share_sheet_says_whether_it_worked_and_a_cancelled_one_says_nothing(ending, words):
    phone = Phone().tap("show_records")
    phone.platform.state = phone.platform.state._replace(ios=True, installed=True)
    before, phone.platform.export_ends = phone.text, None
    assert phone.tap("export_everything").wait().text == before
    phone.platform.export_ends = ending
    assert words in phone.tap("export_everything").wait().text
