from game.gutbuster.scoring import bites, is_spicy


def test_dice_score_their_pips():
    assert bites((2, 2, 4), big_bite=False) == 8


def test_big_bite_pair_scores_one_more_of_that_die():
    assert bites((2, 2, 4), big_bite=True) == 10


def test_big_bite_three_of_a_kind_scores_two_more():
    assert bites((5, 5, 5), big_bite=True) == 25


def test_big_bite_four_of_a_kind_scores_three_more():
    assert bites((3, 3, 3, 3), big_bite=True) == 21


def test_big_bite_counts_both_of_two_pairs():
    assert bites((2, 2, 6, 6), big_bite=True) == 24


def test_cancelled_ones_earn_nothing_even_as_a_pair():
    assert bites((1, 1, 4), big_bite=True) == 4


def test_two_or_more_sixes_are_spicy():
    assert [is_spicy((6,) * sixes + (2,)) for sixes in range(4)] == [False, False, True, True]
