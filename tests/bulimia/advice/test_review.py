import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

import pytest

from game import read_record, replay
from game.bulimia import RULES
from game.bulimia.advice.coach import coach
from game.bulimia.advice.hindsight import try_again
from game.bulimia.advice.review import accuracy, accuracy_of_people, review
from game.bulimia.advice.standings import chances_after
from game.bulimia.advice.turning_point import turning_point
from game.bulimia.bots import think
from game.bulimia.cards import Card
from game.bulimia.moves import Deal, Play
from game.bulimia.pile import resolve
from game.bulimia.state import Lady, State, leaders
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.errors import IllegalMoveError
from game.core.match import Match
from game.core.record import Player, Record
from game.core.seating import HandOver, TakeOver
from game.core.tuples import with_item
from tests.bulimia.bot_positions import DEAD
from tests.bulimia.talk.tables import whole_game

ROOT = Path(__file__).parents[3]


@cache
def short_game():
    """Seat 0 follows the coach, and the others play at random. Seat 4 leaves after one turn."""
    rng = Random(3)
    match = Match.replay(RULES, Record("bulimia", {"turns": 3}, tuple(map(Player, "ABCDE")), ()))
    while not (match := match.with_chance(rng)).over:
        view = view_of(match.state, match.state.actors[0])
        if (view.turn, view.seat) == (2, 4):
            match = match.play(HandOver(4, "easy"))
        if view.seat:
            match = match.play(finish(think(view, "random", rng)))
        else:
            match = match.play(Play(0, finish(coach(view)).best))
    return match


@cache
def stored(name):
    return replay(read_record((ROOT / f"tests/records/cards-{name}.json").read_bytes()))


GAMES = {
    "short": short_game,
    "pacts": lambda: whole_game(0),
    "overtime": lambda: stored("overtime"),
    "sole survivor": lambda: stored("sole-survivor"),
}
NAMES = [it if it == "short" else pytest.param(it, marks=pytest.mark.soak) for it in GAMES]


@cache
def reviewed(name):
    match, progress = GAMES[name](), []
    work = review(match)
    try:
        while True:
            progress.append(next(work))
    except StopIteration as done:
        return match, done.value, progress


@pytest.mark.parametrize("name", NAMES)
def test_the_chances_run_from_the_weigh_in_to_the_result(name):
    match, found, _ = reviewed(name)
    reveals, (winner,) = match.state.reveals, match.state.outcome.winners
    tables = [reveals[0].before, *(reveal.after for reveal in reveals)]
    for ladies, chances in zip(tables[:-1], found.chances[:-1], strict=True):
        assert sum(it.value for it in chances) == pytest.approx(1)
        assert [it.value > 0 for it in chances] == [lady.alive for lady in ladies]
        assert [it.reliable for it in chances] == [not lady.alive for lady in ladies]
    assert found.chances[-1][winner] == (1, True)
    rises = [b[winner].value - a[winner].value for a, b in pairwise(found.chances)]
    point = found.turning_point
    assert (point.seat, rises[point.turn - 1]) == (winner, max(rises))


@pytest.mark.parametrize("name", NAMES)
def test_the_first_chance_less_the_costs_plus_the_luck_is_the_result(name):
    match, found, _ = reviewed(name)
    for seat in range(match.state.seats):
        first, *later = hands = [it for it in found.decisions if it.seat == seat]
        total = first.advice.chance.value + sum(it.luck.value for it in hands)
        total -= sum(it.advice.cost.value for it in later)
        assert total == pytest.approx(float(seat in match.state.outcome.winners))
        assert not first.luck.reliable


def test_progress_rises_to_1_in_small_steps():
    *_, progress = reviewed("short")
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(set(progress)) > 15


def test_following_the_coach_is_flawless_and_random_play_has_a_costliest_hand():
    _, found, _ = reviewed("short")
    assert (found.accuracy[0], found.costliest[0]) == (100, None)
    for seat in (1, 2, 3):
        costs = [it.advice.cost for it in found.decisions if it.seat == seat]
        assert found.costliest[seat].advice.cost == max(costs)
        assert found.accuracy[seat] < 70


def test_a_stand_ins_hands_do_not_count_against_the_person():
    _, found, _ = reviewed("short")
    first, *later = (it for it in found.decisions if it.seat == 4)
    assert (first.bot, first.stand_in) == (None, False)
    assert {(it.bot, it.stand_in) for it in later} == {("easy", True)}
    assert found.accuracy[4] == accuracy([first.advice.cost.value])
    assert found.costliest[4] in (first, None)


def test_a_person_who_takes_over_from_a_bot_is_judged_by_their_own_hands():
    rng, players = Random(1), (*(Player(it, "easy") for it in "ABCD"), Player("E", "easy"))
    match = Match.replay(RULES, Record("bulimia", {"turns": 3}, players, ()))
    while not (match := match.with_chance(rng)).over:
        view = view_of(match.state, match.state.actors[0])
        if (view.turn, view.seat) == (3, 0):
            match = match.play(TakeOver(seat=0, name="Ann", person="ann"))
        best = Play(0, finish(coach(view)).best) if not match.bots[view.seat] else None
        match = match.play(best or finish(think(view, "random", rng)))
    assert finish(accuracy_of_people(match)) == (100, None, None, None, None)


