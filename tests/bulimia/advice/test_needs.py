from dataclasses import replace
from random import Random

import pytest

from game.bulimia.advice.needs import CONDITIONS, Condition, needs
from game.bulimia.cards import DECK, Card
from game.bulimia.pile import resolve
from game.bulimia.view import view_of
from game.core.bots import finish
from tests.bulimia.bot_positions import holding, played_until


def test_the_cards_with_a_need_are_those_whose_effect_depends_on_the_pile():
    rng, seen = Random(0), {card: set() for card in Card}
    for _ in range(4000):
        for effect in resolve(160, rng.sample(DECK, 6)).effects:
            seen[effect.card].add((effect.verdict, effect.change))
    assert {card for card in Card if len(seen[card]) > 1} == set(CONDITIONS)


def test_each_conditional_card_has_a_need_on_each_living_seat():
    found = finish(needs(holding("salad mint mint laxative", (120, None, 130, None, 110))))
    assert set(found) == {(seat, card) for seat in (0, 2, 4) for card in ("mint", "laxative")}
    assert finish(needs(holding("salad aerobics big-mac", (120, 130, None, None, None)))) == {}


def test_an_operation_that_would_do_nothing_alone_may_well_work_in_the_pile():
    view = holding("liposuction salad salad aerobics aerobics", (120, 60, 140, 260, 120))
    found = finish(needs(view))
    never, maybe, surely = (found[seat, Card.LIPOSUCTION] for seat in (1, 2, 3))
    assert maybe[:2] == (Condition.AT_LEAST, 150)
    assert never.chance.value < 0.01
    assert 0.3 < maybe.chance.value < 0.9
    assert surely.chance.value == 1


def test_doctors_need_the_side_of_the_target_that_is_likelier():
    found = finish(needs(holding("doctors salad salad aerobics", (90, 170, 120, None, None))))
    assert found[0, Card.DOCTORS][:2] == (Condition.BELOW, 120)
    assert found[1, Card.DOCTORS][:2] == (Condition.ABOVE, 120)


def test_a_player_who_holds_every_copy_knows_that_nobody_else_sends_one():
    found = finish(needs(holding("emetic emetic emetic prozac", (120, 120, 120, None, None))))
    assert {found[seat, Card.EMETIC].chance.value for seat in range(3)} == {1}
    found = finish(needs(holding("comfort paranoia prozac", (120, 120, None, None, None))))
    assert found[1, Card.PROZAC].chance.value == 0


@pytest.mark.parametrize(("turn", "reliable"), [(1, False), (2, True)])
def test_needs_are_reliable_after_one_reveal_whatever_the_order_of_the_hand(turn, reliable):
    view = view_of(played_until(turn, ["greedy"] * 6), 0)
    found = finish(needs(view))
    assert {need.chance.reliable for need in found.values()} == {reliable}
    assert finish(needs(replace(view, hand=view.hand[::-1], actors=(0,)))) == found
