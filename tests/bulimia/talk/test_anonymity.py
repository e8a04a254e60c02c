"""What a finished record keeps of its anonymous lines."""

from dataclasses import replace
from itertools import permutations

import pytest

from game import IllegalMoveError, MalformedError, replay
from game.bulimia.anonymity import forget_writers, includes
from game.bulimia.live import carry_over, unpublished_letter
from game.bulimia.moves import Deal
from game.bulimia.stock_lines import common_lines, suggestions
from game.bulimia.view import view_of
from tests.bulimia.talk.tables import FIRST_TURN, WEIGHTS, dealt, game, revealed, whole_game

HELLO = {"line": "hello.1"}
DEAL, *PLAYS = FIRST_TURN


def test_neither_a_field_nor_the_order_of_the_moves_tells_the_writer():
    def written_by(first, second):
        lines = {first: [("leak", first, "Zzz")], second: [("leak", second, HELLO)]}
        moves = (move for play in PLAYS for move in (*lines.get(play[1], ()), play))
        return forget_writers(dealt(*moves).record.moves)

    one, *others = (written_by(*seats) for seats in permutations(range(5), 2))
    assert all(moves == one for moves in others)
    assert one[2:4] == (["leak", None, "Zzz"], ["leak", None, HELLO])


def test_the_order_of_the_hands_goes_with_the_writer_of_a_stock_line():
    turned = ("deal", *(hand[::-1] for hand in DEAL[1:]))
    one, other = (game(("weigh", *WEIGHTS), it, ("leak", 0, HELLO)) for it in (DEAL, turned))
    assert suggestions(view_of(one.state, 0)) != suggestions(view_of(other.state, 0))
    assert forget_writers(one.record.moves) == forget_writers(other.record.moves)


def test_any_player_but_its_subject_could_have_been_offered_any_stock_line():
    deals = (it.state for it in whole_game(3).steps if isinstance(it.move, Deal))
    for state in (it for it in deals if len(it.living) > 3):
        lines = common_lines(view_of(state, state.living[0]))
        for view in (view_of(state, seat) for seat in state.living):
            orders = sorted(set(permutations(view.hand[:5])))
            hands = (order + view.hand[5:] for order in orders)
            offered = {line for hand in hands for line in suggestions(replace(view, hand=hand))}
            assert offered == {line for line in lines if line.about != view.seat}


@pytest.mark.parametrize("seed", range(8))
def test_forgetting_changes_nothing_that_is_shown_or_carried_into_a_rematch(seed):
    named = whole_game(seed)
    forgotten = named.anonymised()
    assert {move[1] for move in forgotten.record.moves if move[0] == "leak"} == {None}
    assert (forgotten.state, forgotten.events) == (named.state, named.events)
    rematch = replace(named.record, moves=())
    assert carry_over(forgotten, rematch) == carry_over(named, rematch) != rematch
    assert replay(forgotten.record) == forgotten == forgotten.anonymised()
    moves = named.record.moves
    assert all(includes(forgotten.record.moves, moves[:n]) for n in range(1, len(moves) + 1))


def test_a_game_keeps_its_writers_until_it_ends():
    match = revealed(("leak", 2, "Psst"))
    assert match.anonymised() is match


@pytest.mark.parametrize(
    "moves", [[("leak", 0, "Other")], [("leak", 0, "Psst"), ("leak", 1, "Psst")], [PLAYS[1]]]
)
def test_a_game_that_went_another_way_is_not_included(moves):
    whole = revealed(("leak", None, "Psst")).record.moves
    assert not includes(whole, dealt(*moves).record.moves)


def test_lines_with_no_writer_keep_to_the_rules():
    with pytest.raises(IllegalMoveError, match="one letter a turn"):
        dealt(("press", 0, "Hm"), *[("leak", None, "Psst")] * 5)
    with pytest.raises(IllegalMoveError, match="after the deal"):
        dealt(*PLAYS, ("leak", None, "Psst"))
    with pytest.raises(MalformedError, match="a seat"):
        dealt(("press", None, "Hm"))


def test_a_forgotten_game_that_was_cut_short_offers_no_line_too_many():
    match = dealt(*[("leak", None, "Psst")] * 4, ("press", 0, "Hm"))
    assert view_of(match.state, 1).letter.words == "Psst"
    assert view_of(match.without(unpublished_letter(match, 1)).state, 1).letter is None
