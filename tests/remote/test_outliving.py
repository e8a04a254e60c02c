"""One code lasts the evening: between games, away from the table, and until it is ended."""

from random import Random

import pytest

from game.core.bots import finish
from tests.phone.keeping import export_all, home, import_file
from tests.phone.parties import (
    CARDS,
    DICE,
    about,
    give_cards,
    is_over,
    join,
    lobby,
    members_page,
    open_to_phones,
    party,
    play_out,
    play_until,
    set_up,
)
from tests.phone.playing import dice_table, play_to_the_end, start
from tests.remote.tables import all_give_cards, at_cards, invitation_of, saved_records


def finished_dice(air, guests=2, **options):
    phones = party(air, DICE, guests, **options)
    play_out(phones, Random(0))
    return phones


def test_the_host_changes_game_under_the_same_code_and_every_phone_has_the_score(air):
    host, bo, cy = phones = finished_dice(air)
    link = invitation_of(host)
    host.tap(
        "next_game",
        "choose_game bulimia",
        "choose_edition hot-air",
        "show_options",
        "toggle turns",
        "back",
    ).wait()
    assert is_over(cy)  # who is still reading it
    assert "Short game" in bo.tap("next_game").text
    assert "Tonight 1 game" in bo.tap("show_tonight").text
    host.tap("start").wait()
    assert all(phone.offered("give") for phone in phones)
    play_out(phones, Random(0))
    assert invitation_of(host).split(".")[-3] == link.split(".")[-3]
    assert all("Tonight 2 games" in phone.text for phone in phones)
    assert len({phone.party.facts.tonight for phone in phones}) == 1
    assert saved_records(host) == saved_records(bo) == saved_records(cy)


def test_back_and_home_end_nothing_and_home_leads_back(air):
    host, bo, _ = finished_dice(air)
    for phone in (host, bo):
        phone.tap("back", "show_records").wait(30_000)
    assert "Bo" in bo.text
    host.tap("back", "return_to_party", "rematch").wait()
    assert (bo.scene, bo.platform.frame.alert) == ("records", "Your turn")
    assert bo.tap("show_party").offered("roll")


def test_a_guest_who_slept_through_the_end_of_the_party_gets_her_game_and_is_told(air):
    host, bo = at_cards(air, 1)
    play_until(lambda: host.match.state.outcome, (host, bo), Random(0))
    bo.sleep().wait(30_000)
    assert "Not sent every game yet: Bo." in members_page(host).tap("end_party").text
    dice_table(phone=home(host.tap("confirm"))).wait(3_600_000)
    assert bo.wake().wait(4000).scene == "cardresult"
    assert "The party has ended" in bo.text
    assert not bo.tap("back").offered("return_to_party")
    assert air.sockets == []


def test_someone_who_left_is_not_listed_or_dealt_in(air):
    host, bo, cy = party(air, DICE, 2)
    members_page(cy).tap("leave", "confirm").wait()
    assert "Cy" not in members_page(bo).text
    play_out((host, bo.tap("back")), Random(0))
    assert host.match.names[2] == "Cy’s bot"
    assert sorted(host.tap("rematch").match.names) == ["Ada", "Bo"]


def test_a_goodbye_that_is_lost_is_said_again(air):
    host, bo = party(air, DICE, 1)
    host.sleep()
    members_page(bo).tap("leave", "confirm").wait(20_000)
    assert host.wake().wait(3000).match.names[1] == "Bo’s bot"


def test_a_latecomer_is_let_in_with_one_tap_watches_and_plays_in_the_next_game(air):
    host, bo = party(air, DICE, 1)
    late = join(air, invitation_of(host), "Cy")
    assert "Let Cy in" in host.text
    assert host.platform.frame.alert == "Your turn"
    host.tap(*host.offered("let_in")).wait()
    assert late.scene == "dicetable"
    assert "Roll" not in late.text
    play_out((host, bo, late), Random(0))
    assert saved_records(late) == saved_records(host)
    assert sorted(host.tap("rematch").match.names) == ["Ada", "Bo", "Cy"]


