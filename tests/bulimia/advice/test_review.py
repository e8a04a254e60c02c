from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game import read_record, replay
from game.bulimia import RULES
from game.bulimia.advice.hint import hint_for
from game.bulimia.advice.review import costliest_hand, turning_point
from game.bulimia.bots import think
from game.bulimia.bots.choices import as_play
from game.bulimia.cards import Card
from game.bulimia.history import telling_card
from game.bulimia.moves import Play
from game.bulimia.pile import resolve
from game.bulimia.state import Pile, leaders
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record
from game.core.seating import HandOver
from tests.bulimia.talk.tables import whole_game


@pytest.fixture(scope="module")
def short_game():
    """Seat 0 takes every hint, and the others play at random. Seat 4 leaves after one turn."""
    rng = Random(3)
    match = Match.replay(RULES, Record("bulimia", {"turns": 3}, tuple(map(Player, "ABCDE")), ()))
    while not (match := match.with_chance(rng)).over:
        view = view_of(match.state, match.state.actors[0])
        if (view.turn, view.seat) == (2, 4):
            match = match.play(HandOver(4, "easy"))
        if view.seat:
            match = match.play(finish(think(view, "random", rng)))
        else:
            match = match.play(as_play(view, finish(hint_for(view)).best))
    return match


def hands_of(match, seat):
    """The hint for each of the seat's hands as it was played, and the play."""
    for before, step in pairwise(match.steps):
        if isinstance(step.move, Play) and step.move.seat == seat:
            hint = finish(hint_for(view_of(before.state, seat)))
            yield hint, tuple(filter(None, step.move.gifts))


def test_a_player_who_took_every_hint_has_no_costly_hand(short_game):
    assert finish(costliest_hand(short_game, 0)) is None


def test_the_costliest_hand_is_the_one_that_the_hint_betters_most(short_game):
    hand = finish(costliest_hand(short_game, 1))
    costs = [hint.cost(played) for hint, played in hands_of(short_game, 1)]
    assert hand.hint.cost(hand.played) == max(costs) > 0


def test_a_stand_ins_hands_are_not_held_against_the_player(short_game):
    (first, played), *later = hands_of(short_game, 4)
    hand = finish(costliest_hand(short_game, 4))
    assert any(hint.cost(it) > first.cost(played) for hint, it in later)
    assert hand is None or hand.hint.view.turn == 1


def test_a_hand_that_the_hint_called_unimportant_is_not_the_costliest_afterwards():
    match = replay(read_record(Path(__file__).with_name("broken-promise.json").read_bytes()))
    hints = [hint for hint, _ in hands_of(match, 5)]
    assert hints[1].reason() is None
    hand = finish(costliest_hand(match, 5))
    assert hand is None or hand.hint.view.turn != 2


def test_from_the_turning_point_on_the_winner_leads_alone():
    for state in (whole_game(seed).state for seed in range(24)):
        leads = [leaders(it.after) == state.outcome.winners for it in state.reveals]
        turn = turning_point(state)
        assert all(leads[turn - 1 :])
        assert turn == 1 or not leads[turn - 2]


@pytest.mark.parametrize(
    ("before", "cards", "telling"),
    [
        (125, "big-mac salad chocolate", "chocolate"),  # her own did more, but a rival's counts
        (125, "big-mac aerobics prozac", "big-mac"),  # no rival's hurt her
        (160, "salad aerobics emetic", "emetic"),  # she ended nearer
        (190, "salad big-mac mint", "mint"),
        (60, "emetic prozac liposuction", "emetic"),  # her own, and fatal
    ],
)
def test_the_card_that_mattered(before, cards, telling):
    """The first card is the player's own."""
    sent = list(map(Card, cards.split()))
    effects = resolve(before, sent).effects
    pile = Pile(0, before, tuple(sent.index(it.card) for it in effects), effects)
    assert effects[telling_card(pile)].card == telling
