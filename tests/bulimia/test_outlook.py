from random import Random

from game.bulimia import rules
from game.bulimia.cards import Card
from game.bulimia.moves import Play
from game.bulimia.outlook import outlook
from game.bulimia.view import view_of
from game.core.bots import finish
from tests.bulimia.bot_positions import gifts, holding, played_until

VIEW = holding("fridge-frenzy emetic mint salad salad", (120, 55, 400, 130, None, 100))


def test_the_same_view_gives_the_same_figures():
    assert finish(outlook(VIEW)) == finish(outlook(VIEW))


def test_it_answers_for_every_living_lady_with_each_card_or_none():
    assert set(finish(outlook(VIEW)).ranges) == {
        (seat, card) for seat in VIEW.living for card in (*VIEW.hand, None)
    }


def test_an_open_choice_lies_between_the_lightest_card_and_the_heaviest():
    aid = finish(outlook(VIEW))
    light, unknown, heavy = (aid.range_for(0, c) for c in (Card.EMETIC, None, Card.FRIDGE_FRENZY))
    assert light.middle < unknown.middle < heavy.middle
    assert unknown.low < unknown.middle < unknown.high


def test_death_is_certain_with_the_mint_at_400_and_impossible_without():
    aid = finish(outlook(VIEW))
    assert [aid.range_for(2, card).death for card in (Card.MINT, None, Card.SALAD)] == [1, 0.2, 0]
    assert aid.range_for(2, Card.MINT).low > 300


def test_wasting_away_ends_the_range_at_50():
    low, _, _, death = finish(outlook(VIEW)).range_for(1, Card.EMETIC)
    assert low == 50
    assert 0.3 < death < 1


def test_about_eight_or_nine_real_weights_in_ten_fall_in_the_range():
    table = ["random", "greedy", "easy", "random", "greedy", "easy"]
    inside = []
    for seed in range(40):
        state = played_until(3, table, seed)
        view = view_of(state, state.actors[0])
        aid, rng = finish(outlook(view)), Random(seed)
        for seat in state.actors:
            play = Play(seat, gifts(view_of(state, seat), table[seat], rng.random()))
            state, _ = rules.apply(state, play)
        for seat in view.living:
            likely = aid.range_for(seat, state.reveals[-1].plays[view.seat][seat])
            inside.append(likely.low <= max(state.ladies[seat].weight, 50) <= likely.high)
    assert 0.78 < sum(inside) / len(inside) < 0.93
