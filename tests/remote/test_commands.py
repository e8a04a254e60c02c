"""What a guest asks for is done or refused, and what belongs to a person stays with her."""

import json
from random import Random

import pytest

from game.saves.storage import StorageError
from tests.phone.air import Weather
from tests.phone.keeping import home, import_file, rename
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
from tests.phone.playing import dice_table, face, faces
from tests.remote.tables import all_give_cards, at_cards, invitation_of, saved_records

A_DAY = 86_400_000


def finished_dice(air, guests=2):
    phones = party(air, DICE, guests)
    play_out(phones, Random(0))
    return phones


def wins(phone):
    return {it.name: it.wins for it in phone.party.facts.tonight.scores}


def test_two_taps_on_plus_on_a_slow_link_show_at_once_as_on_their_way_and_both_count(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    about(host, "Bo", "pass_controls").wait()
    air.weather = Weather(round_trip=2000)
    bo.tap("add_bot", "add_bot")
    assert len(faces(bo, bots=True)) == 2
    assert 'aria-busy="true"' in bo.html
    assert len(faces(host.wait(8000), bots=True)) == 2
    assert "aria-busy" not in bo.html


def test_a_second_nudge_arrives_too(air):
    host, bo, cy = at_cards(air)
    face(members_page(cy), "Bo").tap("nudge").wait(100)
    bo.wait().tap("dismiss_notice")
    cy.tap("nudge").wait()
    assert "The others are waiting for you" in bo.text
    assert host.party.party.members[1].nudges == 2


def test_a_command_that_the_host_refuses_is_reported_and_undone(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    about(host, "Bo", "pass_controls").wait()
    bo.tap("add_bot")
    about(host, "Ada", "pass_controls").wait()
    assert "too late" in bo.text
    assert not faces(bo, bots=True)


@pytest.mark.parametrize("by", ["herself", "the host in Records"])
def test_a_new_name_reaches_every_phone_and_stays(air, by):
    host, bo, cy = phones = finished_dice(air)
    if by == "herself":
        face(bo.tap("next_game"), "Bo").enter("type_name", "Bob").tap("back").wait()
    else:
        home(rename(host, "Bo", "Bob")).tap("return_to_party")
    for phone in phones:
        phone.reload().wait(12_000)
    assert all("Bob" in wins(phone) and "Bo" not in wins(phone) for phone in phones)
    host.tap("next_game", "start").wait()
    assert "Bob" in host.match.names
    assert "Bob" in cy.text


def test_ready_survives_the_hosts_reload(air):
    host, bo, cy = phones = at_cards(air)
    all_give_cards(*phones)
    air.time_until(lambda: bo.offered("ready"))
    bo.tap("ready").wait()
    host.reload().wait(3000)
    assert not bo.offered("ready")
    cy.tap("ready").wait()
    assert host.app.party.open_match.live.ready == {1, 2}


@pytest.mark.parametrize("way", ["End", "offline", "another party", "a guest leaves"])
def test_tonight_is_kept_however_a_party_ends(air, way):
    host, bo = finished_dice(air, 1)
    score = wins(host)
    if way == "End":
        assert "Will be told now: Bo." in members_page(host).tap("end_party").text
        host.tap("confirm").wait()
    elif way == "offline":
        host.reload().platform.can_fetch = False
        assert "Nobody can be told" in host.wait().tap("play_on_one_phone").text
        host.tap("confirm")
    elif way == "another party":
        host.loop.follow_link("#" + lobby(air, DICE, "Ivy").link.partition("#")[2])
        host.wait().tap("join", "confirm").wait().tap("leave", "confirm")
    else:
        members_page(bo).tap("leave", "confirm").wait()
    phone = bo if way == "a guest leaves" else host
    assert wins(home(phone).tap("set_up gut-buster")) == score
    assert phone.offered("show_tonight")


def test_the_question_does_not_promise_to_tell_a_phone_that_is_away(air):
    host, _, cy = finished_dice(air)
    cy.sleep().wait()
    question = members_page(host).tap("end_party").text
    assert (
        "Will be told now: Bo. Out of touch, and told only if this app is still open: Cy."
        in question
    )


def test_yesterdays_party_does_not_stand_between_its_host_and_a_game(air):
    host, bo = finished_dice(air, 1)
    host.sleep(), bo.sleep().wait(A_DAY)
    air.dialled.clear()
    assert host.reload().wait().tap("set_up gut-buster", "start").offered("roll")
    assert air.dialled == []


def refuse_growth(storage):
    put = storage.put

    def put_if_no_longer(key, text):
        if len(text) > len(storage.items.get(key, "")):
            raise StorageError
        put(key, text)

    storage.put = put_if_no_longer
    return lambda: setattr(storage, "put", put)


def test_a_host_who_cannot_save_a_new_game_is_paused_and_sees_the_way_out(air):
    host = lobby(air, CARDS)
    bo = join(air, host.link, "Bo")
    make_room = refuse_growth(host.storage)
    host.tap("start").wait(5000)
    assert {"make_room", "play_on_unsaved", "end_party"} <= set(host.offered())
    assert "cannot save" in bo.text
    assert not bo.offered("give")
    make_room()
    host.loop.run(host.loop.refresh)
    assert all(phone.wait().offered("give") for phone in (host, bo))


@pytest.mark.parametrize("played_on", [False, True])
def test_a_guest_who_holds_an_unfinished_copy_gets_the_finished_game(air, played_on):
    host, bo = party(air, DICE, 1)
    moves = [["roll", 1], ["dice", 2], ["roll", 1], ["dice", 2]] * played_on
    import_file(bo, json.dumps(host.match.record.to_json() | {"moves": moves}))
    play_out((host, home(bo).tap("return_to_party")), Random(0))
    assert saved_records(bo)[host.record.id] == saved_records(host)[host.record.id]
    assert len(saved_records(bo)) == 1 + played_on


def test_setting_the_hosts_clock_back_hides_nobodys_absence(air):
    host, bo, _ = at_cards(air)
    bo.sleep(warned=False)
    host.platform.set_back = 3_600_000
    assert air.time_until(lambda: "Bo is away" in host.text) < 27_000


def test_a_guest_with_the_name_of_someone_who_is_not_here_is_let_in_and_kept_apart(air):
    host = set_up(home(dice_table(phone=air.phone())), DICE)
    open_to_phones(face(host, "Bo").tap("remove"))
    bo = join(air, invitation_of(host), "Bo")
    play_out((host.tap("start", "confirm"), bo), Random(0))
    assert "Two people called Bo?" in home(host).tap("show_records").text
