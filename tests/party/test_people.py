"""The list of people: made from old saves, renamed, merged, and carried in files."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.bots import finish
from game.saves.people import Source
from game.saves.storage import PEOPLE_KEY, PREFIX
from tests.phone.keeping import export_all, home, import_file, merge, open_person, rename, set_aside
from tests.phone.phone import Phone, Storage, words_of
from tests.phone.playing import choose_people, dice_table, play_to_the_end

FROZEN = Path(__file__).parents[1] / "frozen"
ZOE, SARAH = "Zoë 🎲", "שרה"
FIRST_SEAT_WINS = [
    *[["roll", 4], ["dice", 6, 6, 6, 6]] * 5,
    *(["bank"], ["roll", 4], ["dice", 1, 1, 1, 1]),
]


def stored_by(release, name="storage.json"):
    return home(Phone(storage=Storage(json.loads((FROZEN / release / name).read_bytes()))))


def won_by_first(*names):
    players = [{"name": name} for name in names]
    return {"format": 1, "game": "gut-buster", "players": players, "moves": FIRST_SEAT_WINS}


def with_games(*games, **fields):
    return import_file(Phone(), {"format": 1, "games": games, **fields})


def figures(phone):
    """What Records says of each person."""
    rows = re.findall(
        r'id="person-.*?<strong>(.*?)</strong><small>(.*?)</small>', records_html(phone)
    )
    return {words_of(name): summary for name, summary in rows if "(bot)" not in name}


def records_html(phone):
    return home(phone).tap("show_records").wait().html


def games_here(phone):
    return len(finish(phone.app.saves.survey()).listings)


@pytest.mark.parametrize(("release", "owner"), [("1.0.0", "Ada"), ("1.1.0", ZOE)])
def test_people_are_made_from_an_old_releases_names_and_nothing_stored_is_changed(release, owner):
    before = json.loads((FROZEN / release / "storage.json").read_bytes())
    phone = stored_by(release)
    people = phone.app.people
    assert ({it.name for it in people.all}, people.owner.name) == ({"Ada", ZOE, SARAH}, owner)
    assert {it: text for it, text in before.items() if ":game:" in it}.items() <= (
        phone.storage.items.items()
    )
    assert figures(phone)["Ada"] == "Won 0 of 3; played 1 game alone"
    assert set(phone.reload().app.people.all) == set(people.all)


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_old_releases_last_set_up_is_offered_again(release):
    phone = stored_by(release)
    cards = phone.tap("set_up bulimia", "start", "confirm").record
    assert cards.names[:3] == ("Ada", ZOE, SARAH)
    assert [it.bot for it in cards.players[3:]] == ["easy", "normal", "expert"]
    choose_people(home(phone).tap("set_up gut-buster"), ["Ada", ZOE])
    dice = phone.tap("start", "confirm").record
    assert [it.bot for it in dice.players] == [None, None, "normal"]
    assert {name for name, on in dice.options.items() if on} == {"big_bite", "spicy"}


def test_a_daily_that_was_played_in_release_1_1_still_counts():
    assert "Practise" in stored_by("1.1.0").tap("show_page daily").text


@pytest.mark.parametrize("name", ["storage.json", "storage-with-summaries.json"])
def test_a_new_name_takes_the_history_and_the_bests_with_it(name):
    phone = stored_by("1.1.0", name)
    before = home(phone).tap("show_records").wait().text
    after = home(rename(phone, "Ada", "Adb").reload()).tap("show_records").wait().text
    assert after == re.sub("(?<!against )Ada", "Adb", before)  # a challenger is only a name
    assert "104 Most bites" in open_person(phone, "Adb").text


def test_a_finished_game_opens_under_the_new_name():
    phone = rename(with_games(won_by_first("Ada", "Bo")), "Ada", "Adele")
    assert "Adele wins!" in home(phone).tap("show_records", "open_game 0").text
    assert len(phone.app.people.all) == 2


def test_an_unfinished_game_is_resumed_under_the_new_name():
    phone = dice_table(faces=[2] * 9).tap("roll").wait()
    earlier_copy = export_all(phone)
    home(rename(phone, "Ada", "Adele")).tap("carry_on gut-buster")
    assert "Adele" in phone.text
    assert "Ada" not in phone.tap("show_menu", "show_log").text
    assert games_here(import_file(phone, earlier_copy)) == 1


def test_a_name_that_is_blank_is_not_accepted():
    phone = open_person(with_games(won_by_first("Ada", "Bo")), "Ada").tap("edit")
    assert not phone.enter("type_name", " ").offered("rename")
    assert phone.enter("type_name", "ADA").offered("rename")


def test_a_name_that_was_given_up_starts_a_new_person():
    phone = rename(with_games(won_by_first("Ada", "Bo")), "Ada", "Adele")
    dice_table(phone=home(phone))
    assert figures(phone) == {
        "Adele": "Won 1 of 1",
        "Bo": "Won 0 of 1",
        "Ada": "No finished games yet",
    }


@pytest.mark.parametrize("name", ["storage.json", "storage-with-summaries.json"])
def test_a_merge_joins_wins_and_bests_and_the_owner_is_whoever_is_kept(name):
    phone = import_file(stored_by("1.1.0", name), won_by_first("Zed", "Bo"))
    phone = merge(phone, "Zed", ZOE).reload()
    assert figures(phone)["Zed"] == "Won 1 of 2; played 3 games alone"
    assert "116 Most bites" in open_person(phone, "Zed").text
    assert (phone.app.people.owner.name, phone.app.people.named(ZOE)) == ("Zed", None)


def test_two_who_played_each_other_cannot_be_merged():
    phone = with_games(won_by_first("Ada", "Bo"), won_by_first("Cy", "Di"))
    open_person(phone, "Ada").tap("edit")
    offered = [name for name in ("Ada", "Bo", "Cy", "Di") if phone.message_for("merge", name)]
    assert offered == ["Cy", "Di"]


def test_someone_who_is_hidden_is_not_offered_or_listed_and_keeps_her_games():
    phone = choose_people(home(play_to_the_end(dice_table())).tap("set_up gut-buster"), ["Ada"])
    open_person(phone, "Bo").tap("edit", "toggle_hidden")
    assert not home(phone).tap("set_up gut-buster").offered("add_known")
    assert not home(phone).tap("show_records").message_for("open_player", "Bo")
    assert phone.tap("show_hidden").message_for("open_player", "Bo Won")


@pytest.mark.parametrize(("hidden", "left"), [("Bo", "Ada"), ("Ada", "Bo")])
def test_someone_who_is_hidden_leaves_the_line_up_until_her_name_is_typed(hidden, left):
    phone = open_person(play_to_the_end(dice_table()), hidden).tap("edit", "toggle_hidden")
    record = home(phone).tap("set_up gut-buster", "start").record
    assert [it.name for it in record.players if not it.bot] == [left]
    assert phone.app.people.named(hidden).hidden
    home(phone).tap("set_up gut-buster").enter("type_name", hidden).tap("start", "confirm")
    assert set(phone.record.names) == {"Ada", "Bo"}
    assert not phone.app.people.named(hidden).hidden


def test_a_hidden_owner_is_not_put_in_an_empty_line_up():
    phone = open_person(dice_table(("human", "easy")), "Ada").tap("edit", "toggle_hidden")
    (member,) = home(phone).tap("set_up gut-buster").party.party.members
    assert member.invented


def test_a_face_and_the_owner_can_be_chosen():
    phone = open_person(dice_table(), "Bo").tap("edit", "set_face 5", "make_owner").reload()
    record = home(phone).tap("show_page daily", "start", "confirm").record
    assert (record.names, record.avatars) == (("Bo",), (5,))


def test_records_shows_every_person():
    phone = with_games(*(won_by_first(f"A{n}", f"B{n}") for n in range(15)))
    assert len(home(phone).tap("show_records").offered("open_player")) == 30


def test_a_file_carries_people_with_their_ids_new_names_merges_and_owner():
    phone = import_file(stored_by("1.1.0"), won_by_first("Zed", "Bo"))
    exported = export_all(merge(rename(phone, "Ada", "Adele"), ZOE, "Zed"))
    other = import_file(import_file(Phone(5), exported), exported)
    ours = phone.app.people.directory
    listed = (
        it._replace(source=Source.FILE) if it.source is Source.HERE else it for it in ours.people
    )
    assert other.app.people.directory == replace(ours, people=tuple(listed))
    assert (figures(other), games_here(other)) == (figures(phone), games_here(phone))


@pytest.mark.parametrize("old_save", [False, True])
def test_a_copy_with_another_name_in_it_is_the_same_game_and_the_same_person(old_save):
    phone = with_games(won_by_first("Ada", "Bo")) if old_save else play_to_the_end(dice_table())
    other = import_file(Phone(5), export_all(phone))
    before = figures(other)
    home(rename(phone, "Ada", "Adele")).tap("show_records", "open_game 0", "show_menu", "export")
    for file in (phone.platform.downloads[-1], export_all(phone)):
        assert "Adele" in file
        assert (figures(import_file(other, file)), games_here(other)) == (before, 1)


def test_two_taps_start_a_game_on_a_phone_that_holds_only_other_peoples_games():
    phone = home(with_games(won_by_first("Ada", "Bo"))).tap("set_up gut-buster", "start")
    assert [it.bot for it in phone.record.players] == [None, "normal"]
    assert phone.app.people.owner.name == phone.record.names[0] != "Ada"


def test_the_first_person_to_play_on_a_phone_with_no_owner_becomes_it():
    phone = home(with_games(won_by_first("Ada", "Bo"))).tap("set_up gut-buster")
    phone.tap(phone.message_for("add_known", "Bo"), "start")
    assert (phone.record.names, phone.app.people.owner.name) == (("Bo", "Aunt Sensible"), "Bo")


UNSOUND = [
    {"id": "", "name": "Eve"},
    {"id": "e" * 2000, "name": "Eve"},
    {"id": "e", "name": "Eve", "other_ids": [""]},
    {"id": "e", "name": "Eve", "avatar": 6},
    {"id": "e", "name": 3},
]


@pytest.mark.parametrize("person", UNSOUND, ids=range(len(UNSOUND)))
def test_a_files_damaged_list_costs_none_of_its_games(person):
    phone = with_games(won_by_first("Ada", "Bo"), people={"people": [person]})
    assert "list of people is damaged" in phone.text
    assert figures(phone) == {"Ada": "Won 1 of 1", "Bo": "Won 0 of 1"}


@pytest.mark.parametrize("text", ["{", json.dumps({"people": [UNSOUND[3]]})])
def test_a_damaged_list_is_set_aside_and_made_again_from_the_games(text):
    phone = home(play_to_the_end(dice_table()))
    before = figures(phone)
    phone.storage.items[PREFIX + PEOPLE_KEY] = text
    assert figures(phone.reload()) == before
    assert set_aside(phone.storage.items) == [text]
