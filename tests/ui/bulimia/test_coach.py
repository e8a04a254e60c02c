"""What a hand says of its cards, and the coach."""

import re
from dataclasses import replace

import pytest

from game import replay
from game.bulimia.advice.figure import Figure
from game.bulimia.advice.reasons import Reason, Why
from game.bulimia.cards import Card
from game.core.record import Player, Record
from game.ui.bulimia import odds
from game.ui.bulimia.comparison import ON_A_RIVAL, ON_OWN_PILE, reason_line
from game.ui.bulimia.editions.chosen import edition_named
from tests.phone.phone import Phone, words_of
from tests.phone.playing import NAMES, card_table, fill_hand, play_hand
from tests.ui.bulimia.positions import NOT_IN_ADVICE
from tests.ui.bulimia.press.editions import NOT_IN_HOT_AIR

EDITIONS = ("original", "hot-air")
HAND = ["salad", "big-mac", "comfort", "laxative", "stomach-staple"]
CALM = [
    ["salad", "aerobics", "chocolate", "laxative", "prozac"],
    ["aerobics", "salad", "laxative", "chocolate", "mint"],
    ["chocolate", "laxative", "salad", "aerobics", "midnight-snack"],
    ["laxative", "chocolate", "aerobics", "salad", "emetic"],
    ["midnight-snack", "emetic", "prozac", "paranoia", "liposuction"],
]
RIVALS = [
    ["salad", "aerobics", "chocolate", "emetic", "prozac"],
    ["aerobics", "salad", "laxative", "chocolate", "mint"],
    ["chocolate", "laxative", "salad", "aerobics", "midnight-snack"],
    ["midnight-snack", "emetic", "prozac", "paranoia", "liposuction"],
]


def at_hand(turn, edition="hot-air", *talk):
    """Ada's open hand of `HAND`, in a game of three turns between five people."""
    played = [["deal", *CALM], *(["play", seat, cards] for seat, cards in enumerate(CALM))]
    moves = [["weigh", 110, 120, 125, 115, 130], *played * (turn - 1), ["deal", HAND, *RIVALS]]
    record = Record("bulimia", {"turns": 3}, tuple(map(Player, NAMES[:5])), (*moves, *talk))
    phone = Phone().choose(edition=edition)
    phone.app.saves.add(replay(replace(record, id="game")))
    return phone.tap("show_records", "open_game 0").wait().tap("show_hand")


def at_a_hand_with_figures():
    """Ada's third hand, by when the rivals have shown how they play."""
    phone = card_table(("human",) + ("easy",) * 5)
    for _ in range(2):
        play_hand(phone).tap("skip", "deal")
    return phone.tap(*(it for it in phone.wait().offered("answer") if it.endswith("refuse")))


def tiles(phone):
    return [words_of(it) for it in re.findall(r'<small class="alone">(.*?)</small>', phone.html)]


def test_only_a_plain_card_has_an_arrow_and_any_other_says_what_it_needs():
    phone = fill_hand(at_hand(2))
    assert tiles(phone)[2:] == ["It depends"] * 3
    shown = tiles(phone.wait())
    assert ["→" in it for it in shown] == [True, True, False, False, False]
    for tile, need in zip(
        shown[2:], ("Needs a burner", "Only one counts", "Needs 150"), strict=True
    ):
        assert re.search(rf"{need} : about \d times? in \d", tile)


def test_a_card_says_how_often_it_counts_for_whoever_is_chosen_before_it_is_given():
    phone = at_hand(2).wait()
    ladies = phone.match.state.ladies
    low, *_, high = sorted(range(5), key=lambda seat: ladies[seat].weight)

    def counts(seat):
        return re.search(r"Melts below 150 \. ([^.]*?) Promise", phone.tap(f"aim {seat}").text)[1]

    assert counts(low) == "Almost never counts"
    assert re.fullmatch(r"Counts \d+ in \d+", counts(high))


def test_no_frequency_is_printed_before_the_rivals_have_been_seen():
    shown = tiles(fill_hand(at_hand(1)).wait())
    assert all(" : " in it and " in " not in it for it in shown[2:])


