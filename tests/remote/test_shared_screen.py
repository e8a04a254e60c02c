"""A television hosts with no seat, and a guest's phone has the controls."""

from random import Random

import pytest

from game.remote.host import AWAY_MS, GONE_MS
from tests.phone.parties import DICE, control, join, members_page, play_out, set_up
from tests.remote.tables import invitation_of


@pytest.fixture
def phones(air):
    television = air.phone()
    television.platform.state = television.platform.state._replace(large_display=True)
    set_up(television, DICE).tap("set_devices own", "host_party").wait()
    return television, *(join(air, invitation_of(television), name) for name in ("Bo", "Cy"))


def test_dice_and_then_cards_are_played_with_no_touch_on_it_and_it_shows_no_dead_button(
    air, phones
):
    television, bo, cy = phones
    frames = []
    assert ("It is the shared screen" in television.text, cy.offered("start")) == (True, [])
    bo.tap("start").wait()
    television.platform.watchers.append(frames.append)
    play_out((bo, cy), Random(0))
    assert television.wait(3000).scene == "diceresult"
    lobby, record = bo.app.party.lobby, television.match.record
    faces = dict(zip(record.names, record.avatars, strict=True))
    assert {it.name: it.avatar for it in (*lobby.members, *lobby.tonight.scores)} == faces
    bo.tap("set_up bulimia").wait().tap("toggle turns").wait().tap("start").wait()
    di = join(air, invitation_of(television), "Di")
    bo.tap(*bo.offered("let_in")).wait()
    play_out((bo, cy, di), Random(0))
    assert (television.wait().scene, len(television.match.state.reveals) < 6) == (
        "cardresult",
        True,
    )
    playing = [it.html for it in frames if "table" in it.scene or "result" in it.scene]
    assert all('id="corner-code"' in html for html in playing)
    assert not any("aria-disabled" in html or "Your hand" in html for html in playing)


def test_it_has_a_seat_if_asked(phones):
    television, *_ = phones
    television.enter("type_name", "Ada").tap("start")
    assert television.match.names == ("Ada", "Bo", "Cy")


def test_the_controls_can_be_passed_on(phones):
    _, bo, cy = phones
    members_page(bo).tap(control(bo, "pass_controls", "Cy"), "back").wait()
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
    assert television.scene == "hostlobby-dice"