def test_a_latecomer_takes_over_a_bots_seat(air):
    host, bo = at_cards(air, 1)
    late = join(air, invitation_of(host), "Cy")
    host.tap(*host.offered("let_in")).wait()
    assert late.tap("take_over").offered("choose_seat") == [f"choose_seat {it}" for it in (2, 3, 4)]
    assert late.tap("choose_seat 3", "sit_down").wait().offered("give")
    play_out((host, bo, late), Random(0))
    (listing,) = finish(late.app.saves.survey()).listings
    assert listing.seating.people[3] == late.app.people.owner.id


def test_a_slow_players_seat_is_lent_and_she_takes_it_back(air):
    host, bo, cy = at_cards(air)
    all_give_cards(host, cy)
    bo.sleep()
    about(members_page(host), "Bo", "lend_seat", "confirm").tap("back").wait()
    assert cy.scene == "cardtable-reveal"
    host.tap("skip").wait().tap("deal")
    assert "Take your seat back" in bo.wake().wait().text
    assert bo.tap("take_seat 1").wait().offered("give")


def test_a_guest_who_left_her_seat_to_a_bot_plays_in_the_rematch(air):
    host, bo = party(air, DICE, 1)
    bo.tap("show_menu", "leave_seat", "hand_over 1")
    play_out((host, bo), Random(0))
    assert host.tap("rematch").wait().match.bots == (None, None)
    assert bo.offered("roll")


def test_a_phone_says_when_it_is_wanted_and_can_be_nudged(air):
    host, bo, cy = at_cards(air)
    assert (bo.platform.buzzes.count("wanted"), bo.platform.sounds) == (1, [])
    assert give_cards(cy).wait().platform.frame.alert == ""
    bo.choose(sound=True).loop.set_visible(False)
    about(members_page(cy), "Bo", "nudge").wait()
    assert (bo.platform.buzzes.count("wanted"), bo.platform.sounds) == (2, ["wanted"])
    assert (bo.platform.frame.alert, host.platform.buzzes.count("wanted")) == ("Your turn", 1)


def test_the_tables_nudge_reaches_everyone_who_is_not_done(air):
    host, bo, cy = at_cards(air)
    assert "Nudge again" in give_cards(cy).wait().tap("nudge").wait().text
    assert cy.scene.startswith("cardtable-cover")
    assert [it.nudges for it in host.party.party.members] == [1, 1, 0]
    assert "The others are waiting for you" in bo.text


@pytest.mark.parametrize("from_one_file", [False, True])
def test_when_host_and_guest_are_both_ada_each_phone_files_its_own_result(air, from_one_file):
    host, guest = lobby(air, DICE), air.phone()
    if from_one_file:
        import_file(guest, export_all(home(host.tap("start")).tap("set_up gut-buster")))
        host.tap("back", "return_to_party")
    guest.loop.follow_link("#" + invitation_of(host).partition("#")[2])
    guest.wait().enter("rename", "Ada").tap("join").wait()
    play_out((start(host.tap(host.message_for("let_in", "Someone else"))), guest), Random(0))
    for seat, phone in enumerate((host, guest)):
        (listing,) = (it for it in finish(phone.app.saves.survey()).listings if it.over)
        assert listing.seating.people.index(phone.app.people.owner.id) == seat
        assert len(set(listing.seating.people)) == 2


def test_the_hosts_name_is_there_at_her_next_party(air):
    host = open_to_phones(set_up(air.phone(), DICE))
    bo = join(air, host.enter("type_name", "Ada").link, "Bo")
    play_out((host.tap("start"), bo), Random(0))
    home(members_page(host).tap("end_party", "confirm").wait())
    open_to_phones(set_up(host.reload(), DICE))
    assert [it.name for it in host.party.party.members] == ["Ada"]


def test_the_coach_marks_only_the_guest_who_used_it(air):
    host, bo = party(air, DICE, 1)
    play_out((host, bo.choose(coach=True)), Random(0))
    assert host.record.coached_seats == (1,)


