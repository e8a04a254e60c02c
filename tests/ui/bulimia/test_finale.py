"""The last turn's reveal, the ceremony after it, and the picture of who helped and hurt whom."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

from game.bulimia.history import gifts
from game.bulimia.reveal_timing import AWARDS, HELD_MS, beats
from game.bulimia.view import spectator_view
from game.ui.bulimia.news.awards import citations
from game.ui.bulimia.result.web import arrows
from tests.bulimia.talk.tables import whole_game
from tests.phone.gallery.cards import stage_of
from tests.phone.playing import card_table, play_hand

ALONE = ("human",) + ("easy",) * 5
SEEDS = range(24)


def at_the_last_turn():
    phone = card_table(ALONE, short=True)
    for _ in range(2):
        play_hand(phone).tap("skip", "deal")
    return play_hand(phone)


def at_the_held_card():
    phone = at_the_last_turn()
    while not phone.offered("turn_over"):
        assert phone.platform.run_next()
    return phone


def last_beats(match):
    return beats(spectator_view(match.state, match.record), match.bots)


def finales():
    games = (whole_game(seed) for seed in SEEDS)
    return [it for it in games if len(it.state.reveals) >= it.state.turns]


def test_the_stages_come_in_order_and_take_under_25_seconds_besides_the_wait_for_a_tap():
    assert len(finales()) > 15
    for match in finales():
        shown = last_beats(match)
        stages = [stage for stage, _ in groupby(beat.stage for beat in shown)]
        assert stages[-6:] == ["others", "card", "held", "card", "verdict", "award"]
        assert sum(it.milliseconds for it in shown if it.stage != "held") < 25_000


def test_the_last_cards_go_to_the_furthest_first_and_the_nearest_is_held():
    for match in finales():
        turned = [it.pile for it in last_beats(match) if it.stage == "card"]
        distances = [abs(it.effects[-2].weight - 120) for it in turned if not it.effects[-2].fate]
        assert distances == sorted(distances, reverse=True)
        assert [it.pile for it in last_beats(match) if it.stage == "held"] == turned[-1:]


def test_neither_order_nor_timing_depends_on_a_card_that_is_still_face_down():
    def until_the_decider(board, bots):
        shown = [it for it in beats(board, bots) if it.stage not in ("verdict", "award")]
        return [(it.stage, it.pile.seat, it.milliseconds) for it in shown]

    for match in finales():
        board = spectator_view(match.state, match.record)
        *earlier, reveal = board.reveals
        endings = [pile.effects[-1] for pile in reveal.piles]
        swapped = tuple(
            pile._replace(
                effects=(
                    *pile.effects[:-1],
                    ending._replace(weight=pile.effects[-2].weight + ending.change),
                )
            )
            for pile, ending in zip(reveal.piles, reversed(endings), strict=True)
        )
        other = replace(board, reveals=(*earlier, replace(reveal, piles=swapped)), outcome=None)
        assert until_the_decider(other, match.bots) == until_the_decider(board, match.bots)


def test_the_held_card_waits_for_a_tap_and_nothing_tells_the_winner_before_it():
    phone = at_the_held_card().wait(HELD_MS - 1)
    assert re.search(r"The last card for .*To (win|tie)", phone.text)
    assert "wins" not in phone.text + phone.platform.frame.speech
    assert stage_of(phone.tap("turn_over")) == "card"


def test_nobody_wears_the_crown_before_the_verdict():
    phone = at_the_last_turn()
    while stage_of(phone) != "verdict":
        assert "crown" not in phone.html
        phone.platform.run_next()
    assert "crown" in phone.html


def test_with_no_tap_the_held_card_turns_by_itself():
    assert stage_of(at_the_held_card().wait(HELD_MS)) == "card"


def test_the_winner_is_followed_by_three_awards_one_at_a_time_and_then_the_picture():
    phone, counts = at_the_held_card().tap("turn_over"), []
    while phone.platform.run_next() and not phone.offered("rematch"):
        if "wins!" in phone.text:
            counts.append(phone.html.count('id="award-'))
    assert [count for count, _ in groupby(counts)] == [0, 1, 2, 3]
    assert "Who helped and hurt whom" in phone.text


@pytest.mark.parametrize("opening", [at_the_last_turn, at_the_held_card])
def test_it_can_be_skipped(opening):
    assert opening().tap("skip").scene == "cardresult"


def test_every_game_has_three_awards_of_different_kinds():
    for match in map(whole_game, SEEDS):
        assert len({it.stem for it in citations(match.state.reveals)[:AWARDS]}) == AWARDS


def test_an_arrow_comes_from_whoever_did_that_player_the_most_harm_or_the_most_good():
    for match in map(whole_game, SEEDS):
        reveals, harm = match.state.reveals, Counter()
        for gift in gifts(reveals):
            harm[gift.sender, gift.to] += gift.harm
        drawn = list(arrows(reveals))
        assert len(drawn) >= match.state.seats
        for sender, to, amount in drawn:
            rivals = [harm[seat, to] for seat in range(match.state.seats) if seat != to]
            assert amount == harm[sender, to] == (max(rivals) if amount > 0 else min(rivals))