@pytest.mark.parametrize(("edition", "family"), [("hot-air", "Burner:"), ("original", "Food:")])
def test_the_first_hand_explains_the_numbers_and_names_the_family(edition, family):
    phone = at_hand(1, edition).choose(hints_seen=["hand"])
    assert re.search(r"50 out 120 target 150 \w+ counts 200 \w+", phone.text)
    assert phone.text.count(family) == 2


@pytest.mark.parametrize("percent", range(3, 95, 7))
def test_a_frequency_in_words_is_within_five_points(percent):
    times, tries = map(int, re.findall(r"\d+", odds.how_often(Figure(percent / 100, True))))
    assert abs(100 * times / tries - percent) <= 5


def test_the_coach_is_silent_until_asked_and_then_marks_only_that_seat():
    phone = fill_hand(at_a_hand_with_figures()).wait()
    assert ("to win" in phone.text, phone.record.coached) == (False, False)
    assert "thinking" in phone.tap("show_coach").text
    assert re.search(r"As placed, your chance to win is about \d+%", phone.wait().text)
    assert "your chance to win" in phone.platform.frame.speech
    assert phone.record.coached_seats == (0,)
    assert re.search(r"Coach: about \d+% to win. Best: \d+%", phone.tap("back").text)


def test_following_the_coach_places_the_cards_and_leaves_nothing_better():
    phone = fill_hand(at_a_hand_with_figures()).tap("show_coach").wait()
    assert "The coach’s cards make it" in phone.text
    assert "Well placed" in phone.tap("use_suggestion").text
    assert "Nothing is much better" in phone.tap("show_coach").text
    assert not phone.offered("use_suggestion")
    best = phone.tap("back").ui.top.coach.best
    assert phone.tap("seal").match.state.plays[0] == best


def test_early_advice_has_words_in_place_of_figures():
    text = at_hand(1).tap("show_coach").wait().text
    assert "your chance to win looks" in text
    assert "%" not in text


def test_the_coach_keeps_a_promise_that_was_made_after_it_was_first_asked():
    phone = at_hand(3, "hot-air", ["truce", 1, 0]).tap("show_coach").wait()
    assert "promise" not in phone.text
    phone.tap("use_suggestion")
    assert "break your promise" in phone.tap("answer 1 accept").text
    assert "Keeping your promise, as the coach does, costs a" in phone.tap("show_coach").text
    assert "with a promise" in phone.tap("use_suggestion").text
    assert "breaks your promise" not in phone.text


def test_on_a_shared_phone_the_advice_goes_with_the_hand():
    phone = at_hand(3).tap("show_coach").wait()
    phone.loop.set_visible(False)
    phone.loop.set_visible(True)
    assert phone.scene.startswith("cardtable-cover")
    assert "chance" not in phone.text + phone.platform.frame.speech
    assert "to win" not in fill_hand(phone.wait().tap("show_hand 1")).wait().text


def test_closing_the_coach_before_it_has_spoken_marks_nobody():
    phone = card_table(("human",) + ("easy",) * 5).wait().tap("show_hand", "show_coach", "back")
    assert not phone.wait().record.coached


@pytest.mark.parametrize("name", EDITIONS)
def test_a_reason_gives_no_order_and_names_no_card_for_the_players_own_pile(name):
    edition = edition_named(name)
    assert ON_OWN_PILE.keys() | ON_A_RIVAL.keys() == set(Why)
    for seat, whys in enumerate((ON_OWN_PILE, ON_A_RIVAL)):
        for why in whys:
            line = reason_line(edition, Reason(why, seat, Card.EMETIC, Card.SALAD), NAMES, 0, "you")
            assert not NOT_IN_ADVICE.search(line)
            assert (edition.faces[Card.EMETIC].name in line) == bool(seat)


def test_the_coachs_page_keeps_to_the_game():
    original, hot_air = (fill_hand(at_hand(3, it)).tap("show_coach").wait() for it in EDITIONS)
    assert not NOT_IN_ADVICE.search(original.text)
    assert not NOT_IN_HOT_AIR.search(hot_air.text)
