from dataclasses import replace
from itertools import product

import pytest

from game.bulimia import rules
from game.bulimia.advice.hint import LITTLE, hint_for
from game.bulimia.advice.reasons import Reason, Why
from game.bulimia.bots import BOTS, appraisal
from game.bulimia.bots.styles import STYLES
from game.bulimia.bots.win_chance import CURVES, Prospect, curve_for, is_reliable
from game.bulimia.cards import Card
from game.bulimia.moves import Play
from game.bulimia.talk.promises import MadeOffer
from game.bulimia.view import view_of
from game.core.bots import finish
from tests.bulimia.bot_positions import dealt, gifts, holding, played_until


def placed(cards):
    return tuple(map(Card, cards.split()))


def duel(hand, mine, theirs, turns_to_go=0, **changes):
    view = holding(hand, (mine, theirs, None, None, None), turns_to_go)
    return finish(hint_for(replace(view, **changes)))


def test_the_hint_agrees_with_the_command_line_and_costs_nothing():
    view = view_of(played_until(5, ["greedy"] * 6), 0)
    hint, (play, _) = finish(hint_for(view)), BOTS.advise(view)
    assert hint.best == tuple(filter(None, play.gifts))
    assert hint.cost(hint.best) == 0


def test_the_hint_stays_the_same_while_others_play_and_the_hand_is_sorted():
    state = played_until(4, ["random"] * 6)
    before = finish(hint_for(view_of(state, 0)))
    state, _ = rules.apply(state, Play(1, gifts(view_of(state, 1), "greedy")))
    after = finish(hint_for(replace(view_of(state, 0), hand=tuple(sorted(state.hands[0])))))
    assert after.best == before.best
    assert after.reason() == before.reason()


@pytest.mark.parametrize(("turn", "reliable"), [(1, False), (2, False), (3, True)])
def test_a_chance_is_not_reliable_until_two_reveals_have_shown_the_rivals(turn, reliable):
    _, figures = BOTS.advise(view_of(played_until(turn, ["greedy"] * 6), 0))
    assert figures["reliable"] == reliable


def test_a_figure_is_not_to_be_printed_while_the_rivals_may_be_weak_or_strong():
    view = replace(view_of(played_until(3, ["random"] * 6), 0), turns=3)
    weak, strong = STYLES["random"], STYLES["thinking"]

    def reliable(share):
        styles = dict.fromkeys(STYLES.values(), 0) | {weak: share, strong: 1 - share}
        return is_reliable(view, styles, False, Prospect(1, 0.4))

    assert [reliable(share) for share in (0.01, 0.5, 0.99)] == [True, False, True]


def test_among_rivals_who_think_a_middling_chance_is_printed_only_on_the_last_turn():
    view = view_of(played_until(3, ["random"] * 6), 0)
    styles = dict.fromkeys(STYLES.values(), 0) | {STYLES["thinking"]: 1}
    found = [is_reliable(replace(view, turns=n), styles, False, Prospect(1, 0.5)) for n in (4, 3)]
    assert found == [False, True]


@pytest.mark.parametrize(
    ("hand", "weights", "cards", "reason"),
    [
        ("mint prozac prozac", (240, 230), "prozac prozac", (Why.KNOCK_OUT, 1, "mint")),
        ("emetic prozac prozac", (60, 190), "emetic prozac", (Why.SAFER, 0, "prozac")),
        ("big-mac prozac mint", (95, 90), "prozac mint", (Why.NEARER, 0, "big-mac")),
        ("big-mac prozac mint", (135, 130), "prozac mint", (Why.PUSH_AWAY, 1, "big-mac")),
    ],
)
def test_a_better_arrangement_comes_with_the_change_that_matters(hand, weights, cards, reason):
    hint = duel(hand, *weights)
    assert hint.reason(placed(cards)) == Reason(*reason)
    assert hint.cost(placed(cards)) >= LITTLE


@pytest.mark.parametrize("turns_to_go", [0, 1, 4])
def test_a_card_that_is_sure_to_put_the_player_out_leaves_no_chance(turns_to_go):
    hint = duel("mint prozac prozac", 300, 120, turns_to_go)
    assert hint.study.appraisal.chance(placed("mint prozac")) == 0
    assert hint.best[0] == Card.PROZAC


def test_a_hand_that_makes_little_difference_has_no_reason():
    assert duel("prozac prozac mint", 120, 125).reason() is None
    assert duel("big-mac emetic salad", 135, 130).reason()


def test_the_hint_keeps_a_promise_and_breaking_it_for_gain_costs_nothing():
    free = duel("prozac aerobics big-mac", 130, 130)
    bound = duel("prozac aerobics big-mac", 130, 130, offers=(MadeOffer(1, 1, 0, None, True),))
    assert free.best == ("aerobics", "big-mac")
    assert bound.best == ("aerobics", "prozac")
    assert bound.cost(free.best) == 0


def test_the_deals_that_pick_the_best_do_not_measure_it(monkeypatch):
    """With three deals the pick is largely luck. On those same deals it would always look best."""
    monkeypatch.setattr("game.bulimia.bots.levels.EXPERT_DEALS", (3,))
    monkeypatch.setattr(appraisal, "MEASURING_DEALS", (3,))
    state, beaten = dealt((120, 105, 130, 115, 125, 110)), 0
    for seat in state.living:
        ranking, measured, _ = finish(appraisal.study_hand(view_of(state, seat)))
        beaten += max(map(measured.chance, ranking)) > measured.chance(ranking[0])
    assert beaten >= 4


def test_more_worth_is_never_a_worse_chance_at_any_table():
    for key, style, alive in product(CURVES, STYLES.values(), (2, 6)):
        view = view_of(dealt([120] * alive + [None] * (6 - alive), int(key[0])), 0)
        curve = curve_for(view, {style: 1}, key.endswith("ahead"))
        assert min(curve.slope_below, curve.slope_above) > 0
