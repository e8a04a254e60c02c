from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.bulimia import RULES, rules
from game.bulimia.bots import BOTS, think
from game.bulimia.cards import DECK, Card
from game.bulimia.moves import Play
from game.bulimia.view import view_of
from game.core import arena
from game.core.bots import finish
from game.core.record import LEVELS
from tests.bulimia.bot_positions import dealt, gifts, holding, played_until

TABLES = [
    (120, 105, 130, 115, 125, 110),
    (55, 400, 120, 120, 200),
    (120, None, 150, 55, 260, 115),
    (300, 55, None, 120, 145),
    (55, None, None, 55, 55, None),
    (120, None, None, None, 120),
    (500, None, None, None, None, 500),
]


@pytest.mark.parametrize("strategy", BOTS.strategies)
@pytest.mark.parametrize("turns_to_go", [5, 2, 0, -1], ids=["full", "short", "last", "tie-break"])
def test_every_play_is_legal_with_two_to_six_alive_at_any_weight(strategy, turns_to_go):
    for seed, weights in enumerate(TABLES):
        state = dealt(weights, turns_to_go, seed)
        state, _ = rules.apply(state, Play(0, gifts(view_of(state, 0), strategy)))
        assert 0 not in state.actors


@pytest.mark.parametrize("strategy", BOTS.strategies)
def test_what_a_seat_cannot_see_never_changes_its_choice(strategy):
    for turn in (1, 3, 5):
        state = played_until(turn, ["random"] * 6, seed=turn)
        seat, *rivals = state.actors
        unseen = list((Counter(DECK) - Counter(state.hands[seat])).elements())
        Random(turn).shuffle(unseen)
        hands = [
            tuple(unseen.pop() for _ in hand) if other in rivals else hand
            for other, hand in enumerate(state.hands)
        ]
        other = replace(state, hands=tuple(hands))
        for rival in rivals:
            other, _ = rules.apply(other, Play(rival, gifts(view_of(other, rival), "greedy")))
        assert other.hands != state.hands
        assert gifts(view_of(other, seat), strategy) == gifts(view_of(state, seat), strategy)


def test_advice_is_the_same_every_time_and_whatever_the_order_of_the_hand():
    view = view_of(played_until(3, ["greedy"] * 6), 0)
    assert BOTS.advise(view) == BOTS.advise(view)
    assert BOTS.advise(view) == BOTS.advise(replace(view, hand=view.hand[::-1]))


def test_random_makes_every_play_about_as_often():
    view = holding("salad emetic mint", (120, 120, None, None, None))
    plays = Counter(gifts(view, "random", seed) for seed in range(600))
    assert len(plays) == 6
    assert min(plays.values()) > 70


def test_greedy_serves_herself_and_then_the_nearest_rival_first():
    view = holding("fridge-frenzy big-mac chocolate emetic salad", (100, 140, 125, 90, 160))
    assert gifts(view, "greedy") == ("big-mac", "chocolate", "fridge-frenzy", "emetic", "salad")


def test_greedy_breaks_ties_between_rivals_and_between_cards_at_random():
    view = holding("prozac mint big-mac salad", (120, 125, 125, None, None))
    assert {gifts(view, "greedy", seed)[:3] for seed in range(40)} == {
        (kept, *sent)
        for kept in ("prozac", "mint")
        for sent in [("big-mac", "salad"), ("salad", "big-mac")]
    }


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_meets_every_wish_that_her_hand_allows(level):
    view = holding("fridge-frenzy salad prozac emetic mint", (135, 120, 125, 180, 90))
    wishes = {1: {Card.PROZAC, Card.MINT}, 2: {Card.PROZAC}, 3: {Card.EMETIC}, 4: {Card.DOCTORS}}
    for seed in range(5):
        assert gifts(view, level, seed, wishes)[1:4] == ("mint", "prozac", "emetic")


@pytest.mark.parametrize("level", LEVELS)
def test_of_two_wishes_for_one_card_she_meets_one_and_ignores_the_dead(level):
    view = holding("mint salad salad emetic", (120, 120, 120, None, None))
    wishes = {seat: {Card.MINT} for seat in (1, 2, 3)}
    assert Card.MINT in gifts(view, level, wishes=wishes)[1:3]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_she_plays_her_best_within_her_wishes(level):
    view = holding("salad emetic big-mac", (135, 130, None, None, None))
    assert gifts(view, level)[:2] == ("emetic", "big-mac")
    assert gifts(view, level, wishes={1: {Card.SALAD}})[:2] == ("emetic", "salad")


@pytest.mark.parametrize("turns_to_go", [0, 3])
def test_the_expert_finishes_off_her_last_rival(turns_to_go):
    view = holding("mint salad prozac", (240, 230, None, None, None), turns_to_go)
    assert gifts(view, "expert")[1] == "mint"


def test_the_expert_thinks_in_many_slices():
    view = view_of(played_until(6, ["random"] * 6), 0)
    assert sum(1 for _ in think(view, "expert", Random(0))) > 30


def test_thinking_side_by_side_changes_nothing():
    state = played_until(2, ["greedy"] * 6)
    waiting = think(view_of(state, 0), "expert", Random(0))
    for _ in range(10):
        next(waiting)
    gifts(view_of(state, 1), "expert")
    assert finish(waiting).gifts == gifts(view_of(state, 0), "expert")


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "random")])
def test_a_level_wins_more_than_its_share(better, worse):
    results = arena.play_games(RULES, BOTS, {"turns": 3}, [better, *[worse] * 4], games=200, seed=0)
    assert results.win_rates[better].low > 1 / 5
