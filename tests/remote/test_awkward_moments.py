"""Ordinary things done at awkward moments cost nobody a seat, a game or a party."""

from random import Random

import pytest

from game.core.bots import finish
from tests.phone.air import FAIR, Weather
from tests.phone.keeping import home
from tests.phone.parties import (
    CARDS,
    DICE,
    control,
    join,
    lobby,
    members_page,
    party,
    play_out,
    set_up,
)
from tests.phone.playing import choose_people, dice_table
from tests.remote.tables import at_cards, invitation_of, saved_match, saved_records

A_DAY = 86_400_000


def finished_dice(air, guests=2, **options):
    phones = party(air, DICE, guests, **options)
    play_out(phones, Random(0))
    return phones


def finished_alone(air):
    phone = dice_table(phone=air.phone())
    play_out([phone], Random(0))
    return phone


def test_a_host_who_retypes_her_name_keeps_the_controls(air):
    host = set_up(air.phone(), DICE).tap("set_devices own", "host_party").wait()
    bo = join(air, host.link, "Bo")
    host.enter("type_name", "").wait().enter("type_name", "Ada").wait()
    assert not bo.offered("start")
    members_page(host).tap(control(host, "pass_controls", "Bo")).wait()
    assert bo.offered("start")
    host.tap("take_controls").wait()
    assert not bo.offered("start")


def test_a_guest_with_the_controls_can_give_away_only_a_place_whose_phone_is_away(air):
    television, bo, cy = at_cards(air, seatless=True)
    join(air, invitation_of(television), "Di")
    (knock,), cys = bo.app.party.knocks, cy.app.party.overview.member
    assert not members_page(bo).offered("give_place")
    bo.loop.run(lambda: bo.app.party.let_in(knock.key, cys))
    assert cy.wait().offered("give")
    cy.sleep().wait()
    assert bo.message_for("give_place", "Cy")


def test_a_game_that_a_guest_could_not_store_is_sent_again(air):
    host, bo = party(air, DICE, 1)
    bo.wait().storage.full = True
    play_out((host, bo), Random(0))
    assert "Bo has not been sent every game" in members_page(host.wait()).tap("end_party").text
    bo.sleep().storage.full = False
    assert bo.reload().wait(3000).scene == "diceresult"
    assert saved_match(bo).over


def test_a_guest_who_deletes_the_game_goes_on_to_the_lobby(air):
    _, bo = finished_dice(air, 1)
    bo.tap("show_menu", "delete", "confirm")
    assert bo.reload().wait().scene == "guestlobby-dice"


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_reload_on_another_screen_comes_back_to_the_party(air, who):
    phones = at_cards(air, 1)
    assert phones[who].tap("back", "show_records").reload().wait().offered("give")


def test_the_next_day_the_app_opens_on_home_dials_nothing_and_still_leads_back(air):
    host, bo = finished_dice(air, 1)
    host.sleep(), bo.sleep().wait(A_DAY)
    air.dialled.clear()
    assert [phone.reload().wait().scene for phone in (host, bo)] == ["home", "home"]
    assert air.dialled == []
    host.tap("return_to_party").wait().tap("set_up gut-buster")
    assert saved_records(join(air, invitation_of(host), "Cy")) == {}
    assert "You are in" in bo.tap("return_to_party").wait().tap("set_up gut-buster").text


def test_a_guest_who_inherits_the_controls_in_the_lobby_can_start(air):
    television, bo, cy = finished_dice(air, seatless=True)
    cy.tap("set_up gut-buster")
    members_page(bo).tap("leave", "confirm").wait()
    assert cy.tap("start").wait().offered("roll")
    assert len(saved_records(television)) == 2


def test_two_quick_taps_on_options_both_count_on_a_slow_link(air):
    television, bo = finished_dice(air, 1, seatless=True)
    bo.tap("set_up gut-buster").wait()
    air.weather = Weather(round_trip=1000)
    bo.tap("toggle_fold", "toggle spicy", "toggle speed_eater").wait(5000)
    air.weather = FAIR
    assert television.app.party.lobby.options.items() >= {("spicy", True), ("speed_eater", True)}


def test_someone_whose_phone_died_between_games_gets_her_place_and_her_score_back(air):
    host, bo = finished_dice(air, 1)
    score = host.app.party.lobby.tonight
    host.tap("set_up gut-buster")
    bo.sleep().wait()
    new = join(air, invitation_of(host), "Bo")
    host.tap(host.message_for("give_place", "Bo"), "confirm").wait()
    assert new.app.party.lobby.tonight == score
    assert [it.name for it in new.app.party.lobby.members] == ["Ada", "Bo"]


def test_someone_who_moves_from_the_hosts_phone_to_her_own_stays_one_person(air):
    host = finished_alone(air).tap("set_up gut-buster")
    bo = join(air, host.tap("set_devices own", "host_party").wait().link, "Bo")
    host.tap(host.message_for("give_place", "Bo"), "confirm").wait()
    assert sorted(it.name for it in bo.app.party.lobby.tonight.scores) == ["Ada", "Bo"]
    assert host.tap("start").match.names == ("Ada", "Bo")


def test_a_lent_seat_is_kept_from_the_hosts_phone_too(air):
    host, _, _ = party(air, DICE, 2)
    members_page(host).tap(control(host, "lend_seat", "Bo"), "confirm")
    assert not host.tap("show_menu").offered("take_over")


def test_a_game_that_was_put_aside_is_resumed_by_the_party(air):
    host, bo = at_cards(air, 1)
    home(host).tap("set_up gut-buster", "confirm").wait()
    assert bo.scene == "guestlobby-dice"
    home(host).tap("carry_on bulimia").wait()
    assert all(phone.offered("give") for phone in (host, bo))


def test_the_partys_page_leads_someone_who_is_not_in_yet_to_her_waiting_screen(air):
    host, _ = party(air, DICE, 1)
    late = home(finished_alone(air))
    late.loop.follow_link("#" + invitation_of(host).partition("#")[2])
    late.wait().enter("rename", "Cy").tap("join").wait().tap("back", "show_records", "open_game 0")
    assert "Ask to be let in" in members_page(late).text


def test_a_guest_with_the_owners_name_is_not_taken_for_the_owner_of_a_shared_screen(air):
    host = choose_people(lobby(air, CARDS), [])
    guest = join(air, host.link, "Ada")
    play_out((guest.tap("start"), host), Random(0))
    (listing,) = finish(host.app.saves.survey()).listings
    assert host.app.people.owner.id not in listing.seating.people
