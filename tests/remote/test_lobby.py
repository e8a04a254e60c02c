"""Opening a table, sitting down, and the plain answers for those who cannot."""

import pytest

from game.remote import callers, channel, guest, invitation
from game.ui.remote import entering, waiting
from tests.phone.air import Air
from tests.phone.parties import (
    CARDS,
    DICE,
    NAMES,
    about,
    join,
    lobby,
    members_page,
    party,
    set_up,
)
from tests.phone.playing import choose_options, face, faces
from tests.remote.sodium import Sodium
from tests.remote.tables import saved_match


def test_set_up_says_what_own_phones_need_and_dials_nothing_until_the_table_opens(air):
    host = set_up(air.phone(), DICE)
    assert "relay" not in host.text
    host.tap("own_phones").wait(5000)
    assert "need the internet, and pass encrypted moves through a relay" in host.text
    assert air.dialled == []
    host.tap("confirm").wait()
    assert air.dialled == list(air.relays)


def test_a_site_with_no_relay_hides_own_phones_and_says_so_to_a_guest(air):
    link, alone = lobby(air, DICE).link, Air(Sodium(), relays=())
    assert "Own phones" not in set_up(alone.phone(), DICE).text
    assert "This site has no relay" in alone.phone(link=link).text


def test_a_guest_dials_nothing_until_she_taps_and_then_everyone_sees_her(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    air.dialled.clear()
    cy = air.phone(link=host.link).enter("rename", "Cy").wait(5000)
    assert air.dialled == []
    cy.tap("join").wait()
    assert all(name in phone.text for phone in (host, bo, cy) for name in NAMES[:3])


def test_a_link_names_no_relay_and_no_topic_shows_its_secret(air):
    host = lobby(air, DICE)
    join(air, host.link, "Bo")
    secret = invitation.read_invitation(host.link.partition("=")[2]).secret
    assert not any(relay in host.link for relay in air.relays)
    assert not any(secret.hex()[:8] in topic or secret in sent for topic, sent in air.traffic)


def test_the_host_removes_someone_adds_bots_and_seats_a_friend_behind_covers(air):
    host = lobby(air, CARDS)
    bo, cy = (join(air, host.link, name) for name in ("Bo", "Cy"))
    about(host, "Bo", "remove", "confirm").enter("type_name", "Di")
    host.tap("add_person").tap(
        faces(host, bots=True)[0], "set_level expert", "back", "start"
    ).wait()
    assert "You are not in this party" in bo.text
    players = saved_match(host).record.players
    assert [it.bot for it in players] == [None, None, None, "expert", "normal"]
    assert [it.name for it in players[:3]] == ["Ada", "Cy", "Di"]
    assert cy.offered("give")
    assert not host.offered("give")
    assert host.offered("show_hand") == ["show_hand 2", "show_hand"]


def test_a_tap_on_remove_never_reaches_the_next_guest(air):
    host = lobby(air, CARDS)
    bo, cy = (join(air, host.link, name) for name in ("Bo", "Cy"))
    face(host, "Bo").tap("remove")
    bo.tap("leave", "confirm").wait()
    assert not host.offered("confirm")
    assert "You are in" in cy.text


def test_a_guest_takes_a_bots_seat_and_a_ninth_waits_for_a_place(air):
    host = lobby(air, DICE)
    guests = [join(air, host.link, name) for name in (*NAMES[1:], "Ivy")]
    assert not faces(host, bots=True)
    assert guests[0].text.count("Sits out") == 4
    assert "The party is full" in guests[-1].text
    guests[0].tap("leave", "confirm").wait(6000)
    assert "You are in" in guests[-1].text


def test_every_phone_sees_the_options_and_none_that_so_many_cannot_play(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    choose_options(host, "team_feast").wait()
    assert "Options Big Bite Bonus, Team Feast" in bo.text
    assert not {"add_bot", "start"} & set(bo.offered())
    assert not bo.tap("show_options").offered("toggle")
    join(air, host.link, "Cy")
    assert "Team Feast" not in bo.tap("back").text


def test_a_guest_renames_herself_in_the_party_and_on_her_phone(air):
    host = lobby(air, DICE)
    bo = face(join(air, host.link, "Boo"), "Boo").enter("type_name", "Bo").tap("back").wait()
    assert [it.name for it in host.party.party.members] == ["Ada", "Bo"]
    assert [it.name for it in bo.app.people.all] == ["Bo"]


def test_once_play_starts_a_newcomer_learns_nothing_unless_she_is_let_in(air):
    host, _ = party(air, DICE, 1)
    late = join(air, members_page(host).link, "Cy")
    assert "Ask to be let in" in late.text
    assert "Ada" not in late.text + str(late.storage.items)
    host.tap(*host.offered("refuse")).wait()
    assert "You are not in this party" in late.text


def test_someone_who_was_removed_needs_the_hosts_consent_to_return(air):
    host = lobby(air, DICE)
    bo = join(air, host.link, "Bo")
    about(host, "Bo", "remove", "confirm").wait()
    disguised = join(air, host.link, "Not Bo")
    bo.tap("ask_again").wait(6000)
    assert all("Ask to be let in" in phone.text for phone in (bo, disguised))
    host.tap(host.offered("let_in")[1]).wait()
    assert "You are in" in bo.text
    assert "You are in" not in disguised.text


def test_the_check_number_is_the_hosts_choice_and_owes_nothing_to_the_guests_key(air):
    host, _ = party(air, DICE, 1)
    late, numbers = join(air, members_page(host).link, "Cy"), set()
    for _ in range(3):
        (knock,) = host.party.facts.knocks
        assert knock.check in late.text
        numbers.add(knock.check)
        host.reload().wait(6000)
    assert len(numbers) == 3
    assert not any(number.encode() in sent for number in numbers for _, sent in air.traffic)


def test_a_guest_keeps_trying_while_the_host_pastes_the_link_into_a_chat(air):
    host = lobby(air, DICE)
    link = host.link
    host.sleep()
    bo = join(air, link, "Bo").wait(4000)
    assert "The host is not answering" in bo.text
    air.wait(600_000)
    host.wake()
    assert air.time_until(lambda: "You are in" in bo.text) < 6000


@pytest.mark.parametrize("length", [0, 1, 2, 30, 65])
def test_a_cut_link_is_called_that(air, length):
    page, _, code = lobby(air, DICE).link.partition("=")
    assert "cut short or damaged" in air.phone(link=f"{page}={code[:length]}").wait().text


def test_a_link_whose_key_is_unfit_is_called_damaged(air):
    assert "cut short or damaged" in join(air, "#join=3." + "A" * 64, "Bo").text


def test_what_a_chat_adds_to_a_link_is_ignored(air):
    assert "You are in" in join(air, lobby(air, DICE).link + ").%20See%20you", "Bo").text


def test_the_same_guest_in_two_tabs_has_one_seat_and_the_last_tab_has_it(air):
    host = lobby(air, DICE)
    first = join(air, host.link, "Bo")
    second = air.phone(first.storage, host.link).wait()
    first.loop.run(first.loop.refresh)
    assert "open in another tab" in first.text
    assert "You are in" in second.text
    assert len(host.party.party.members) == 2
    assert "You are in" in first.tap("play_here").wait().text


def test_one_tab_hosts(air):
    first, bo = party(air, DICE, 1)
    second = air.phone(first.storage).wait()
    first.loop.run(first.loop.refresh)
    assert "open in another tab" in first.text
    second.tap("roll").wait(3000)
    assert bo.ui.top.seats.shared.update.public.state == second.match.state


def test_a_link_from_a_newer_release_leads_to_the_update_and_then_to_the_table(air, monkeypatch):
    link = lobby(air, DICE).link
    monkeypatch.setattr(entering, "PROTOCOL", 1)
    monkeypatch.setattr(waiting, "PROTOCOL", 1)
    bo = air.phone(link=link)
    bo.platform.state = bo.platform.state._replace(offline=True)
    assert "needs a newer release" in bo.wait().text
    assert not bo.offered("update")
    bo.platform.state = bo.platform.state._replace(update_ready=True)
    bo.loop.run()
    assert "update" in bo.tap("update").platform.requests
    monkeypatch.undo()
    assert "You are in" in bo.reload().tap("join").wait().text


def test_a_link_from_an_older_release_says_that_the_host_should_update(air):
    link = lobby(air, DICE).link.replace("=3.", "=2.")
    assert "The host has an older release" in air.phone(link=link).wait().text


def test_a_host_who_updates_in_mid_game_is_understood_that_far(air, monkeypatch):
    host, bo = party(air, DICE, 1)
    before, seal = saved_match(host), channel.Channel.seal

    def seal_as_each_release(self, packed):
        monkeypatch.setattr(channel, "PROTOCOL", 3 if self is bo.app.party.guest._channel else 4)
        return seal(self, packed)

    monkeypatch.setattr(channel.Channel, "seal", seal_as_each_release)
    monkeypatch.setattr(callers, "PROTOCOL", 4)
    host.reload().wait(guest.HEARTBEAT_MS)
    assert "needs a newer release" in bo.text
    assert saved_match(host) == before


def test_if_the_libraries_cannot_be_fetched_she_can_try_again_or_use_one_phone(air):
    host = set_up(air.phone(), DICE)
    host.platform.can_fetch = False
    assert "could not be loaded" in host.tap("own_phones", "confirm").wait().text
    assert host.offered("play_on_one_phone")
    host.platform.can_fetch = True
    assert "Scan to join" in host.tap("try_again").wait().text


@pytest.mark.parametrize("can_stay_awake", [True, False])
def test_a_host_whose_screen_may_lock_is_told_so(air, can_stay_awake):
    host = air.phone()
    host.platform.state = host.platform.state._replace(can_stay_awake=can_stay_awake)
    set_up(host, DICE).tap("own_phones", "confirm").wait()
    assert ("If this screen locks" in host.text) is not can_stay_awake


def test_an_invitation_says_who_is_inviting_her_to_what(air):
    link = lobby(air, CARDS, "Zoë <b>").link
    assert "Zoë <b> invites you to play cards" in air.phone(link=link).text
    assert "You are invited to a game" in air.phone(link=link.rpartition(".cards")[0]).text
