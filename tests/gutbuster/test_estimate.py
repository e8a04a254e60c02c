"""The tables that are not solved."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game import read_record
from game.core.bots import finish
from game.core.match import Match
from game.gutbuster import RULES
from game.gutbuster.bots import advise
from game.gutbuster.moves import Bank, Roll
from game.gutbuster.solver import turn, win_chance
from game.gutbuster.solver.between_turns import worth_between_turns
from game.gutbuster.solver.worth import worth
from game.gutbuster.state import Eater
from tests.gutbuster.positions import played, position, sweating
from tools.calibration import measure, positions
from tools.calibration.measure import LIMIT, root_mean_square, trial, trials
from tools.calibration.play_out import estimates, play_out

TABLES = [
    (2, {"spicy": True}),
    (3, {"spicy": True, "big_bite": True}),
    (4, {"spicy": True, "last_call": True}),
    (4, {"spicy": True, "team_feast": True}),
    (3, {"spicy": True, "ambassador": True}),
    (2, {"spicy": True, "team_feast": True}),
]


def value(state):
    return finish(worth(state))


@pytest.mark.parametrize(("seats", "options"), TABLES, ids=str)
def test_bites_and_tokens_help_and_the_sweats_hurt(seats, options):
    state = position(*[30] * seats, tokens=1, bites=12, **options)
    assert value(replace(state, turn=replace(state.turn, bites=20))) > value(state)
    more_tokens = position(*[30] * seats, tokens=(2, 1, 1, 1)[:seats], bites=12, **options)
    assert value(more_tokens) > value(state)
    assert value(sweating(state, 0)) < value(state)
    assert (value(sweating(state, 1)) > value(state)) is not state.unopposed


def test_team_whose_player_has_the_sweats_is_given_the_chance_that_play_bears_out():
    record = read_record((Path(__file__).parent / "sweating-team.json").read_text())
    state = Match.replay(RULES, record).state
    assert state.eaters[0] == Eater(0, 3, sweating=True)
    found = trial(state, Random(0), least_games=12)
    assert found.error < 0.03
    assert found.shown[0] == pytest.approx(0.36, abs=0.04)  # the plain share of 716 play-outs


@pytest.mark.parametrize(("seats", "options"), TABLES[:-1], ids=str)
def test_tokens_count_for_a_player_who_has_the_sweats(seats, options):
    def chance(tokens):
        state = position(*[20] * seats, tokens=(tokens, 1, 1, 1)[:seats], seat=1, **options)
        return worth_between_turns(sweating(state, 0), 0)[0]

    assert all(fewer + 0.015 < more for fewer, more in pairwise(map(chance, range(4))))


@pytest.mark.parametrize("options", [{}, {"last_call": True}], ids=str)
def test_tokens_are_no_defence_for_a_rival_who_will_miss_her_reply(options):
    state = sweating(position(82, 74, tokens=(2, 3), spicy=True, **options), 1)
    assert value(state) > 0.85
    assert trial(state, Random(0)).error < 0.03


def test_long_shot_with_the_sweats_among_four_is_not_written_off():
    state = sweating(position(29, 52, 50, 31, tokens=0, spicy=True, last_call=True), 3)
    assert estimates(state)[3] == pytest.approx(0.10, abs=0.03)  # as experts played it out


def test_last_seat_wins_at_least_as_often_as_she_reaches_the_target():
    options = {"team_feast": True, "speed_eater": True, "spicy": True}
    state = sweating(position(86, 99, 92, 95, tokens=(3, 3, 2, 0), seat=3, **options), 1)
    theirs, hers = estimates(state)
    assert theirs < 1 / 3 < 2 / 3 < hers  # one die, thrown twice, shows no 1 in 25 turns of 36


@pytest.mark.parametrize("table", positions.TABLES)
def test_estimate_agrees_with_a_look_one_turn_ahead(table):
    rng = Random(0)
    states = [positions.draw(*kind, rng) for kind in positions.kinds() * 3 if kind[0] == table]
    changes = [value(state) - worth_between_turns(state, state.turn.seat)[0] for state in states]
    assert 0 < root_mean_square(changes) < 0.025


@pytest.mark.parametrize("table", positions.TABLES)
def test_banking_more_is_never_worth_less_short_of_the_target(table):
    rng = Random(1)
    for state in (positions.draw(*kind, rng) for kind in positions.kinds() * 5 if kind[0] == table):
        seat, target = state.turn.seat, state.options.target
        most = target - state.side_score(seat) if target and not state.finale else 300
        chances = worth_between_turns(state, seat, range(most))
        assert all(0 <= less < more + 0.002 < 1.003 for less, more in pairwise(chances))


@pytest.mark.parametrize("table", positions.TABLES)
def test_bites_about_to_be_banked_are_worth_as_much_as_bites_in_the_bank(table):
    rng = Random(2)
    for state in (positions.draw(*kind, rng) for kind in positions.kinds() if kind[0] == table):
        first, *others = state.eaters
        poorer = replace(state, eaters=(replace(first, score=first.score // 2), *others))
        extra = first.score - first.score // 2
        assert worth_between_turns(poorer, 0, range(extra, extra + 1)) == pytest.approx(
            worth_between_turns(state, 0)
        )


def test_team_that_trails_with_no_turn_left_has_lost():
    state = position(80, 90, 70, 120, seat=1, round=10, team_feast=True, ambassador=True)
    state = sweating(replace(state, options=replace(state.options, spicy=True)), 2)
    assert [worth_between_turns(state, seat)[0] for seat in (0, 1)] == [0, 1]


def test_play_out_less_its_luck_is_the_exact_chance_in_a_solved_game():
    state, rng = position(40, 55, tokens=(2, 1)), Random(0)
    games = [play_out(state, rng) for _ in range(6)]
    assert {game.result for game in games} == {(1, 0), (0, 1)}
    assert [game.steadied()[0] for game in games] == pytest.approx([value(state)] * 6, abs=0.002)


def test_calibration_exposes_an_estimate_that_ignores_a_sweating_players_tokens(monkeypatch):
    chances = win_chance.chances

    def blind(state, seat, extras):
        eaters = tuple(replace(e, tokens=0) if e.sweating else e for e in state.eaters)
        return chances(replace(state, eaters=eaters), seat, extras)

    monkeypatch.setattr(win_chance, "chances", blind)
    monkeypatch.setattr(turn, "_solved_turn", lru_cache(maxsize=4)(turn.SolvedTurn))
    monkeypatch.setattr(measure, "MOST_GAMES", 12)
    assert root_mean_square(found.error for found in trials("teams", "sweats", 4)) > LIMIT


@pytest.mark.parametrize("options", [{}, {"last_call": True}, {"ambassador": True}], ids=str)
def test_chances_of_four_equals_add_up_to_about_one(options):
    state = position(0, 0, 0, 0, **options)
    assert sum(worth_between_turns(state, seat)[0] for seat in range(4)) == pytest.approx(
        1, abs=0.03
    )


def test_last_seat_banks_as_soon_as_she_leads_but_an_earlier_one_builds_a_margin():
    last = position(101, 95, 95, seat=2, finale=0, bites=7, tokens=0)
    assert advise(last) == (Bank(), {"exact": False, "value": 1, "unit": "chance"})
    earlier = position(101, 95, 95, seat=1, finale=1, bites=7, tokens=0)
    assert advise(earlier)[0] == Roll(2)


def test_rival_who_must_sit_out_the_final_round_is_no_threat():
    state = sweating(position(95, 99, bites=6, tokens=(0, 3), spicy=True), 1)
    assert advise(state) == (Bank(), {"exact": False, "value": 1, "unit": "chance"})


def test_team_mates_bites_count():
    def chance(partner):
        return value(position(40, 60, partner, 60, team_feast=True))

    assert chance(20) < chance(80) < chance(140)


def test_solved_turns_are_forgotten():
    played("expert", "expert", "expert")
    cache = turn._solved_turn.cache_info()
    assert cache.misses > cache.currsize == cache.maxsize
