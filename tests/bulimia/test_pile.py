from collections import Counter

import pytest

from game.bulimia.cards import DECK, Card
from game.bulimia.pile import Fate, Verdict, resolve

(SALAD, CHOCOLATE, SNACK, BIG_MAC, FRENZY, PROZAC, COMFORT, PARANOIA,
 AEROBICS, LAXATIVE, EMETIC, LIPOSUCTION, STAPLE, DOCTORS, MINT) = Card  # fmt: skip


def verdicts(weight, cards):
    return [effect.verdict for effect in resolve(weight, cards).effects]


def test_the_deck_has_the_printed_36_cards():
    assert list(Counter(DECK).values()) == [5, 4, 3, 2, 1, 2, 1, 1, 5, 4, 3, 2, 1, 1, 1]


def test_the_printed_example():
    effects = resolve(130, [BIG_MAC, SALAD, COMFORT, LAXATIVE, LAXATIVE, STAPLE]).effects
    assert [effect.weight for effect in effects] == [135, 155, 175, 165, 165, 140]


def test_each_fattener_adds_its_figure():
    foods = [SALAD, CHOCOLATE, SNACK, BIG_MAC, FRENZY]
    assert [resolve(100, [card]).weight for card in foods] == [105, 110, 115, 120, 125]


def test_each_slimmer_takes_off_its_figure():
    slimmers = [AEROBICS, LAXATIVE, EMETIC, LIPOSUCTION, STAPLE]
    assert [resolve(180, [card]).weight for card in slimmers] == [175, 170, 165, 160, 155]


def test_eating_comes_before_purging_whatever_the_order_of_sending():
    assert resolve(140, [LIPOSUCTION, CHOCOLATE]).weight == 130


def test_comfort_doubles_one_copy_of_the_largest_food():
    assert resolve(100, [BIG_MAC, BIG_MAC, SALAD, COMFORT]).weight == 165


def test_paranoia_undoes_one_copy_of_the_largest_food():
    assert resolve(100, [BIG_MAC, BIG_MAC, SALAD, PARANOIA]).weight == 125


@pytest.mark.parametrize("mood", [COMFORT, PARANOIA])
def test_comfort_and_paranoia_do_nothing_without_food(mood):
    assert resolve(100, [mood, AEROBICS]).weight == 95


def test_comfort_and_paranoia_cancel_each_other():
    assert resolve(100, [FRENZY, COMFORT, PARANOIA]).weight == 125
    assert verdicts(100, [FRENZY, COMFORT, PARANOIA])[1:] == [Verdict.CANCELLED] * 2


@pytest.mark.parametrize("moods", [[COMFORT], [PARANOIA], [COMFORT, PARANOIA]])
def test_with_prozac_there_is_no_modifier(moods):
    assert resolve(100, [FRENZY, PROZAC, *moods]).weight == 125


def test_every_aerobics_works():
    assert resolve(100, [AEROBICS] * 3).weight == 85


def test_only_one_laxative_and_one_emetic_work():
    assert resolve(100, [LAXATIVE, LAXATIVE, EMETIC, EMETIC]).weight == 75


@pytest.mark.parametrize("operation", [LIPOSUCTION, STAPLE])
def test_an_operation_is_refused_under_150(operation):
    assert resolve(145, [operation]).effects[0][1:4] == (Verdict.REFUSED, 0, 145)


def test_exactly_150_is_operated_on():
    assert resolve(150, [STAPLE]).weight == 125


def test_an_operation_reads_the_weight_after_smaller_slimmers():
    assert resolve(150, [STAPLE, AEROBICS]).weight == 145


def test_second_operation_is_refused_once_the_first_takes_her_under_150():
    assert resolve(160, [LIPOSUCTION, STAPLE]).weight == 140


def test_both_liposuctions_work_on_a_lady_who_stays_at_150():
    assert resolve(170, [LIPOSUCTION, LIPOSUCTION]).weight == 130


def test_doctors_push_towards_120_and_may_overshoot():
    assert [resolve(weight, [DOCTORS]).weight for weight in (115, 125)] == [135, 105]


def test_doctors_do_nothing_at_120():
    assert resolve(115, [DOCTORS, SALAD]).weight == 120


def test_a_lady_dies_at_50_and_lives_at_55():
    assert [resolve(weight, [AEROBICS]).fate for weight in (55, 60)] == [Fate.WASTED_AWAY, None]


def test_death_is_immediate_and_that_weight_stands():
    assert resolve(55, [LAXATIVE, EMETIC, DOCTORS])[:2] == (45, Fate.WASTED_AWAY)
    assert verdicts(55, [LAXATIVE, EMETIC, DOCTORS])[1:] == [Verdict.TOO_LATE] * 2


def test_the_mint_explodes_her_at_200_and_not_at_195():
    assert [resolve(weight, [MINT]).fate for weight in (200, 195)] == [Fate.EXPLODED, None]


def test_200_is_harmless_without_the_mint():
    assert resolve(200, [FRENZY]).fate is None


def test_the_mint_reads_the_weight_after_doctors():
    assert resolve(215, [MINT, DOCTORS])[:2] == (195, None)
