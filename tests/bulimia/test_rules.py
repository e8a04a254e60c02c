from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from game import IllegalMoveError, MalformedError
from game.bulimia import rules
from game.bulimia.cards import DECK, Card
from game.bulimia.events import Tied
from game.bulimia.moves import Deal, Play, Weigh
from game.bulimia.pile import Fate
from game.bulimia.state import Lady
from game.bulimia.view import view_of

DEAD = None
NOTHING = Card.PROZAC


def table(*weights, turns=6):
    ladies = tuple(Lady(50, Fate.WASTED_AWAY) if w is DEAD else Lady(w) for w in weights)
    return replace(rules.start({"turns": turns}, len(weights)), ladies=ladies)


def dealt(state, seed=0):
    return rules.apply(state, rules.chance(state, Random(seed)))[0]


def first_cards(state, seat):
    hand = iter(state.hands[seat])
    return Play(seat, tuple(next(hand) if lady.alive else None for lady in state.ladies))


def turn(state, *sent):
    """Each of `sent` is (sender, recipient, card). Every other card does nothing."""
    cards = {(sender, to): card for sender, to, card in sent}
    seats = range(state.seats)
    gifts = [
        tuple(cards.get((sender, to), NOTHING) if to in state.living else None for to in seats)
        for sender in seats
    ]
    state = replace(state, hands=tuple(gifts), plays=(None,) * state.seats)
    for seat in state.living:
        state, events = rules.apply(state, Play(seat, gifts[seat]))
    return state, events


def after_quiet_turns(state, count):
    for _ in range(count):
        state, _ = turn(state)
    return state


def refused(rule):
    return pytest.raises(IllegalMoveError, match=rule)


class TestSettingUp:
    @pytest.mark.parametrize("seats", [4, 7])
    def test_five_or_six_play(self, seats):
        with refused("5 or 6 players"):
            rules.start({}, seats)

    def test_a_game_has_six_turns_unless_it_says_three(self):
        assert rules.start({}, 5).turns == 6
        with refused("3 or 6 turns"):
            rules.start({"turns": 4}, 5)

    @pytest.mark.parametrize("options", [{"rounds": 6}, {"turns": "6"}, {"turns": 6.0}])
    def test_unknown_options_and_wrong_types_are_malformed(self, options):
        with pytest.raises(MalformedError):
            rules.start(options, 5)

    def test_a_lady_starts_at_100_plus_five_times_a_die(self):
        draws = (rules.chance(rules.start({}, 6), Random(seed)).weights for seed in range(20))
        assert set(chain(*draws)) == {105, 110, 115, 120, 125, 130}

    @pytest.mark.parametrize("weights", [(105,) * 4, (100,) * 5, (107,) * 5])
    def test_any_other_weigh_in_is_refused(self, weights):
        with refused("starting number"):
            rules.apply(rules.start({}, 5), Weigh(weights))

    def test_the_weigh_in_comes_first_and_once(self):
        with refused("begins with the starting numbers"):
            rules.apply(rules.start({}, 5), Deal(()))
        with refused("drawn only once"):
            rules.apply(table(*[120] * 5), Weigh((120,) * 5))


class TestDealing:
    @pytest.mark.parametrize(("alive", "size"), [(6, 6), (5, 5), (4, 5), (3, 4), (2, 3)])
    def test_hands_shrink_as_ladies_die(self, alive, size):
        state = dealt(table(*[120] * alive, *[DEAD] * (6 - alive)))
        assert [len(hand) for hand in state.hands] == [size] * alive + [0] * (6 - alive)

    def test_all_36_cards_are_shuffled_every_turn(self):
        state = dealt(after_quiet_turns(table(*[120] * 6), 1))
        assert Counter(chain(*state.hands)) == Counter(DECK)

    def test_a_hand_of_the_wrong_size_is_refused(self):
        with refused("dealt 5 cards"):
            rules.apply(table(*[120] * 5), Deal((DECK[:4],) * 5))

    def test_a_deal_cannot_invent_copies(self):
        with refused("no more copies"):
            rules.apply(table(*[120] * 5), Deal((DECK[:5],) * 5))

    def test_there_is_no_new_deal_in_mid_turn(self):
        state = dealt(table(*[120] * 5))
        with refused("dealt again only"):
            rules.apply(state, Deal(state.hands))