@pytest.mark.soak
def test_records_and_the_review_agree_on_accuracy():
    match, found, _ = reviewed("short")
    assert finish(accuracy_of_people(match)) == found.accuracy


def test_a_hand_is_judged_as_the_coach_would_have_judged_it_at_the_time():
    match, found, _ = reviewed("short")
    decision = found.costliest[2]
    state = next(
        it.state for it in match.steps if it.state.turn == decision.turn and it.state.hands
    )
    cards = {seat: card for seat, card in enumerate(decision.advice.gifts) if card}
    assert finish(coach(view_of(state, 2))).judge(cards) == decision.advice


@pytest.mark.soak
def test_the_better_arrangement_never_breaks_a_pact_that_the_player_kept():
    match, found, _ = reviewed("pacts")
    checked = 0
    for decision in (it for it in found.decisions if it.advice.better):
        play = Play(decision.seat, decision.advice.better.gifts)
        again = try_again(match, decision.turn, play).reveals[-1]
        for real, imagined in zip(
            match.state.reveals[decision.turn - 1].pacts, again.pacts, strict=True
        ):
            if decision.seat in real.parties and decision.seat not in real.breakers:
                assert decision.seat not in imagined.breakers
                checked += 1
    assert checked


def test_hindsight_counts_exactly_the_arrangements_that_the_rules_say_would_have_won():
    match, found, _ = reviewed("short")
    assert any(it.hindsight for it in found.decisions)
    for decision in found.decisions[-5:]:
        seat, winning = decision.seat, set()
        for cards in set(permutations(decision.hand)):
            before = next(it.state for it in reversed(match.steps) if it.state.hands)
            plays = with_item(match.state.reveals[-1].plays, seat, None)
            outcome = RULES.apply(replace(before, plays=plays), Play(seat, cards))[0].outcome
            if outcome and seat in outcome.winners:
                winning.add(cards)
        if decision.hindsight:
            assert decision.hindsight.gifts in winning
            assert decision.hindsight.winning == len(winning)
        else:
            assert not winning or decision.advice.gifts in winning


@pytest.mark.parametrize("name", NAMES)
def test_trying_the_same_cards_again_gives_the_same_turn(name):
    match, found, _ = reviewed(name)
    for it in found.decisions[::4]:
        again = try_again(match, it.turn, Play(it.seat, it.advice.gifts))
        assert again.reveals[-1].piles == match.state.reveals[it.turn - 1].piles
        assert bool(again.outcome) == (it.turn == len(match.state.reveals))


def test_what_could_not_have_been_played_cannot_be_tried_and_no_open_game_is_reviewed():
    match = short_game()
    real = match.state.reveals[0].plays[0]
    for turn, play in [
        (0, Play(0, real)),
        (99, Play(0, real)),
        (1, Play(9, real)),
        (1, Play(0, ("mint",) * 5)),
    ]:
        with pytest.raises(IllegalMoveError):
            try_again(match, turn, play)
    with pytest.raises(IllegalMoveError):
        next(review(match.after(4)))


def test_the_card_at_the_turning_point_is_one_without_which_the_winner_would_not_have_won():
    match, found, _ = reviewed("short")
    point, reveal = found.turning_point, match.state.reveals[-1]
    card = point.card
    assert (point.turn, reveal.plays[card.sender][card.to]) == (reveal.turn, card.card)
    others = [it[card.to] for sender, it in enumerate(reveal.plays) if sender != card.sender]
    without = Lady(*resolve(reveal.before[card.to].weight, others)[:2])
    assert leaders(with_item(reveal.after, card.to, without)) != (point.seat,)


def test_a_game_that_nobody_wins_turns_on_the_greatest_loss():
    start = State(3, 5, (Lady(55), Lady(60), DEAD, DEAD, DEAD))
    hands = (tuple(map(Card, ("emetic", "aerobics", "aerobics"))),) * 2
    state, _ = RULES.apply(start, Deal((*hands, (), (), ())))
    for seat in (0, 1):
        state, _ = RULES.apply(state, Play(seat, (Card.AEROBICS, Card.AEROBICS, None, None, None)))
    before, after = (finish(chances_after(it)) for it in (start, state))
    point = finish(turning_point([start, state], [before, after]))
    assert {it.value for it in after} == {0}
    assert (point.turn, before[point.seat]) == (1, max(before))


@pytest.mark.soak
def test_forgetting_the_anonymous_writers_changes_nothing():
    match, found, _ = reviewed("pacts")
    assert match.anonymised().record != match.record
    assert finish(review(match.anonymised())) == found


@pytest.mark.soak
def test_the_review_is_the_same_under_another_hash_order():
    match, found, _ = reviewed("short")
    script = """if True:
        import sys
        from game import read_record, replay
        from game.bulimia.advice.review import review
        from game.core.bots import finish
        print(finish(review(replay(read_record(sys.stdin.read())))))
    """
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        input=json.dumps(match.record.to_json()),
        text=True,
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "7"},
    )
    assert printed.strip() == str(found)
