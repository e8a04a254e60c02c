import json

import pytest

from game.saves.storage import PREFIX
from tests.phone.keeping import (
    SETTINGS,
    export_all,
    home,
    import_file,
    key_of,
    lucky_table,
    notices_of,
    saved_games,
    set_aside,
)
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end

# For each kind of damage: how it is done, what the player is told, and how many moves are left.
DAMAGE = {
    "cut short": (lambda text: text[:-8], "cut off before its end", 3),
    "later format": (lambda text: text.replace('"format":1', '"format":2'), "later release", 4),
    "illegal move": (lambda text: text[: text.rindex("2")] + "9]]}", "move 4", 3),
    "bad label": (lambda text: text.replace('"date":', '"date":7,"was":'), '"date" must be', 4),
    "unknown option": (lambda text: text.replace("big_bite", "kite"), "unknown option", None),
    "unknown game": (lambda text: text.replace("gut-buster", "chess"), "unknown game", None),
    "no players": (lambda text: text.replace('"players":', '"players":[],"was":'), "player", None),
    "empty": (lambda text: "", "empty", None),
    "not an object": (lambda text: "null", "must be an object", None),
}


@pytest.fixture
def phone():
    """With a game put aside, and four moves into another."""
    return lucky_table(phone=home(lucky_table(names=("Cy", "Di")))).tap("roll", "roll")


def damage(phone, how):
    text = phone.storage.items[key_of(phone)] = how(phone.storage.items[key_of(phone)])
    return text


def edit(phone, **changes):
    return damage(phone, lambda text: json.dumps(json.loads(text) | changes))


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_says_why_and_gives_up_its_bytes_and_its_legal_moves(phone, kind):
    how, cause, moves = DAMAGE[kind]
    text = damage(phone, how)
    again = phone.reload()

    assert again.scene == "damaged"
    assert cause in again.text
    assert again.tap("export").platform.downloads == [text]
    if moves is None:
        assert not again.offered("carry_on")
    else:
        assert again.tap("carry_on").record.moves[:moves] == phone.record.moves[:moves]
        assert again.reload().record == again.record
        assert set_aside(phone.storage.items) == [text]


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_save_harms_no_other_game_and_stops_no_new_one(phone, kind):
    key, text = key_of(phone), damage(phone, DAMAGE[kind][0])
    again = home(phone.reload())

    assert again.tap("carry_on gut-buster").scene == "damaged"
    assert dice_table(phone=home(again)).tap("roll").scene == "dicetable"
    assert "Unfinished: Cy and Di" in home(again).tap("show_records").text
    assert phone.storage.items[key] == text


def test_damaged_bytes_travel_in_an_export_of_everything(phone):
    text = damage(phone, lambda text: text[:-8])
    exported = export_all(phone.reload())
    other = import_file(Phone(), exported)

    assert "1 unreadable save kept" in other.text
    assert other.tap("open_damaged 0", "export").platform.downloads == [text]
    assert len(import_file(phone.reload(), exported).offered("open_damaged")) == 1


def test_only_the_player_deletes_a_damaged_save(phone):
    damage(phone, lambda text: text[:-8])
    again = phone.reload().tap("delete", "confirm")
    assert (again.scene, again.offered("carry_on")) == ("home", [])
    assert key_of(phone) not in phone.storage.items


def test_a_rescue_with_no_room_for_a_copy_leaves_the_bytes_where_they_are(phone):
    text = damage(phone, lambda text: text[:-8])
    phone.storage.full = True
    assert phone.reload().tap("carry_on").scene == "dicetable"
    assert phone.storage.items[key_of(phone)] == text


def test_a_save_damaged_under_a_running_game_is_set_aside_and_written_afresh(phone):
    text = damage(phone, lambda text: text[:-8])
    assert "the old one is in Records" in phone.tap("roll").text
    assert phone.reload().record == phone.record
    assert set_aside(phone.storage.items) == [text]


@pytest.mark.parametrize("claims", ["no id", "the other game's id"])
def test_a_save_is_known_by_its_key_whatever_id_it_claims(phone, claims):
    other = next(game for game in saved_games(phone.storage.items) if not game["moves"])
    edit(phone, id="" if claims == "no id" else other["id"])
    again = phone.reload().tap("roll")

    assert home(again.reload()).tap("carry_on gut-buster").record == again.record
    play_to_the_end(again).tap("show_menu", "delete", "confirm")
    assert saved_games(phone.storage.items) == [other]


@pytest.mark.parametrize(
    "changes",
    [{"winners": [5]}, {"scores": [1]}, {"mark": 10**400}, {"scores": [10**400, 0]}, {"over": 1}],
)
def test_a_result_that_makes_no_sense_is_worked_out_again(phone, changes):
    edit(phone, result={"over": True, "winners": [0], "scores": [1, 2], "mark": 3} | changes)
    assert "Unfinished: Ada and Bo" in home(phone.reload()).tap("show_records").text


@pytest.mark.parametrize("key", ["bookmark", "playing:gut-buster", "playing:bulimia"])
@pytest.mark.parametrize("text", ["", "table", "link ?", "result \x00", "{id}"])
def test_a_pointer_that_leads_nowhere_leaves_home_sound(phone, key, text):
    text = text.format(id=phone.record.id)
    home(phone).storage.items[PREFIX + key] = text
    again = phone.reload()
    assert again.scene == "home"
    assert "carry_on bulimia" not in again.offered()
    assert len(again.tap("show_records").offered("open_game")) == 2


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("text", ['{"theme":"da', "[]", "", '{"format":2,"theme":"dark"}'])
def test_unreadable_settings_are_told_once_and_kept_and_the_game_goes_on(phone, text, full):
    phone.storage.items[SETTINGS], phone.storage.full = text, full
    again = phone.reload()
    assert ("is not saving" if full else "settings could not be read") in again.text
    assert again.record == phone.record

    notices = notices_of(again.tap("dismiss_notice"))
    again.loop.set_visible(True)
    again.tap("show_menu", "show_settings", "toggle sound")
    assert notices == []
    assert json.loads(export_all(again))["damaged"] == [text]


def test_one_bad_setting_leaves_the_others_and_an_unknown_one_is_carried_along(phone):
    chosen = {"format": 1, "theme": "dark", "pace": 3, "tables": {"gut-buster": 7}, "hat": "red"}
    phone.storage.items[SETTINGS] = json.dumps(chosen)
    again = dice_table(phone=home(phone.reload()))
    assert again.platform.frame.theme == "dark"
    assert "--pace:1.0" in again.html
    assert json.loads(phone.storage.items[SETTINGS])["hat"] == "red"


def test_another_sites_keys_are_neither_read_nor_touched(phone):
    phone.storage.items["game:theirs"] = "{"
    assert json.loads(export_all(phone))["damaged"] == []
    assert phone.storage.items["game:theirs"] == "{"
