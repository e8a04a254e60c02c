"""A television hosts with no seat, and a guest's phone has the controls."""

from random import Random

import pytest

from game.remote.host import AWAY_MS, GONE_MS
from tests.phone.keeping import home
from tests.phone.parties import DICE, about, join, members_page, open_to_phones, play_out, set_up
from tests.phone.playing import (
    card_table,
    choose_edition,
    choose_options,
    dice_table,
)
from tests.remote.tables import invitation_of


@pytest.fixture
def phones(air):
    television = air.phone()
    television.platform.state = television.platform.state._replace(large_display=True)
    open_to_phones(set_up(television, DICE))
    return television, *(join(air, invitation_of(television), name) for name in ("Bo", "Cy"))


def test_dice_and_then_cards_are_played_with_no_touch_on_it_and_it_shows_no_dead_button(
    air, phones
):
    television, bo, cy = phones
    frames = []
    assert "Bo will start the game" in television.text
    assert not television.offered(attribute="data-entry")
    assert not cy.offered("start")
    bo.tap("start").wait()
    television.platform.watchers.append(frames.append)
    play_out((bo, cy), Random(0))
    assert television.wait(3000).scene == "diceresult"
    record = television.match.record
    faces = dict(zip(record.names, record.avatars, strict=True))
    assert {it.name: it.avatar for it in bo.party.facts.tonight.scores} == faces
    bo.tap("next_game", "choose_game bulimia", "choose_edition hot-air")
    choose_options(bo, "turns").tap("start").wait()
    di = join(air, invitation_of(television), "Di")
    bo.tap(*bo.offered("let_in")).wait()
    play_out((bo, cy, di), Random(0))
    assert television.wait().scene == "cardresult"
    assert len(television.match.state.reveals) < 6
    playing = [it.html for it in frames if "table" in it.scene or "result" in it.scene]
    assert all('id="corner-code"' in html for html in playing)
    assert not any("aria-disabled" in html or "Your hand" in html for html in playing)


def test_it_has_a_seat_if_asked(phones):
    television, *_ = phones
    television.tap("show_members").enter("type_name", "Ada").tap("start")
    assert television.match.names == ("Bo", "Cy", "Ada")


def test_the_controls_can_be_passed_on(phones):
    _, bo, cy = phones
    about(members_page(bo), "Cy", "pass_controls").wait()
    assert (bo.offered("start"), cy.offered("start")) == ([], ["start"])
    assert "Cy will start the game" in bo.text


def test_they_pass_by_themselves_when_their_holder_leaves(phones):
    _, bo, cy = phones
    bo.tap("leave", "confirm").wait()
    assert cy.offered("start")


def test_they_stay_through_a_short_sleep_and_pass_after_a_long_one(phones):
    television, bo, cy = phones
    bo.sleep(warned=False).wait(AWAY_MS + 10_000)
    assert not cy.offered("start")
    assert cy.wait(GONE_MS).offered("start")
    assert "You are in" in bo.wake().wait().text
    assert television.scene == "television"


def as_television(laptop):
    laptop.platform.state = laptop.platform.state._replace(large_display=True)
    return open_to_phones(set_up(home(laptop), DICE))


@pytest.mark.parametrize("played_since", [False, True])
def test_an_unfinished_card_game_is_resumed_on_its_players_phones_and_shows_no_hand_here(
    air, played_since
):
    laptop = card_table(("human", "human") + ("easy",) * 3, "hot-air", phone=air.phone())
    if played_since:
        play_out([dice_table(("human",), names=["Cy"], phone=home(laptop))], Random(0))
    television = as_television(laptop)
    phones = []
    for name in ("Ada", "Bo"):
        phones.append(join(air, invitation_of(television), name))
        television.tap(television.message_for("give_place", f"It’s {name}")).wait()
    play_out((phones[0].tap("start"), phones[1]), Random(0))
    home(television).tap("carry_on bulimia").wait()
    assert all(phone.offered("give") for phone in phones)
    assert not television.offered("show_hand") + television.offered("give")


def test_it_opens_no_game_whose_players_are_not_in_the_party(air):
    television = as_television(card_table(edition="hot-air", phone=air.phone()))
    join(air, invitation_of(television), "Ivy")
    assert "not all in this party" in home(television).tap("carry_on bulimia").text
    assert television.scene == "home"


def test_the_laptops_owner_joins_it_and_keeps_her_score(air):
    laptop = dice_table(phone=air.phone())
    play_out([laptop], Random(0))
    score = laptop.party.facts.tonight
    ada = join(air, invitation_of(as_television(laptop)), "Ada")
    assert 'class="button main"><svg' in laptop.html.partition('data-msg="give_place')[2][:120]
    laptop.tap(*laptop.offered("give_place")).wait()
    assert set(ada.party.facts.tonight.scores) == set(score.scores)


def test_the_phone_with_the_controls_chooses_the_edition_and_the_screen_shows_its_note(phones):
    television, bo, cy = phones
    choose_edition(bo.tap("choose_game bulimia"), "original").wait()
    assert "skin-glossy" in television.html
    assert "recovery is possible" in television.text
    assert cy.scene == "editionchoice"
    bo.tap("show_options", "show_page", "choose_edition hot-air").wait()
    assert "skin-sky" in television.html


def test_its_family_setting_stands_whatever_a_phone_chooses(phones):
    television, bo, _ = phones
    television.choose(family=True)
    choose_edition(bo.tap("choose_game bulimia"), "original").wait()
    assert "Bulimia" not in television.text


def test_a_notice_on_it_goes_by_itself(phones):
    television = phones[0].tap("share").wait(100)
    assert "The link is copied" in television.text
    assert "The link is copied" not in television.wait(9000).text
