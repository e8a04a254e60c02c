import pytest

from game.ui.screens.party_controls import PartyControls
from tests.phone.air import Air
from tests.phone.keeping import with_many_games
from tests.phone.phone import Phone
from tests.phone.playing import (
    NAMES,
    card_table,
    choose_bots,
    choose_options,
    choose_people,
    dice_table,
    face,
    faces,
    play_to_the_end,
    seat_players,
)
from tests.remote.sodium import Sodium


def names(phone):
    return [player.name for player in phone.record.players]


def test_two_taps_from_home_start_a_sensible_dice_game():
    record = Phone().tap("set_up gut-buster", "start").record
    assert ([player.bot for player in record.players], record.options) == (
        [None, "normal"],
        {"big_bite": True},
    )


def test_a_first_card_game_is_one_person_and_five_bots():
    phone = Phone().tap("set_up bulimia", "choose_edition hot-air", "start")
    assert [player.bot for player in phone.record.players] == [None] + ["normal"] * 5


def test_names_kinds_and_options_are_remembered():
    phone = dice_table(("human", "expert", "human"), ["spicy"], ("Ada", "Bo", "Cy"))
    first = phone.record
    again = phone.tap("back").reload().tap("set_up gut-buster", "start", "confirm").record
    assert (again.players, again.options) == (first.players, {"big_bite": True, "spicy": True})
    assert again.id != first.id


def test_a_typed_name_takes_the_place_of_the_invented_one():
    phone = Phone().tap("set_up gut-buster")
    assert 'id="new-person" value=""' in phone.html
    for name in NAMES[:5]:
        phone.enter("type_name", name).tap("add_person")
    assert [it.name for it in phone.party.party.members] == list(NAMES[:5])


def test_a_face_is_chosen_by_a_tap_and_nobody_is_unseated():
    phone = choose_people(Phone().tap("set_up gut-buster"), ["Ada", "Bo"])
    face(phone, "Ada").tap("set_face 4", "back")
    face(phone, "Bo").tap("set_face 4", "back", "start")
    assert phone.record.names == ("Ada", "Bo")
    assert phone.record.avatars == (1, 4)


def test_a_name_typed_at_a_face_is_kept_however_its_dialog_is_closed():
    phone = face(dice_table().tap("back", "set_up gut-buster"), "Bo").enter("type_name", "Bob")
    phone.loop.go_back()
    assert {it.name for it in phone.reload().app.people.all} == {"Ada", "Bob"}
    assert "cannot be used" in face(phone, "Bob").enter("type_name", "ADA").tap("back").text


def test_someone_who_was_added_by_mistake_and_never_played_is_not_remembered():
    phone = choose_people(Phone().tap("set_up gut-buster"), ["Ada", "Typo"])
    face(phone, "Typo").tap("remove", "start")
    assert [it.name for it in phone.app.people.all] == ["Ada"]


@pytest.mark.parametrize("name", ["Nibbles", "Steady Eddie", "Damson Dot", "Player 2"])
def test_a_typed_name_is_never_replaced_even_if_a_bot_has_it(name):
    phone = Phone().tap("set_up gut-buster").enter("type_name", name).tap("add_bot")
    choose_bots(choose_bots(phone.tap("add_person"), ["easy"] * 2), ["normal"] * 2).tap("start")
    assert (phone.record.names[0], phone.record.players[0].bot) == (name, None)
    assert len(set(names(phone))) == 3


def test_whoever_ate_last_is_seated_first_and_the_order_round_the_table_stays():
    phone = Phone().tap("set_up gut-buster")
    seat_players(phone, ("human",) * 3, ("Ada", "Bo", "Cy"))
    assert names(face(phone, "Cy").tap("start_with", "start")) == ["Cy", "Ada", "Bo"]


def test_a_lone_player_is_offered_ambassador():
    assert dice_table(("human",)).record.options["ambassador"] is True


def test_team_feast_is_dropped_at_a_size_that_cannot_play_it():
    phone = choose_options(Phone().tap("set_up gut-buster"), "team_feast").tap("add_bot")
    assert "toggle team_feast" not in phone.tap("show_options").offered()
    assert "team_feast" not in phone.tap("back", "start").record.options


def test_a_blank_name_adds_nobody_and_a_known_one_is_that_person():
    phone = choose_people(Phone().tap("set_up gut-buster"), ["Ada", "Bo", " ada "])
    assert not phone.enter("type_name", " ").offered("add_person")
    assert phone.tap("start").record.names == ("Ada", "Bo")
    assert len(phone.app.people.all) == 2


def test_starting_anew_over_an_unfinished_game_asks_first():
    phone = dice_table().tap("roll")
    unfinished = phone.record
    phone.tap("back", "set_up gut-buster", "start")
    assert "Start a new game?" in phone.text
    assert phone.tap("back", "back", "carry_on gut-buster").record == unfinished


def test_each_game_keeps_its_own_game_in_progress():
    phone = dice_table().tap("roll")
    dice = phone.record
    cards = card_table(phone=phone.tap("back")).record
    phone = phone.tap("back").reload()
    assert phone.tap("carry_on gut-buster").record == dice
    assert phone.tap("back", "carry_on bulimia").record == cards


def test_rematch_is_one_tap_and_rotates_the_starter():
    phone = play_to_the_end(dice_table(("human", "easy", "easy")))
    assert (names(phone.tap("rematch")), phone.record.moves) == (["Crumb", "Wee Dabs", "Ada"], ())


