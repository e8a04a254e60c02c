"""Hint in a hand, and the review, which shows what Hint would have."""

import re
from pathlib import Path

import pytest

from game import read_record, replay
from game.bulimia.advice.hint import hint_for
from game.bulimia.advice.review import turning_point
from game.bulimia.view import view_of
from game.core.bots import finish
from tests.bulimia.talk.tables import whole_game
from tests.phone.phone import Phone
from tests.phone.playing import card_table, fill_hand, play_to_the_end
from tests.ui.bulimia.positions import lanes, visible_words

ALONE = ("human",) + ("easy",) * 5
BROKEN_PROMISE = Path(__file__).parents[2] / "bulimia/advice/broken-promise.json"


def open_hand(edition="hot-air"):
    return card_table(ALONE, edition, short=True).wait().tap("show_hand")


def review_of(match, edition="hot-air"):
    phone = Phone().choose(edition=edition)
    phone.app.saves.add(match.marked(id="reviewed"))
    return phone.tap("show_records", "open_game 0", "show_replay").wait()


def test_she_is_told_before_a_hint_marks_her_as_coached_and_only_then():
    phone = open_hand().tap("ask_for_hint")
    assert "coached" in phone.text
    assert not phone.tap("back").record.coached
    assert phone.tap("ask_for_hint", "confirm").wait().record.coached_seats == (0,)
    assert phone.tap("back", "ask_for_hint").offered("take_hint")


def test_a_hint_that_is_taken_plays_the_experts_arrangement():
    phone = open_hand()
    best = finish(hint_for(view_of(phone.match.state, 0))).best
    phone.tap("ask_for_hint", "confirm").wait().tap("take_hint", "done")
    assert tuple(phone.match.state.plays[0]) == best


def test_a_hint_is_shown_on_the_board_and_one_that_is_left_changes_nothing():
    phone = fill_hand(open_hand())
    own = lanes(phone)
    assert lanes(phone.tap("ask_for_hint", "confirm").wait()) != own
    assert lanes(phone.tap("back")) == own


def test_the_original_gives_no_advice_in_a_hand_or_in_a_review():
    phone = open_hand("original")
    assert phone.offered("ask_for_hint") == []
    review = play_to_the_end(phone).tap("show_replay").wait().text
    assert "takes the lead for good" in review
    assert not re.search("Hint|costliest", review)


def test_a_hint_on_show_goes_when_the_edition_becomes_the_original():
    phone = open_hand().tap("ask_for_hint", "confirm").wait().choose(edition="original")
    assert len(phone.offered("give")) == 6
    assert phone.offered("take_hint") == []


def test_a_review_opens_at_the_turning_point_and_steps_through_every_turn():
    match = replay(read_record(BROKEN_PROMISE.read_bytes()))
    phone = review_of(match)
    assert f"Turn {turning_point(match.state)} of" in phone.text
    for reveal in match.state.reveals:
        phone.enter("slide", str(reveal.turn - 1))
        for lane, lady in zip(lanes(phone), reveal.after, strict=True):
            assert str(lady.weight if lady.alive else "out") in lane.split()


@pytest.mark.parametrize("seed", range(3))
def test_a_review_has_at_most_150_words_whoever_is_chosen(seed):
    phone, costly = review_of(whole_game(seed)), 0
    for choose in phone.offered("choose")[:3]:
        costly += "costliest hand" in phone.tap(choose).wait().text
        for stop in range(phone.ui.top.last + 1):
            assert len(visible_words(phone.enter("slide", str(stop)).html)) <= 150
    assert costly
