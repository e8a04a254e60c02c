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
from tests.phone.playing import choose_people, dice_table, face, faces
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


def test_a_result_keeps_its_faces_while_the_next_game_is_set_up(air):
    host, bo, cy = finished_dice(air)
    play_out([host.tap("rematch").wait(), bo, cy], Random(0))
    tonight = bo.wait().html.partition('id="tonight"')[2]
    about(host.tap("next_game"), "Ada", "set_face 5").wait()
    assert bo.party.party.members[0].avatar == 5
    assert bo.html.partition('id="tonight"')[2] == tonight != ""


def test_a_command_that_the_host_refuses_is_reported_and_undone(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    about(host, "Bo", "pass_controls").wait()
    bo.tap("add_bot")
    about(host, "Ada", "pass_controls").wait()
    assert "too late" in bo.text
    assert not faces(bo, bots=True)


@pytest.mark.parametrize("by", ["herself", "herself in Records", "the host in Records"])
def test_a_new_name_reaches_every_phone_and_stays(air, by):
    host, bo, cy = phones = finished_dice(air)
    if by == "herself":
        face(bo.tap("next_game"), "Bo").enter("type_name", "Bob").tap("back").wait()
    else:
        renamer = bo if by == "herself in Records" else host
        home(rename(renamer, "Bo", "Bob")).tap("return_to_party").wait()
    for phone in phones:
        phone.reload().wait(12_000)
    assert all("Bob" in wins(phone) and "Bo" not in wins(phone) for phone in phones)
    assert bo.app.people.owner.name == "Bob"
    host.tap("next_game", "start").wait()
    assert "Bob" in host.match.names
    assert "Bob" in cy.text


def rejoin(guest, host):
    guest.loop.follow_link("#" + invitation_of(host).partition("#")[2])
    return guest.wait().tap("join").wait()


def members(phone):
    return [it.name for it in phone.party.party.members]


@pytest.mark.parametrize("when", ["in the party", "after he has left"])
def test_the_name_that_a_host_gave_a_guest_stays_when_he_joins_again(air, when):
    host, bo = finished_dice(air, 1)
    if when == "in the party":
        face(host.tap("next_game"), "Bo").enter("type_name", "Robert").tap("back").wait()
    members_page(bo).tap("leave", "confirm").wait()
    if when == "after he has left":
        rename(host, "Bo", "Robert")
    assert members(rejoin(bo, host)) == ["Ada", "Robert"]


def test_a_name_that_a_guest_took_between_parties_reaches_the_host(air):
    host, bo = finished_dice(air, 1)
    rename(members_page(bo).tap("leave", "confirm").wait(), "Bo", "Robert")
    assert members(rejoin(bo, host)) == ["Ada", "Robert"]


def test_giving_a_guest_a_name_that_is_known_here_says_so(air):
    host = set_up(home(dice_table(phone=air.phone())), DICE)
    join(air, open_to_phones(face(host, "Bo").tap("remove")).link, "Cy")
    face(host, "Cy").enter("type_name", "Bo").tap("back")
    assert "Someone else here is called Bo too." in host.text


def test_its_ben_is_remembered_though_ben_had_not_played_yet(air):
    host = open_to_phones(choose_people(set_up(air.phone(), DICE), ["Ada", "Ben"]))
    ben_id = host.party.party.members[1].id
    ben = join(air, host.link, "Ben")
    host.tap(host.message_for("give_place", "It’s Ben")).wait()
    rejoin(ben.tap("leave", "confirm").wait(), host)
    assert [it.id for it in ben.party.own_members] == [ben_id]


def test_on_a_slow_link_a_choice_can_be_made_again_while_it_is_on_its_way(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    about(host.tap("add_bot"), "Bo", "pass_controls").wait()
    air.weather = Weather(round_trip=20_000)
    bo.tap(faces(bo, bots=True)[0], "set_level expert", "set_level easy", "set_level expert")
    bo.tap("back", "show_options", *["toggle spicy"] * 3, "back", "start")
    assert not bo.offered("start")
    assert host.wait(60_000).record.players[2].bot == "expert"
    assert host.record.options["spicy"] is True


def test_an_invitation_gives_no_invented_name(air):
    host = open_to_phones(set_up(air.phone(), DICE))
    assert "You are invited to play dice" in air.phone(link=host.link).wait().text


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


def test_a_guest_with_the_name_of_someone_who_is_not_here_is_asked_about_and_kept_apart(air):
    host = set_up(home(dice_table(phone=air.phone())), DICE)
    open_to_phones(face(host, "Bo").tap("remove"))
    bo = join(air, invitation_of(host), "Bo")
    assert host.message_for("give_place", "It’s Bo")
    host.tap(host.message_for("let_in", "Someone else")).wait()
    play_out((host.tap("start", "confirm"), bo), Random(0))
    assert "Two people called Bo?" in home(host).tap("show_records").text