class TestLinksInAParty:
    @pytest.fixture
    def links(self, air):
        solo = play_to_the_end(dice_table(("human",))).wait()
        replay = play_to_the_end(dice_table()).wait().tap("share").platform.links[-1]
        challenge = solo.tap("share").platform.links[-1]
        other = "#" + lobby(air, DICE).link.partition("#")[2]
        return [
            "#daily",
            "#puzzles",
            replay,
            challenge,
            other,
            other[:30],
            "#join=9.x",
            "#replay=x",
        ]

    @pytest.mark.parametrize("new_page", [False, True])
    @pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
    def test_none_costs_a_seat_or_the_party_unasked(self, air, links, who, new_page):
        phones = at_cards(air, 1)
        phone = phones[who]
        for link in links:
            if new_page:
                phone.sleep().load(phone.storage, fragment=link)
            else:
                phone.loop.follow_link(link)
            if phone.wait().offered("join"):
                assert "your party" in phone.tap("join").text
            assert home(phone).tap("return_to_party").wait().offered("give")
        play_out(phones, Random(0))

    @pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
    def test_the_partys_own_invitation_leads_back_to_it(self, air, who):
        phones = at_cards(air, 1)
        link = "#" + invitation_of(phones[0]).partition("#")[2]
        phones[who].loop.follow_link(link)
        assert phones[who].wait().offered("give")
        assert phones[who].sleep().load(phones[who].storage, fragment=link).wait().offered("give")

    def test_a_daily_is_played_after_asking_and_the_seat_is_kept(self, air):
        _, bo = at_cards(air, 1)
        bo.loop.follow_link("#daily")
        assert "Step out of the party?" in bo.wait().tap("start").text
        assert bo.tap("confirm").offered("roll")
        assert home(bo).tap("return_to_party").wait().offered("give")

    def test_a_host_plays_a_daily_and_comes_back_to_the_same_game(self, air):
        host, bo = at_cards(air, 1)
        host.loop.follow_link("#daily")
        assert host.wait().tap("start", "confirm").offered("roll")
        assert home(host).tap("return_to_party").wait().offered("give")
        assert host.party.party.members == bo.party.party.members

    def test_a_host_who_agrees_to_join_another_party_ends_her_own_and_her_guests_are_told(
        self, air
    ):
        host, bo = at_cards(air, 1)
        host.loop.follow_link("#" + lobby(air, DICE, "Ivy").link.partition("#")[2])
        assert "You are in" in host.wait().tap("join", "confirm").wait(3000).text
        assert "This party has ended" in bo.text
        assert home(host).tap("carry_on bulimia", "confirm").wait().offered("show_hand")

    def test_a_guest_who_agrees_to_join_another_party_leaves_the_first(self, air):
        host, bo = at_cards(air, 1)
        bo.loop.follow_link("#" + lobby(air, DICE).link.partition("#")[2])
        assert "You are in" in bo.wait().tap("join", "confirm").wait(3000).text
        assert host.match.bots[1]


class TestJoinFromHome:
    def test_a_pasted_message_opens_its_link_and_carries_the_family_setting(self, air):
        link = lobby(air, CARDS).choose(family=True).link
        bo = air.phone().tap("show_scanner").enter("paste", f"Come and play! {link} (now)")
        assert "You are in" in bo.tap("open_link").wait().tap("join").wait().text
        assert bo.settings["family"]

    def test_the_camera_reads_an_invitation_and_passes_over_other_codes(self, air):
        bo = air.phone().tap("show_scanner", "scan")
        bo.platform.camera("https://example.com/menu#drinks")
        assert "not from Second Helpings" in bo.text
        bo.platform.camera(lobby(air, DICE).link)
        assert bo.wait().offered("join")

    def test_without_a_camera_a_link_can_still_be_pasted(self, air):
        bo = air.phone().tap("show_scanner", "scan")
        bo.platform.camera(None)
        assert "The camera cannot be used" in bo.text
        assert "not a Second Helpings link" in bo.enter("paste", "hello").tap("open_link").text
        assert bo.enter("paste", "https://example.org/#daily").tap("open_link").scene == "daily"
