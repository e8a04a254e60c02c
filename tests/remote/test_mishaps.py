"""Phones sleep, relays die and people leave. Nothing is lost, and nobody is stuck."""

from itertools import pairwise
from random import Random

import pytest

from game.saves.storage import GUEST_KEY, HOST_KEY, PREFIX
from tests.phone.parties import (
    DICE,
    about,
    give_cards,
    join,
    lobby,
    members_page,
    party,
    play_out,
)
from tests.phone.playing import face
from tests.remote.tables import all_give_cards, at_cards, cards_of, saved_match

RETURNS = {
    "unlocked": lambda phone: phone.wake(),
    "reloaded": lambda phone: phone.reload(),
}


@pytest.mark.parametrize("warned", [True, False])
@pytest.mark.parametrize("way", RETURNS)
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_any_phone_is_back_at_its_hand_within_two_seconds(air, who, way, warned):
    *sleepers, cy = at_cards(air)
    phone = sleepers[who].tap("give 2")
    hand = cards_of(phone)
    phone.sleep(warned)
    give_cards(cy).wait(300_000)
    RETURNS[way](phone)
    assert air.time_until(lambda: ", is done" in phone.text) < 2000
    assert cards_of(phone) == hand
    assert not phone.wait().offered("show_members")


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_change_of_network_mends_itself_even_if_the_browser_says_nothing(air, who):
    host, bo, _ = phones = at_cards(air)
    phones[who].platform.cut_off()
    give_cards(bo)
    assert air.time_until(lambda: ", is done" in host.text) < 7000


@pytest.mark.parametrize(("warned", "within"), [(True, 1000), (False, 27_000)])
def test_the_others_see_whom_they_are_waiting_for(air, warned, within):
    host, bo, cy = at_cards(air)
    bo.sleep(warned)
    assert air.time_until(lambda: all("Bo is away" in it.text for it in (host, cy))) < within
    host.sleep(warned)
    assert air.time_until(lambda: "Waiting for the host" in cy.text) < within


def test_a_hand_is_arranged_and_sealed_while_the_host_is_away(air):
    host, bo = at_cards(air, 1)
    host.sleep()
    give_cards(bo.reload().wait())
    assert not bo.reload().wait(5000).offered("give")
    assert "goes as soon as it can" in bo.tap("show_members").text
    host.wake().wait(2000)
    assert 1 not in host.match.state.actors


def test_home_leads_both_back_to_the_table(air):
    host, bo = at_cards(air, 1)
    host.tap("back"), bo.tap("back").wait()
    host.tap("carry_on bulimia"), bo.tap("return_to_party").wait()
    all_give_cards(bo)
    assert ", is done" in host.text


def test_a_seat_moves_to_a_new_phone_that_the_host_approves(air):
    host, old = at_cards(air, 1)
    hand = cards_of(old.sleep())
    new = join(air, host.tap("show_menu", "show_members").link, "Bo again")
    (knock,) = host.party.facts.knocks
    assert knock.check in new.text
    assert knock.check in face(host, "Bo").tap(*host.offered("give_place")).text
    host.tap("confirm", "back", "back").wait()
    assert cards_of(new) == hand
    assert_shut_out(air, host, old)
    play_out((host, new), Random(0))


def test_a_seat_moves_to_the_hosts_phone(air):
    host, old, cy = at_cards(air)
    old.sleep()
    about(members_page(host.wait()), "Bo", "bring_here", "confirm").wait()
    assert_shut_out(air, host, old)
    play_out((host, cy), Random(0))


def assert_shut_out(air, host, old):
    before, guest = saved_match(host), old.app.party.guest
    known = guest.state
    give_cards(old).wake().wait(3000)
    assert "Your place has moved" in old.text
    assert saved_match(host) == before
    assert guest.state == known


def test_the_host_gathers_every_seat_and_finishes_offline(air):
    host, bo, cy = at_cards(air)
    all_give_cards(bo)
    host.tap("show_menu", "show_members", "end_party", "confirm").wait(1000)
    assert "This party has ended" in cy.text
    assert host.offered("show_hand") == ["show_hand 2", "show_hand"]
    air.dialled.clear()
    play_out([host.reload()], Random(0))
    assert air.dialled == []


def test_a_hosted_game_is_finished_on_one_phone_if_the_libraries_cannot_be_fetched(air):
    host, bo = party(air, DICE, 1)
    bo.sleep()
    host.tap("back").sleep().wait(86_400_000).reload().platform.can_fetch = False
    host.tap("carry_on gut-buster").wait().tap("play_on_one_phone", "confirm")
    play_out([host], Random(0))


def test_a_reloaded_host_can_finish_on_one_phone_if_the_libraries_cannot_be_fetched(air):
    host, _ = party(air, DICE, 1)
    host.reload().platform.can_fetch = False
    assert host.wait().tap("play_on_one_phone", "confirm").offered("roll")


@pytest.mark.parametrize("silently", [True, False])
@pytest.mark.parametrize("relay", [0, 1])
def test_one_relay_dying_goes_unnoticed(air, relay, silently):
    phones, seen = party(air, DICE, 1), []
    for phone in phones:
        phone.platform.watchers.append(lambda frame: seen.append(frame.html))
    air.stop(air.relays[relay], silently)
    play_out(phones, Random(0), hasty=0)
    assert not any("phones-sign" in html or "too late" in html for html in seen)


@pytest.mark.parametrize("silently", [True, False])
def test_with_no_relay_it_says_so_within_ten_seconds_and_offers_one_phone(air, silently):
    host, bo = party(air, DICE, 1)
    for relay in air.relays:
        air.stop(relay, silently)
    assert air.time_until(lambda: all("No connection" in it.text for it in (host, bo))) < 10_000
    assert "try mobile data" in bo.tap("show_members").text
    assert host.tap("show_members").offered("end_party")
    air.down.remove(air.relays[1])
    assert air.time_until(lambda: "No relay" not in bo.text) < 4000


def test_a_lobby_with_no_relay_says_so_within_ten_seconds_and_offers_one_phone(air):
    air.down.update(air.relays)
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    assert air.time_until(lambda: all("No relay can" in it.text for it in (host, bo))) < 9500
    assert "Play on one phone" in host.text
    assert bo.tap("leave").scene == "home"


def test_a_relay_that_refuses_is_asked_less_and_less_often(air):
    air.down.add(air.relays[0])
    lobby(air, DICE)
    counts = []
    for _ in range(3):
        counts.append(air.dialled.count(air.relays[0]))
        air.wait(300_000)
    assert [later - earlier for earlier, later in pairwise(counts)] == [8, 2]


@pytest.mark.parametrize("text", ["", "{", "[]", '{"Visit":[]}', '{"Hosted":[1]}'])
def test_a_damaged_table_loses_no_game(air, text):
    host, bo = party(air, DICE, 1)
    host.sleep(), bo.sleep()
    host.storage.items[PREFIX + HOST_KEY] = bo.storage.items[PREFIX + GUEST_KEY] = text
    assert host.reload().wait().offered("roll")
    assert "no longer in a party" in bo.reload().wait().text


def test_a_guest_whose_storage_is_denied_still_plays(air):
    host = lobby(air, DICE)
    bo = air.phone(link=host.link)
    bo.storage.denied = True
    bo.tap("join").wait()
    play_out((host.tap("start"), bo), Random(0))
