"""Two ids are one person only because someone here said so, and that can be undone."""

import json
from itertools import permutations
from pathlib import Path

import pytest

from game.core.bots import finish
from game.saves.storage import PEOPLE_KEY, PREFIX
from tests.party.test_people import won_by_first
from tests.phone.keeping import export_all, home, import_file, merge, open_person
from tests.phone.phone import Phone
from tests.phone.playing import choose_people, dice_table, play_to_the_end
from tests.phone.solo import challenge_from

HOUSEHOLDS = [Path(__file__).with_name(f"household-{it}.json").read_bytes() for it in "ab"]
QUESTION = "Two people called"


def importing(*files):
    phone = Phone()
    for file in files:
        import_file(phone, file)
    return phone


def players(phone):
    """Each person's name, and the names in her games."""
    games = finish(phone.app.saves.survey()).listings
    return sorted(
        (person.name, sorted(it.seating.names for it in games if person.id in it.people))
        for person in phone.app.people.all
    )


def with_ids(*people, moves=None):
    game = won_by_first(*(name for name, _ in people))
    game["players"] = [{"name": name, "person": person} for name, person in people]
    return game if moves is None else game | {"moves": moves}


def answer(phone, message):
    records = home(phone).tap("show_records")
    return records.tap(*records.offered(message)).wait()


def test_two_mums_stay_two_in_either_order():
    first, second = (players(importing(*files)) for files in permutations(HOUSEHOLDS))
    assert first == second
    assert [name for name, _ in first] == ["Ada", "Cy", "Mum", "Mum"]


def test_a_game_without_ids_is_given_to_neither_mum_in_any_order():
    old = json.dumps(won_by_first("Mum", "Gran")).encode()
    first, *others = (players(importing(*files)) for files in permutations([*HOUSEHOLDS, old]))
    assert others == [first] * 5
    assert ("Mum", [("Mum", "Gran")]) in first


def test_a_list_that_claims_a_name_gets_that_names_games_in_either_order():
    mum = {"id": "mum-a", "name": "Mum", "other_ids": ["name:mum"]}
    files = won_by_first("Mum", "Gran"), {"format": 1, "games": [], "people": {"people": [mum]}}
    for order in permutations(files):
        assert players(importing(*order)) == [(it, [("Mum", "Gran")]) for it in ("Gran", "Mum")]


def test_a_game_without_ids_goes_to_whoever_has_played_here_under_that_name():
    phone = import_file(play_to_the_end(dice_table()), won_by_first("Ada", "Gran"))
    assert dict(players(phone))["Ada"] == [("Ada", "Bo"), ("Ada", "Gran")]


def test_the_question_says_whom_each_plays_with_and_is_asked_once():
    phone = importing(*HOUSEHOLDS)
    assert "Mum came in a file, with Ada. Mum came in a file, with Cy." in phone.text
    answer(phone, "keep_apart")
    assert QUESTION not in import_file(phone.reload(), HOUSEHOLDS[1]).text
    assert len(phone.app.people.all) == 4


def test_a_merge_survives_the_same_import_and_can_be_undone():
    phone = importing(*HOUSEHOLDS)
    before = players(phone)
    import_file(answer(phone, "same_person"), HOUSEHOLDS[1])
    assert len(phone.app.people.all) == 3
    open_person(phone, "Mum").tap("edit")
    phone.tap(phone.message_for("split_off", "Mum with Cy")).wait()
    assert players(phone) == before
    assert QUESTION not in phone.text


def test_a_merge_that_release_1_2_made_by_itself_can_be_undone():
    phone = home(importing(*HOUSEHOLDS))
    before = players(phone)
    merged = [{"id": "mum-a", "name": "Mum", "avatar": 1, "other_ids": ["mum-b"]}]
    phone.storage.items[PREFIX + PEOPLE_KEY] = json.dumps({"people": merged})
    phone = open_person(phone.reload(), "Mum").tap("edit")
    phone.tap(phone.message_for("split_off", "Mum with Cy")).wait()
    assert players(phone) == before