class TestPlaying:
    def test_cards_are_dealt_first(self):
        with refused("dealt before"):
            rules.apply(table(*[120] * 5), Play(0, DECK[:5]))

    def test_she_gives_one_card_to_every_living_lady_her_own_included(self):
        state = dealt(table(*[120] * 5))
        with refused("each player in the game"):
            rules.apply(state, Play(0, (None, *state.hands[0][1:])))

    def test_the_dead_get_nothing(self):
        state = dealt(table(120, 120, 120, 120, DEAD))
        with refused("none to those who are out"):
            rules.apply(state, Play(0, state.hands[0]))

    @pytest.mark.parametrize("seat", [4, 5, -1])
    def test_only_the_living_play(self, seat):
        with refused("still in the game"):
            rules.apply(dealt(table(120, 120, 120, 120, DEAD)), Play(seat, ()))

    def test_she_gives_only_what_she_holds(self):
        with refused("own hand"):
            rules.apply(dealt(table(*[120] * 5)), Play(0, (Card.MINT,) * 5))

    def test_she_plays_once_a_turn(self):
        state = dealt(table(*[120] * 5))
        state, _ = rules.apply(state, first_cards(state, 3))
        with refused("once a turn"):
            rules.apply(state, first_cards(state, 3))

    def test_seats_play_in_any_order_and_only_the_last_play_resolves(self):
        state = dealt(table(*[120] * 5))
        for seat in (3, 0, 4, 1):
            state, events = rules.apply(state, first_cards(state, seat))
            assert (events, state.reveals) == ((), ())
        assert len(rules.apply(state, first_cards(state, 2))[0].reveals) == 1

    def test_nobody_sees_incoming_cards_but_weights_are_public(self):
        before = dealt(table(105, 110, 115, 120, 125))
        after, _ = rules.apply(before, first_cards(before, 1))
        assert replace(view_of(after, 0), actors=()) == replace(view_of(before, 0), actors=())
        assert view_of(after, 0).ladies == after.ladies

    def test_with_four_alive_the_card_left_over_is_never_shown(self):
        state = dealt(table(120, 120, 120, 120, DEAD))
        state = replace(state, hands=(*[(NOTHING,) * 4 + (Card.MINT,)] * 4, ()))
        for seat in range(4):
            state, events = rules.apply(state, first_cards(state, seat))
        assert "mint" not in repr((events, view_of(state, 1)))


class TestRevealing:
    def test_a_pile_says_who_sent_what(self):
        state, _ = turn(table(*[120] * 5), (3, 0, Card.SALAD), (1, 0, Card.DOCTORS))
        pile = state.reveals[0].piles[0]
        assert (pile.senders[0], pile.effects[0].card) == (3, Card.SALAD)
        assert (pile.senders[-1], pile.effects[-1].card) == (1, Card.DOCTORS)

    def test_piles_are_resolved_independently(self):
        state, _ = turn(table(*[120] * 5), (0, 1, Card.LAXATIVE), (0, 2, Card.LAXATIVE))
        assert [lady.weight for lady in state.ladies] == [120, 110, 110, 120, 120]

    def test_cards_from_a_lady_who_dies_this_turn_still_count(self):
        state, _ = turn(table(55, 120, 120, 120, 120), (1, 0, Card.EMETIC), (0, 4, Card.BIG_MAC))
        assert (state.ladies[0], state.ladies[4]) == (Lady(40, Fate.WASTED_AWAY), Lady(140))


class TestTheEnd:
    @pytest.mark.parametrize("turns", [3, 6])
    def test_after_the_last_turn_the_nearest_to_120_wins(self, turns):
        state = after_quiet_turns(table(100, 125, 110, 140, 90, turns=turns), turns - 1)
        assert (state.outcome, turn(state)[0].outcome.winners) == (None, (1,))

    def test_the_dead_cannot_win_however_near(self):
        assert after_quiet_turns(table(DEAD, 195, 199, DEAD, DEAD), 6).outcome.winners == (1,)

    def test_115_ties_with_125_and_all_the_living_play_on(self):
        state, events = turn(after_quiet_turns(table(115, 125, 140, 90, DEAD), 5))
        assert (events[-1], dealt(state).actors) == (Tied((0, 1)), (0, 1, 2, 3))

    def test_play_goes_on_for_as_long_as_the_tie(self):
        assert after_quiet_turns(table(115, 125, 140, 90, 90), 9).outcome is None

    def test_any_of_them_may_win_the_tie_break(self):
        state = after_quiet_turns(table(115, 125, 140, 90, 90), 6)
        assert turn(state, (2, 2, Card.DOCTORS))[0].outcome.winners == (2,)

    def test_a_tie_for_second_place_does_not_matter(self):
        assert after_quiet_turns(table(120, 115, 125, 90, 90), 6).outcome.winners == (0,)

    def test_a_sole_survivor_wins_at_once(self):
        state, _ = turn(table(200, 300, DEAD, DEAD, DEAD), (1, 0, Card.MINT))
        assert state.outcome[:2] == ((1,), "sole survivor")

    def test_if_all_die_nobody_wins(self):
        state, _ = turn(table(200, 55, DEAD, DEAD, DEAD), (1, 0, Card.MINT), (0, 1, Card.EMETIC))
        assert state.outcome[:2] == ((), "no survivor")
        assert rules.chance(state, Random(0)) is None
