from dataclasses import replace
from itertools import permutations, product

import pytest

from game.bulimia import rules
from game.bulimia.advice.coach import LITTLE, coach
from game.bulimia.advice.reasons import Reason, Why
from game.bulimia.bots import BOTS, appraisal, fitted_chances
from game.bulimia.bots.styles import STYLES
from game.bulimia.bots.win_chance import Prospect, curve_for, is_reliable
from game.bulimia.cards import Card
from game.bulimia.moves import Play
from game.bulimia.talk.pacts import Proposal
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.errors import IllegalMoveError
from tests.bulimia.bot_positions import dealt, gifts, holding, played_until


def placed(cards):
    return {seat: Card(card) for seat, card in enumerate(cards) if card}


def duel(hand, mine, theirs, turns_to_go=0, **changes):
    view = holding(hand, (mine, theirs, None, None, None), turns_to_go)
    return finish(coach(replace(view, **changes)))


def test_the_coach_agrees_with_the_command_line_and_finds_its_own_play_sound():
    view = view_of(played_until(5, ["greedy"] * 6), 0)
    study, (play, figures) = finish(coach(view)), BOTS.advise(view)
    advice = study.judge(placed(study.best))
    assert (advice.gifts, advice.chance) == (play.gifts, (figures["value"], figures["reliable"]))
    assert (advice.cost.value, advice.better, study.pact_cost) == (0, None, None)


def test_advice_stays_the_same_while_others_play_and_the_hand_is_sorted():
    state = played_until(4, ["random"] * 6)
    cards = placed(state.hands[0])
    before = finish(coach(view_of(state, 0))).judge(cards)
    state, _ = rules.apply(state, Play(1, gifts(view_of(state, 1), "greedy")))
    view = replace(view_of(state, 0), hand=tuple(sorted(state.hands[0])))
    assert finish(coach(view)).judge(cards) == before


@pytest.mark.parametrize(("turn", "reliable"), [(1, False), (2, False), (3, True)])
def test_figures_are_not_to_be_printed_until_two_reveals_have_shown_the_rivals(turn, reliable):
    advice = finish(coach(view_of(played_until(turn, ["greedy"] * 6), 0))).judge({})
    assert advice.chance.reliable == advice.cost.reliable == reliable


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
        ("mint prozac prozac", (240, 230), "prozac prozac", (Why.KNOCK_OUT, 1, "mint", "prozac")),
        ("emetic prozac prozac", (60, 190), "emetic prozac", (Why.SAFER, 0, "prozac", "emetic")),
        ("big-mac prozac mint", (95, 90), "prozac mint", (Why.NEARER, 0, "big-mac", "prozac")),
        ("big-mac prozac mint", (135, 130), "prozac mint", (Why.PUSH_AWAY, 1, "big-mac", "mint")),
    ],
)
def test_a_better_arrangement_comes_with_the_change_that_matters(hand, weights, cards, reason):
    advice = duel(hand, *weights).judge(placed(cards.split()))
    assert advice.better.reason == Reason(*reason)
    assert advice.better.chance.value == pytest.approx(advice.chance.value + advice.cost.value)
    assert advice.cost.value >= LITTLE


@pytest.mark.parametrize("turns_to_go", [0, 1, 4])
def test_a_card_that_is_sure_to_put_the_player_out_leaves_no_chance(turns_to_go):
    study = duel("mint prozac prozac", 300, 120, turns_to_go)
    assert study.judge({0: Card.MINT}).chance.value == 0
    assert study.best[0] == Card.PROZAC


def test_the_coach_says_when_the_hand_makes_little_difference():
    assert duel("prozac prozac mint", 120, 125).little_at_stake
    assert not duel("big-mac emetic salad", 135, 130).little_at_stake


def test_empty_places_are_filled_as_well_as_they_can_be():
    study = duel("salad emetic big-mac", 135, 130)
    assert study.judge({}).gifts == study.best
    assert study.judge({1: Card.SALAD}).gifts[:2] == ("emetic", "salad")


def test_the_coach_keeps_a_pact_and_says_what_that_costs():
    free = duel("prozac aerobics big-mac", 130, 130)
    sworn = duel("prozac aerobics big-mac", 130, 130, proposals=(Proposal(1, 1, 0, None, True),))
    assert free.best[:2] == ("aerobics", "big-mac")
    assert sworn.best[:2] == ("aerobics", "prozac")
    kept, broken = sworn.judge(placed(sworn.best)), sworn.judge(placed(free.best))
    assert sworn.pact_cost.value == pytest.approx(broken.chance.value - kept.chance.value)
    assert sworn.pact_cost.value > 0.2
    assert kept.better is broken.better is None
    offered = {sworn.judge(placed(it)).better for it in permutations(sworn.view.hand, 2)}
    assert {it.gifts for it in offered if it} == {sworn.best}


@pytest.mark.parametrize("cards", [{2: Card.SALAD}, {0: Card.MINT}, placed(["salad", "salad"])])
def test_cards_that_cannot_be_placed_so_are_refused(cards):
    with pytest.raises(IllegalMoveError):
        duel("salad emetic big-mac", 135, 130).judge(cards)


def test_a_seat_with_no_hand_is_refused():
    with pytest.raises(IllegalMoveError):
        finish(coach(view_of(dealt((120, 120, 120, 120, None)), 4)))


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
    for (turns_to_go, ahead), style, alive in product(
        fitted_chances.CURVES, STYLES.values(), (2, 6)
    ):
        view = view_of(dealt([120] * alive + [None] * (6 - alive), turns_to_go), 0)
        curve = curve_for(view, {style: 1}, ahead)
        assert min(curve.slope_below, curve.slope_above) > 0
