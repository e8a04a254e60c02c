"""Ordinary things done at awkward moments cost nobody a seat, a game or a party."""

from random import Random

import pytest

from game.core.errors import RecordError
from game.party.commands import LetIn
from tests.phone.air import FAIR, Weather
from tests.phone.keeping import home
from tests.phone.parties import (
    CARDS,
    DICE,
    about,
    join,
    lobby,
    members_page,
    open_to_phones,
    party,
    play_out,
    set_up,
)
from tests.phone.playing import choose_edition, choose_options, choose_people, dice_table, face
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


def test_a_host_gives_the_controls_away_and_takes_them_back(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    assert not bo.offered("start")
    about(members_page(host), "Bo", "pass_controls").wait()
    assert bo.offered("start")
    about(host, "Ada", "pass_controls").wait()
    assert not bo.offered("start")


def test_a_guest_with_the_controls_can_give_away_only_a_place_whose_phone_is_away(air):
    television, bo, cy = at_cards(air, seatless=True)
    join(air, invitation_of(television), "Di")
    (knock,), (member,) = bo.party.facts.knocks, cy.party.own_members
    assert not face(members_page(bo), "Cy").offered("give_place")
    with pytest.raises(RecordError, match="in use"):
        television.app.party.carry_out(bo.party.phone, LetIn(knock.member.phone, member.id))
    cy.sleep().wait()
    assert bo.offered("give_place")


def test_a_game_that_a_guest_could_not_store_is_sent_again(air):
    host, bo = party(air, DICE, 1)
    bo.wait().storage.full = True
    play_out((host, bo), Random(0))
    assert "Not sent every game yet: Bo." in members_page(host.wait()).tap("end_party").text
    bo.sleep().storage.full = False
    assert bo.reload().wait(3000).scene == "diceresult"
    assert saved_match(bo).over


def test_a_guest_who_deletes_the_game_goes_on_to_the_lobby(air):
    _, bo = finished_dice(air, 1)
    bo.tap("show_menu", "delete", "confirm")
    assert bo.reload().wait().scene == "lineupscreen-dice"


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
    host.tap("return_to_party").wait().tap("next_game")
    assert saved_records(join(air, invitation_of(host), "Cy")) == {}
    assert "You are in" in bo.tap("return_to_party").wait().tap("next_game").text


def test_a_guest_who_inherits_the_controls_in_the_lobby_can_start(air):
    television, bo, cy = finished_dice(air, seatless=True)
    cy.tap("next_game")
    members_page(bo).tap("leave", "confirm").wait()
    assert cy.tap("start").wait().offered("roll")
    assert len(saved_records(television)) == 2


def test_two_quick_taps_on_options_both_count_on_a_slow_link(air):
    television, bo = finished_dice(air, 1, seatless=True)
    bo.tap("next_game").wait()
    air.weather = Weather(round_trip=1000)
    choose_options(bo, "spicy", "speed_eater").wait(5000)
    air.weather = FAIR
    assert "Speed Eater Mode, Spicy Challenge" in television.text


def test_someone_whose_phone_died_between_games_gets_her_place_and_her_score_back(air):
    host, bo = finished_dice(air, 1)
    score = host.party.facts.tonight
    host.tap("next_game")
    bo.sleep().wait()
    new = join(air, invitation_of(host), "Bo")
    host.tap(host.message_for("give_place", "It’s Bo")).wait()
    assert new.party.facts.tonight == score
    assert [it.name for it in new.party.party.members] == ["Ada", "Bo"]


def test_someone_who_moves_from_the_hosts_phone_to_her_own_stays_one_person(air):
    host = finished_alone(air).tap("next_game")
    bo = join(air, open_to_phones(host).link, "Bo")
    host.tap(host.message_for("give_place", "It’s Bo")).wait()
    assert sorted(it.name for it in bo.party.facts.tonight.scores) == ["Ada", "Bo"]
    assert host.tap("start").match.names == ("Ada", "Bo")


def test_a_lent_seat_is_kept_from_the_hosts_phone_too(air):
    host, _, _ = party(air, DICE, 2)
    about(members_page(host), "Bo", "lend_seat", "confirm")
    assert not host.tap("back", "show_menu").offered("take_over")


def test_a_game_that_was_put_aside_is_resumed_by_the_party(air):
    host, bo = at_cards(air, 1)
    home(host).tap("set_up gut-buster", "confirm").wait()
    assert bo.scene == "lineupscreen-dice"
    home(host).tap("carry_on bulimia").wait()
    assert all(phone.offered("give") for phone in (host, bo))


def test_the_partys_page_leads_someone_who_is_not_in_yet_to_her_waiting_screen(air):
    host, _ = party(air, DICE, 1)
    late = home(finished_alone(air))
    late.loop.follow_link("#" + invitation_of(host).partition("#")[2])
    late.wait().enter("rename", "Cy").tap("join").wait().tap("back", "show_records", "open_game 0")
    assert "Ask to be let in" in members_page(late).text


def test_a_guest_with_the_owners_name_is_not_taken_for_the_owner_of_a_shared_screen(air):
    host = choose_people(open_to_phones(set_up(home(dice_table(phone=air.phone())), CARDS)), [])
    guest = join(air, host.link, "Ada")
    host.tap(host.message_for("let_in", "Someone else")).wait()
    choose_edition(guest, "hot-air")
    play_out((guest.tap("start"), host), Random(0))
    listing = host.app.saves.listing(host.record.id)
    assert host.app.people.owner.id not in listing.seating.people
