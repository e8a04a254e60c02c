"""Both games at a table of phones, when nothing goes wrong."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from game import read_record, replay
from game.bulimia.talk.moves import Answer, Offer
from game.party.own_party import OwnParty
from tests.phone.air import Handset
from tests.phone.parties import (
    CARDS,
    DICE,
    about,
    fill_hand,
    give_cards,
    join,
    lobby,
    members_page,
    party,
    play_out,
    play_until,
    write,
)
from tests.phone.playing import offer
from tests.remote.tables import all_give_cards, at_cards, saved_match

RECORDS = Path(__file__).parents[1] / "records"


def test_six_choose_at_once_with_no_cover_and_at_most_eight_taps_a_turn(air, monkeypatch):
    phones, taps, tap = at_cards(air, 5), Counter(), Handset.tap

    def counted(phone, *messages):
        taps[phone, saved_match(phones[0]).state.turn] += len(messages)
        assert "show_hand" not in messages
        return tap(phone, *messages)

    assert all(phone.offered("give") for phone in phones)
    monkeypatch.setattr(Handset, "tap", counted)
    play_out(phones, Random(0), hasty=0)
    assert 5 <= max(taps.values()) <= 8


def test_everyone_sees_who_is_done(air):
    host, bo, cy = at_cards(air)
    assert ", is done" not in cy.text
    all_give_cards(bo)
    assert "Waiting for Ada and Cy" in bo.text
    assert [phone.text.count(", is done") for phone in (host, cy)] == [1, 1]


def test_a_promise_is_offered_and_answered_live(air):
    _, bo, cy = at_cards(air)
    assert "with an offer" in offer(bo, 2).text
    assert "Bo offers peace" in cy.wait().tap("show_talk").text
    cy.tap("answer 1 accept").wait()
    assert "Cy: Agreed." in bo.text
    assert "with a promise" in bo.text


def test_those_who_play_at_the_same_moment_spoil_neither_each_other_nor_an_open_offer(air):
    host, bo, cy, di = at_cards(air, 3)
    offer(bo, 2).wait()
    (
        give_cards(bo),
        give_cards(di),
        give_cards(cy.tap("show_talk", "answer 1 accept", "back")),
        give_cards(host),
    )
    air.wait(1000)
    moves = [step.move for step in saved_match(host).steps]
    assert {Offer(1, 2), Answer(2, 1, True)} <= set(moves)
    assert saved_match(host).state.reveals
    assert not any("too late" in phone.text for phone in (bo, cy, di))


def test_an_offer_that_crosses_her_partners_play_is_called_late_and_the_hand_plays_on(air):
    _, bo, cy = at_cards(air)
    give_cards(cy)
    assert "too late" in offer(bo, 2).wait().text
    assert give_cards(bo).wait().scene.startswith("cardtable")


def test_a_letter_can_be_taken_back_and_leaves_only_with_the_cards(air):
    host, bo, cy = at_cards(air)
    air.traffic.clear()
    write(bo, "First thoughts").tap("show_talk", "write_letter", "withdraw").enter(
        "write", "Second thoughts"
    )
    bo.tap("send_own").wait()
    assert air.traffic == []
    all_give_cards(bo.reload().wait(), cy, host)
    host.tap("skip").wait()
    assert all("Second thoughts" in it.text and "First" not in it.text for it in (host, bo, cy))


def test_a_guest_who_is_out_heckles(air, monkeypatch):
    example = replay(read_record((RECORDS / "cards-sole-survivor.json").read_bytes()))
    deaths = (
        n for n, it in enumerate(example.steps) if not all(x.alive for x in it.state.ladies[1:])
    )
    moves, begin = example.record.moves[: next(deaths)], OwnParty.begin
    monkeypatch.setattr(OwnParty, "begin", lambda party, it: begin(party, replace(it, moves=moves)))
    phones = at_cards(air, 5, short=False)
    ghost = next(phone for phone in phones[1:] if phone.offered("heckle"))
    ghost.tap(*ghost.offered("heckle")).enter("write", "Boo!").tap("send_own").wait()
    assert all("Boo!" in phone.text for phone in phones)

    phones[0].tap("deal").wait()
    ghost.tap(*ghost.offered("heckle")).enter("write", "Still here!").tap("send_own").wait()
    assert not any("Still here!" in phone.text for phone in phones)
    all_give_cards(*(phone for phone in phones if phone.offered("give")))
    phones[0].tap("skip").wait()
    assert all("Still here!" in phone.text for phone in phones)


def test_the_reveal_plays_in_step_whatever_the_host_is_looking_at(air):
    host, bo, cy = at_cards(air)
    all_give_cards(host.choose(pace="relaxed"), bo, cy.choose(pace="brisk"))
    assert not {"skip", "reveal", "show_pile"} & set(bo.offered())
    host.tap("show_menu", "go_home", "show_records")
    for _ in range(20):
        air.wait(700)
        beats = [beat(bo), beat(cy), host.app.party.beat()]
        assert max(beats) - min(beats) <= 2
    assert beat(bo) > 4
    assert air.time_until(lambda: bo.scene == cy.scene == "cardtable-news") < 30_000
    assert not bo.offered("deal")


def test_any_player_turns_the_held_card_over_and_every_phone_sees_it(air):
    _, bo, cy = phones = at_cards(air)
    play_until(lambda: phones[0].match.state.turn == 3, phones, Random(0))
    play_until(lambda: cy.offered("turn_over"), phones, Random(0), hasty=0)
    air.wait(3000)
    assert all("The last card for" in phone.text for phone in phones)
    bo.tap("turn_over")
    air.wait(500)
    assert all('id="turned-' in phone.html for phone in phones)


def test_the_deal_follows_when_everyone_is_ready(air):
    host, bo, cy = phones = at_cards(air)
    all_give_cards(*phones)
    host.tap("skip").wait().tap("ready")
    bo.tap("ready").wait()
    assert all("Waiting for Cy" in phone.text for phone in (host, bo))
    cy.tap("ready").wait()
    assert all(phone.offered("give") for phone in phones)


def beat(phone):
    return phone.ui.screens[1].seats.reveal.beat


def test_each_throws_on_her_own_phone_and_all_watch(air):
    phones = party(air, DICE, 2)
    for thrower in phones:
        assert [bool(it.offered("roll")) for it in phones] == [it is thrower for it in phones]
        thrower.tap("roll").wait(100)
        assert {it.ui.top.scenes[0].mood for it in phones} == {"tumbling"}
        air.wait(5000)
        assert len({it.ui.top.scenes[0].caption for it in phones}) == 1
        if way_out := thrower.offered("bank") or thrower.offered("bust"):
            thrower.tap(*way_out).wait(5000)


def test_a_bank_is_undone_from_a_guests_phone(air):
    host, bo = party(air, DICE, 1)
    play_until(lambda: bo.wait(2500).offered("bank"), (host, bo), Random(0))
    before = saved_match(host)
    assert bo.tap("bank").wait().offered("undo")
    assert bo.tap("undo").wait().offered("bank")
    assert saved_match(host) == before


def test_the_hosts_menu_does_not_stop_the_bots(air):
    host, bo = at_cards(air, 1)
    give_cards(host).tap("show_menu")
    assert give_cards(bo).wait().scene == "cardtable-reveal"


def test_a_television_never_shows_a_secret_even_with_a_seat_brought_to_it(air):
    television, bo, cy = at_cards(air, seatless=True)
    shown = []
    television.platform.watchers.append(lambda frame: shown.append(frame.html + frame.speech))
    offer(write(bo, "Psst"), 1).wait()
    all_give_cards(bo)
    assert "Waiting for Cy" in television.text
    members_page(television)
    about(television, "Cy", "bring_here", "confirm").wait(1000)
    assert television.offered("show_hand")
    assert "Your place has moved" in cy.text
    assert not any(
        secret in html for html in shown for secret in ("Psst", "offers peace", "Keep a card")
    )


def test_guests_see_the_hosts_edition_if_they_agree_to_it_and_the_family_setting_wins(air):
    host = lobby(air, CARDS, edition="original")
    child = air.phone(link=host.link, query="?family")
    seen = []
    child.platform.watchers.append(lambda frame: seen.append(frame.html + frame.speech))
    child.tap("join").wait()
    adult = air.phone(link=host.link).tap("join").wait().tap("choose_edition original")
    shy = air.phone(link=host.link).choose(edition="hot-air").tap("join").wait()
    assert "The party has chosen the edition for grown-ups" in shy.text
    shy.tap("choose_edition hot-air")
    host.tap("start").wait()
    assert "skin-sky" in shy.html
    assert adult.scene == "editionchoice-note"
    assert "skin-glossy" in adult.tap("accept_note").html
    play_out([host, child, adult, shy], Random(0), chatty=0.5)
    assert not any(word in html for html in seen for word in ("Bulimia", "glossy", " lb"))


def test_a_guest_who_plays_the_original_at_home_sees_hot_air_at_a_host_who_chose_that(air):
    host = lobby(air, CARDS, edition="hot-air")
    bo = air.phone(link=host.link).choose(edition="original").tap("join").wait()
    assert "skin-sky" in bo.html
    assert "Bulimia" not in bo.text
    assert "Bulimia" in bo.tap("leave", "confirm").text


def test_a_finished_game_joins_everyones_records_and_a_rematch_keeps_the_table(air):
    host, bo, cy = phones = party(air, DICE, 2)
    play_out(phones, Random(0))
    assert saved_match(bo).record == saved_match(cy).record == saved_match(host).record
    assert not host.offered("take_back")
    assert not bo.offered("rematch")
    assert "Accuracy" in bo.tap("show_replay").wait().text

    host.tap("rematch").wait()
    assert [bool(phone.offered("roll")) for phone in phones] == [False, True, False]
    play_out(phones, Random(1))
    members_page(host).tap("end_party", "confirm").wait()
    assert "The party has ended" in cy.text
    assert len(cy.tap("back", "show_records").offered("open_game")) == 2


def test_a_guest_who_slept_through_the_end_and_the_rematch_still_gets_the_game(air):
    host, bo = at_cards(air, 1)
    play_until(lambda: host.match.state.outcome, (host, bo), Random(0))
    bo.sleep()
    host.wait(30_000).tap("rematch").wait()
    assert bo.wake().wait(2000).offered("give")
    assert saved_match(bo).over


def test_a_guest_hands_her_own_seat_to_a_bot_and_has_no_secrets_to_export(air):
    host, bo = at_cards(air, 1)
    assert not fill_hand(bo).tap("show_menu").offered("export")
    bo.tap("leave_seat", "hand_over 1").wait()
    assert host.match.bots[1] == "normal"
    assert not bo.offered("give")


def test_names_and_press_stay_text(air):
    markup = "<img src=x onerror=a(1)>"
    host = lobby(air, CARDS)
    bo = join(air, host.link, markup)
    seen = [host.html, bo.html]
    host.platform.watchers.append(lambda frame: seen.append(frame.html))
    host.tap("start").wait()
    write(bo, f"{markup}{{0}}\u202e", "signed")
    play_out((host, bo), Random(0))
    assert any("&lt;img src=x onerror=a(1)&gt;{0}" in html for html in seen)
    assert not any("<img src=x" in html or "\u202e" in html for html in seen)


def test_no_export_holds_a_key_of_the_table(air):
    host, bo = party(air, DICE, 1)
    guest = bo.app.party.guest
    table = host.app.party.ledger
    for phone in (host, bo):
        phone.loop.run(phone.loop.export_everything)
    keys = table.secret, table.private_key, guest.visit.private_key, guest.visit.code
    assert not any(key in it.platform.downloads[0] for it in (host, bo) for key in keys)