def test_a_game_between_two_who_were_merged_splits_them_again():
    phone = answer(importing(*HOUSEHOLDS), "same_person")
    import_file(phone, with_ids(("Mum", "mum-a"), ("Mum", "mum-b")))
    games = finish(phone.app.saves.survey()).listings
    assert all(len(it.people) == 2 for it in games)


def test_one_id_in_two_seats_of_a_file_is_two_people():
    (game,) = finish(importing(with_ids(("Ada", "x"), ("Bo", "x"))).app.saves.survey()).listings
    assert len(game.people) == 2


def test_someone_who_was_replaced_gets_no_other_seat_and_is_not_merged_with_a_rival():
    phone = dice_table(("human", "human", "easy")).tap("show_menu", "leave_seat", "hand_over 1")
    phone.tap("show_menu", "take_over").enter("rename", "Gus").tap("sit_down")
    assert not phone.tap("show_menu", "take_over").enter("rename", "Bo").offered("sit_down")
    assert not open_person(phone, "Bo").tap("edit").offered("merge")


def test_a_merge_gives_nobody_a_second_seat():
    phone = merge(
        import_file(dice_table(("human", "easy")), won_by_first("Zed", "Yan")), "Ada", "Zed"
    )
    home(phone).tap("carry_on gut-buster", "show_menu", "take_over").enter("rename", "Ada")
    assert not phone.offered("sit_down")


@pytest.mark.parametrize("link", ["challenge", "replay"])
def test_a_bo_from_a_link_is_another_bo_and_is_not_offered_a_seat(link):
    kinds = ("human",) if link == "challenge" else ("human", "easy")
    distant = play_to_the_end(dice_table(kinds, names=["Bo"], phone=Phone(5))).wait()
    phone = home(play_to_the_end(dice_table()))
    own = phone.app.people.named("Bo")
    if link == "challenge":
        phone.loop.follow_link(challenge_from(distant))
        phone.wait().tap("start")
    else:
        phone.loop.follow_link(distant.tap("share").platform.links[-1])
        phone.tap("keep").wait()
    assert QUESTION in home(phone).tap("show_records").text
    assert phone.app.people.named("Bo").ids == own.ids
    choose_people(home(phone).tap("set_up gut-buster"), ["Ada"])
    assert len(phone.offered("add_known")) == 1


def test_people_from_a_link_are_not_offered_after_an_export_and_an_import():
    distant = play_to_the_end(dice_table(names=["Xan", "Yul"], phone=Phone(5))).wait()
    phone = home(play_to_the_end(dice_table()))
    phone.loop.follow_link(distant.tap("share").platform.links[-1])
    exported = export_all(phone.tap("keep").wait())
    for importer in (phone, Phone(9)):
        assert [it.name for it in import_file(importer, exported).app.people.on_offer] == [
            "Ada",
            "Bo",
        ]


@pytest.mark.parametrize(
    "names",
    [
        ("Zo\u00eb", "Zoe\u0308"),
        ("O'Neil", "O’NEIL"),
        ("D'Arcy", "D´Arcy"),
        ("D'Arcy", "D`Arcy"),
        ("Ada", "\uff21da"),
        ("Ada", "A\u200bda"),
        ("\u0643\u0631\u064a\u0645", "\u06a9\u0631\u06cc\u0645"),
        ("S\u0327tefan", "\u0218tefan"),
    ],
)
def test_names_that_read_the_same_are_one_name(names):
    phone = dice_table(("human", "easy"), names=names[:1])
    choose_people(home(phone).tap("set_up gut-buster"), names[1:]).tap("start", "confirm")
    assert len(phone.app.people.all) == 1


@pytest.mark.parametrize(
    "name", ["\u200b", "\u3164", "\u0301", "\U000e0041", "\uffa0\u2060", "\u115f"]
)
def test_a_name_has_something_to_see(name):
    assert not Phone().tap("set_up gut-buster").enter("type_name", name).offered("add_person")
