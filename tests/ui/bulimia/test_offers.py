"""Every offer and pact is in view, or one tap away, until the player seals."""

import re

import pytest

from game.bulimia.talk_options import choices
from game.bulimia.view import view_of
from game.ui.bulimia.hand.pacts import bar_to_offering
from tests.bulimia.talk.tables import FIRST_TURN, NAMES, dealt
from tests.phone.air import Air
from tests.phone.parties import offer
from tests.phone.playing import card_table, fill_hand, play_hand
from tests.remote.sodium import Sodium
from tests.remote.tables import at_cards


def first_hand():
    """Ada's, at a table of five people."""
    return card_table(("human",) * 5, names=NAMES[:5]).wait().tap("show_hand")


def pass_on(phone):
    return play_hand(phone).tap("show_hand")


@pytest.fixture
def cleo():
    """Her first hand, with a truce on offer from Ada and a plot from Bea."""
    return pass_on(offer(pass_on(offer(first_hand(), 2)), 2, 4))


def test_the_first_hint_gives_way_to_an_offer_and_comes_back(cleo):
    assert ("Ada offers peace" in cleo.text, "Hint" in cleo.text) == (True, False)
    assert "Hint" in cleo.tap("answer 0 refuse", "give 0", "answer 1 refuse", "give 1").text


def test_a_second_tap_on_accept_answers_no_other_offer(cleo):
    assert cleo.tap("answer 0 accept").offered("answer") == []
    assert "Offers waiting" in cleo.text


def test_an_offer_that_waits_behind_the_players_own_is_one_tap_away(cleo):
    assert "Answer the offer, or" in fill_hand(cleo).text
    assert "An offer is waiting. Tap Offers" in offer(cleo, 3).text
    assert cleo.tap("show_pacts", "answer 1 accept").record.moves[-1] == ["accept", 2, 1]
    assert cleo.offered("answer") == ["answer 0 refuse", "answer 0 accept"]


def test_a_pacts_partner_and_terms_can_be_read_again_even_after_a_reload(cleo):
    fill_hand(cleo.tap("answer 0 accept"))
    phone = cleo.reload().wait().tap("show_hand", "show_pacts")
    hand = phone.ui.top
    cards = hand.choices.keeping(hand.choices.view.proposals[0])
    row = r"Peace with Ada Agreed\. Your cards that keep peace with Ada: (.*?)\."
    terms = re.search(row, phone.text)[1]
    assert set(re.split(", | and ", terms)) == {hand.edition.faces[card].name for card in cards}
    assert "Team up with Bea against Edie" in phone.text
    phone.loop.set_visible(False)
    assert "Peace" not in phone.text


def test_both_offers_that_came_to_nothing_are_told():
    phone = pass_on(offer(offer(first_hand(), 1), 2, 3)).tap("answer 0 refuse")
    for _ in range(4):
        play_hand(phone)
    phone.tap("reveal", "skip", "deal").wait().tap("show_hand")
    assert "Your offers last turn: Bea refused and Cleo never answered." in phone.text
    listed = fill_hand(phone).tap("show_pacts").text
    assert "Bea refused your offer of peace" in listed
    assert "Cleo never answered your offer to team up against Dot" in listed


def test_a_greyed_out_pact_says_why():
    phone = offer(offer(first_hand(), 1), 2)
    assert (phone.offered("plan_offer"), "Promise 2 a turn" in phone.text) == ([], True)
    assert "You have made 2 offers" in phone.tap("show_pacts").text


@pytest.mark.parametrize(
    ("moves", "reason"),
    [(FIRST_TURN[2:], "all are done"), ((("truce", 1, 0), *FIRST_TURN[3:]), "no one left")],
)
def test_the_reason_is_the_true_one(moves, reason):
    view = view_of(dealt(*moves).state, 0)
    assert bar_to_offering(choices(view, may_heckle=False)).in_short == reason


class TestOnOwnPhones:
    @pytest.fixture
    def phones(self):
        return at_cards(Air(Sodium()), 4)

    def test_a_new_offer_takes_no_other_offers_buttons(self, phones):
        _, bo, cy, di, _ = phones
        offer(di, 2).wait()
        rows = re.findall(r'id="(listed-[^"]*)"', cy.tap("show_pacts").html)
        offer(bo, 2).wait()
        assert re.findall(r'id="(listed-[^"]*)"', cy.html) == [*rows, "listed-pact-1-1-2"]
        assert cy.tap("back").offered("answer") == ["answer 3 refuse", "answer 3 accept"]

    def test_a_persons_offer_has_its_buttons_where_a_bots_were_not(self):
        _, bo, cy = at_cards(Air(Sodium()))
        assert (bool(cy.offered("answer")), "mirrored" in cy.html) == (True, False)
        offer(bo, 2).wait()
        assert (cy.offered("answer")[-1], "mirrored" in cy.html) == ("answer 1 accept", True)

    def test_two_refusals_are_both_told(self, phones):
        _, bo, cy, di, _ = phones
        offer(offer(bo, 2), 3).wait()
        for phone in (cy, di):
            phone.tap("answer 1 refuse").wait()
        assert "Your offers: Cy refused and Di refused." in bo.text
