"""Slow links, relays that limit or drop messages, and storage that is full."""

from random import Random

import pytest

from tests.phone.air import FAIR, Air, Weather
from tests.phone.parties import (
    CARDS,
    DICE,
    give_cards,
    join,
    lobby,
    party,
    play_out,
    play_until,
    talk,
)
from tests.remote.sodium import Sodium
from tests.remote.tables import all_give_cards, at_cards, saved_match

SLOW = Weather(round_trip=3000)


def test_a_party_joins_and_plays_at_a_round_trip_of_three_seconds(air):
    air.weather = SLOW
    host = lobby(air, CARDS)
    bo, seen = join(air, host.link, "Bo"), []
    for phone in (host, bo):
        phone.platform.watchers.append(lambda frame: seen.append(frame.html))
    assert air.time_until(lambda: "You are in" in bo.text) < 30_000
    del seen[:]
    play_out((host.tap("start"), bo), Random(0))
    assert air.dialled == [*air.relays] * 2
    assert not any("No connection" in it or "Waiting for the host" in it for it in seen)


def test_a_link_that_needs_longer_than_the_first_dial_allows_still_connects(air):
    air.weather = Weather(round_trip=6000)
    host = lobby(air, DICE)
    assert air.time_until(lambda: host.app.party.relays.up, most=120_000)


def test_on_waking_a_slow_socket_is_kept_until_a_new_one_works(air):
    host, bo = at_cards(air, 1)
    air.weather = SLOW
    bo.loop.set_visible(False)
    bo.loop.set_visible(True)
    give_cards(bo.wait(1000))
    assert air.time_until(lambda: ", is done" in host.text) < 3500


def test_a_relay_that_drops_everything_is_never_up_and_is_left_alone(air):
    air.mute.add(air.relays[0])
    host = lobby(air, DICE).wait(600_000)
    assert air.dialled.count(air.relays[0]) <= 10
    air.mute.add(air.relays[1])
    assert air.time_until(lambda: "No relay is passing messages on" in host.text) < 15_000
    assert not host.app.party.relays.up


def busiest_second(times):
    return max(sum(start <= it < start + 1000 for it in times) for start in times)


@pytest.mark.parametrize("game", [DICE, CARDS])
def test_with_eight_members_no_phone_publishes_six_messages_in_a_second(air, game):
    phones = party(air, game, 7)
    play_out(phones, Random(0), hasty=0, chatty=0.3)
    for phone in phones:
        assert busiest_second([at for at, page in air.published if page is phone.platform]) < 6


def test_nor_do_all_eight_together_while_a_reveal_plays(air):
    phones = party(air, CARDS, 7)
    for phone in phones[:6]:
        give_cards(phone.wait(1700))
    air.wait(1500)
    start = air.now
    assert air.time_until(lambda: phones[0].scene == "cardtable-news") > 10_000
    during = [at for at, _ in air.published if start <= at < air.now - 100]
    assert len(during) / (air.now - start) * 1000 < 6


def test_a_lost_last_frame_is_mended_within_two_seconds(air):
    host, bo, _ = at_cards(air)
    give_cards(bo).wait(3000)
    air.weather = Weather(loss=1)
    give_cards(host).wait(100)
    air.weather = FAIR
    assert "Waiting for Cy" not in bo.text
    assert air.time_until(lambda: "Waiting for Cy" in bo.text) < 1900


def bytes_of_a_game(turns):
    """What the dearest guest sends and receives on one relay, with MQTT's and WebSocket's framing.

    Everyone talks each turn, and a turn takes over three minutes.
    """
    air, rng = Air(Sodium()), Random(0)
    host, *guests = phones = party(air, CARDS, 5, short=turns == 3)
    while not host.scene.endswith("result"):
        for phone in phones:
            if phone.wait(13_000).offered("give"):
                talk(phone, rng), talk(phone.wait(2000), rng), give_cards(phone.wait(2000))
            elif phone.offered("ready"):
                phone.tap("ready")
    played = len(host.wait(3000).match.state.reveals)
    return max(phone.platform.bytes[air.relays[0]] for phone in guests), played


@pytest.mark.soak
def test_a_six_player_game_costs_a_guest_under_200_kb_and_one_twice_as_long_about_double():
    (short, three), (full, six) = map(bytes_of_a_game, (3, 6))
    assert (three, six) == (3, 6)
    assert full < 200_000
    assert full <= 2.2 * short


def test_a_guest_with_full_storage_is_warned_and_her_moves_count_after_a_reload(air):
    host, bo = party(air, DICE, 1)
    bo.wait().storage.full = True
    play_until(lambda: bo.offered("roll"), (host, bo), Random(0))
    for _ in range(2):
        moves = len(host.match.record.moves)
        assert "not saving" in bo.tap("roll").wait(3000).text
        assert len(host.match.record.moves) > moves
        play_until(lambda: bo.wait(3000).offered("roll"), (host, bo.reload()), Random(0))


def test_a_host_with_full_storage_tells_guests_nothing_that_a_reload_would_take_back(air):
    host, bo = at_cards(air, 1)
    host.storage.full = True
    all_give_cards(host, bo)
    assert "This phone cannot save" in host.text
    assert "Paused: not saving" in bo.text
    assert bo.scene.startswith("cardtable-cover")
    host.reload().wait(6000).storage.full = False
    host.loop.run(host.loop.refresh)
    give_cards(host).wait(6000)
    assert bo.scene == "cardtable-reveal"  # her move was kept for her
    play_out((host, bo), Random(0))
    assert saved_match(bo).record == saved_match(host).record


def test_a_host_may_play_on_unsaved_and_a_reload_then_leaves_nothing_to_end_another_way(air):
    host, bo = at_cards(air, 1)
    host.storage.full = True
    give_cards(host).wait().tap("play_on_unsaved")
    play_out((host, bo), Random(0))
    assert saved_match(bo).over
    assert not any(":game:" in key for key in host.reload().wait().storage.items)
