"""The value files and the turn solver, held to published values and to the rules themselves."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.core.bots import finish
from game.gutbuster import rules
from game.gutbuster.bots import advise
from game.gutbuster.moves import Roll
from game.gutbuster.solver import throwing
from game.gutbuster.solver.sides import worth_to_sides
from game.gutbuster.solver.worth import worth_of_moves
from tests.gutbuster.positions import position, sweating, throws

DUELS = [{"big_bite": big, "last_call": call} for big, call in product((False, True), repeat=2)]
SOLOS = [
    {"big_bite": big, "speed_eater": speed, "spicy": spicy}
    for big, speed, spicy in product((False, True), repeat=3)
]


def value(state):
    return advise(state)[1]["value"]


@pytest.mark.parametrize(
    ("big_bite", "last_call", "chance"),
    [(False, False, 0.4237), (True, False, 0.4199), (False, True, 0.5219), (True, True, 0.5237)],
)
def test_first_seat_has_the_known_chance(big_bite, last_call, chance):
    assert value(position(0, 0, big_bite=big_bite, last_call=last_call)) == pytest.approx(
        chance, abs=1e-4
    )


@pytest.mark.parametrize(
    ("big_bite", "tokens", "score"),
    [(False, 3, 147.178), (True, 3, 182.703), (False, 0, 81.418), (True, 0, 100.781)],
)
def test_ambassador_has_the_known_average(big_bite, tokens, score):
    state = position(0, tokens=tokens, ambassador=True, big_bite=big_bite)
    assert value(state) == pytest.approx(score, abs=0.0005)


def test_one_die_with_no_tokens_and_no_final_round_is_pig():
    one, weights = 2**30, throwing.weights(1, False, False)
    wins = [[one // 2] * 100 for _ in range(100)]

    def turn(score, rival):
        banking = [one] * 6 + [one - chance for chance in wins[rival][score:][::-1]]
        busts = [(weights[1, False], banking[-1:] * len(banking))]
        return throwing.worth_of_throwing(1, banking, weights[0, False], busts)[-1]

    for high in range(99, -1, -1):
        for low in range(high, -1, -1):
            wins[high][low] = guess = wins[high][min(low + 1, 99)]
            guess += 1 << 20  # anything else, to enter the loop
            while abs(wins[high][low] - guess) > one * 1e-4:
                guess = wins[high][low]
                wins[low][high] = turn(low, high)
                wins[high][low] = turn(high, low)
    assert wins[0][0] / one == pytest.approx(0.5306, abs=1e-4)


def assert_bellman(state, tolerance):
    """Each move is worth what follows it by the rules, with the next turn solved afresh."""
    side = state.sides.index(state.side_of(state.turn.seat))
    for move, claimed in finish(worth_of_moves(state)).items():
        after = rules.apply(state, move)[0]
        outcomes = throws(after) if isinstance(move, Roll) else [(after, 1)]
        found = sum(chance * finish(worth_to_sides(end))[side] for end, chance in outcomes)
        assert claimed == pytest.approx(found, abs=tolerance), (state, move)


@pytest.mark.parametrize("options", DUELS, ids=str)
def test_duel_file_obeys_the_bellman_equation(options):
    rng = Random(str(options))
    for bites in (0, 4, 9, 17, 31, 45, 90):
        scores, tokens = rng.sample(range(100), 2), (rng.randrange(4), rng.randrange(4))
        turn = {"seat": rng.randrange(2), "bites": bites, "dice": rng.randint(1, 4)}
        assert_bellman(position(*scores, tokens=tokens, **turn, **options), 0.0003)


@pytest.mark.parametrize(
    "state",
    [
        position(99, 99, bites=260, dice=4, big_bite=True),
        position(0, 99, bites=5000, dice=3),
        position(420, 12, seat=1, finale=0, bites=150, dice=3, big_bite=True),
        position(104, 90, seat=1, finale=0, bites=14, tokens=0),
        position(30, 131, finale=0, ones=(1, 1, 6), bites=70, last_call=True),
    ],
)
def test_duel_stays_exact_far_beyond_the_target(state):
    assert_bellman(state, 0.0003)


@pytest.mark.parametrize("options", SOLOS, ids=str)
def test_ambassador_file_obeys_the_bellman_equation(options):
    rng = Random(str(options))
    assert_bellman(position(40, tokens=1, round=9, ambassador=True, **options), 0.001)
    turn = {"round": rng.randint(1, 10), "dice": rng.randint(2, 3), "bites": rng.choice([20, 900])}
    state = position(7, ambassador=True, **turn, **options)
    assert_bellman(sweating(state, 0) if options["spicy"] and options["big_bite"] else state, 0.001)


@pytest.mark.parametrize("options", SOLOS, ids=str)
def test_solo_race_obeys_the_bellman_equation(options):
    rng = Random(str(options))
    assert_bellman(position(rng.randrange(100), tokens=rng.randrange(4), **options), 0.001)


def test_speed_eater_between_her_first_two_throws_obeys_the_bellman_equation():
    state = position(0, bites=12, ambassador=True, speed_eater=True, spicy=True, tokens=1)
    assert_bellman(replace(state, turn=replace(state.turn, throws=1)), 0.001)


def test_two_ambassadors_in_one_team_add_up():
    state = position(20, 30, tokens=(1, 2), round=4, bites=9, ambassador=True, team_feast=True)
    first = position(20, tokens=1, round=4, bites=9, ambassador=True)
    second = position(30, tokens=2, round=4, ambassador=True)
    assert value(state) == pytest.approx(value(first) + value(second), abs=0.001)


def test_rounds_left_count_the_one_under_way():
    assert value(position(95, round=7, bites=5)) == 1
    assert value(position(98, round=7, tokens=0)) == pytest.approx(6 / 5, abs=1e-4)


@pytest.mark.parametrize(
    ("seats", "options", "exact"),
    [
        (1, {"spicy": True, "speed_eater": True, "ambassador": True}, True),
        (1, {}, True),
        (2, {"big_bite": True, "last_call": True}, True),
        (2, {"team_feast": True, "ambassador": True}, True),
        (2, {"team_feast": True}, False),
        (2, {"spicy": True}, False),
        (2, {"speed_eater": True}, False),
        (2, {"ambassador": True}, False),
        (3, {}, False),
        (4, {"team_feast": True}, False),
    ],
)
def test_advice_says_whether_it_is_exact(seats, options, exact):
    assert advise(rules.start(options, seats))[1]["exact"] is exact