def test_players_keep_their_pictures_when_the_starter_rotates():
    phone = play_to_the_end(dice_table(("human", "easy", "easy")))
    booth = phone.tap("rematch").reload().html.partition('class="booth"')[2].partition("</h2>")[0]
    assert "art-head-1" in booth
    assert "Crumb" in booth


def test_an_offered_name_that_is_kept_is_the_owners_from_then_on():
    phone = Phone().tap("set_up gut-buster", "start")
    first = phone.record.players[0]
    phone = phone.tap("back").reload().tap("set_up bulimia", "choose_edition hot-air", "start")
    assert (phone.record.players[0].name, phone.record.players[0].person) == (
        first.name,
        first.person,
    )
    assert phone.app.people.all == (phone.app.people.owner,)


def test_what_is_chosen_survives_a_reload_and_start_adds_a_name_that_is_only_typed():
    phone = choose_people(Phone().tap("set_up gut-buster"), ["Ada", "Bo"]).tap("add_bot")
    phone = phone.reload().enter("type_name", "Cy")
    assert phone.tap("start").record.names == ("Ada", "Bo", "Cy")


def test_people_typed_for_dice_are_at_the_card_set_up_and_bots_fill_what_it_needs():
    phone = dice_table().tap("back", "set_up bulimia", "choose_edition hot-air")
    assert not phone.tap(faces(phone, bots=True)[0]).offered("remove")
    phone.tap("back")
    assert names(phone.tap("start"))[:2] == ["Ada", "Bo"]
    assert [it.bot for it in phone.record.players] == [None, None, "normal", "normal", "normal"]


def test_a_known_person_is_chosen_or_left_out_by_a_tap():
    phone = dice_table(("human",) * 3, names=("Ada", "Bo", "Cy")).tap("back", "set_up gut-buster")
    face(phone, "Bo").tap("remove", "start", "confirm")
    assert names(phone) == ["Ada", "Cy"]
    phone.tap("back", "set_up gut-buster")
    phone.tap(phone.message_for("add_known", "Bo"), "start", "confirm")
    assert names(phone) == ["Ada", "Cy", "Bo"]


def test_with_nobody_chosen_the_bots_play_each_other():
    phone = choose_people(dice_table().tap("back", "set_up gut-buster"), []).tap("add_bot")
    assert "Watch the bots" in phone.text
    assert phone.tap("start", "confirm").wait().offered("rematch")


def test_a_party_is_full_at_eight():
    phone = choose_people(Phone().tap("set_up gut-buster"), "ABCDEFGH")
    for message in ("add_person", "start"):
        phone.enter("type_name", "Ivy").tap(message)
        assert "The party is full. Remove someone to make room for Ivy." in phone.text
        assert phone.record is None
    face(phone, "A").tap("remove", "add_person")
    assert [it.name for it in phone.party.party.members] == [*"BCDEFGH", "Ivy"]


def test_removing_a_bot_leaves_the_others_as_they_were():
    phone = choose_bots(Phone().tap("set_up gut-buster"), ["normal", "normal", "expert"])
    you, _, *others = PartyControls(phone.app).line_up.places
    phone.tap(faces(phone, bots=True)[0], "remove")
    assert PartyControls(phone.reload().app).line_up.places == (you, *others)


def test_a_picture_that_is_chosen_before_the_name_is_kept():
    phone = Phone().tap("set_up gut-buster")
    phone.tap(faces(phone)[0], "set_face 4", "back").enter("type_name", "Ada").tap("start")
    assert phone.record.names[0] == "Ada"
    assert phone.record.avatars[0] == 4


def test_a_known_name_typed_at_a_face_seats_that_person_and_renames_nobody():
    phone = play_to_the_end(dice_table(("human",) * 3, names=NAMES)).tap("next_game")
    people = phone.app.people.all
    face(face(phone, "Cy").tap("remove"), "Bo").enter("type_name", "Cy").tap("back")
    assert [it.id for it in phone.party.party.members] == [people[0].id, people[2].id]
    assert phone.app.people.all == people


@pytest.mark.parametrize("games", [0, 300])
def test_a_tap_reads_storage_only_a_few_times(games):
    phone = (with_many_games(games) if games else Phone()).wait().tap("set_up gut-buster")
    reads, get = [], phone.storage.get
    phone.storage.get = lambda key: reads.append(key) or get(key)
    for message in ("add_bot", faces(phone)[0], "set_face 4", "back", "show_options"):
        reads.clear()
        phone.tap(message)
        assert len(reads) <= 8, message


@pytest.mark.parametrize("company", ["add_bot", "add_person"])
def test_ambassador_does_not_follow_a_solo_player_into_company(company):
    phone = play_to_the_end(dice_table(("human",))).tap("back", "set_up gut-buster")
    if company == "add_person":
        phone.enter("type_name", "Bo")
    assert phone.tap(company, "start").record.options == {"big_bite": True}
    assert dice_table(("human",), phone=phone.tap("back")).record.options["ambassador"]


def test_a_group_that_chose_ambassador_keeps_it():
    phone = dice_table(toggles=["ambassador"]).tap("back").reload()
    assert phone.tap("set_up gut-buster", "start", "confirm").record.options["ambassador"]


def test_the_line_about_relays_shows_only_with_own_phones():
    phone = Air(Sodium()).phone().tap("set_up gut-buster")
    assert "relay" not in phone.text
    assert "relay" in phone.tap("own_phones").text
