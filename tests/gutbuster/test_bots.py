from itertools import islice, product
from random import Random

import pytest

from game.core import arena, data
from game.core.bots import finish
from game.gutbuster import RULES, rules, value_files
from game.gutbuster.bots import BOTS
from game.gutbuster.coach import appraise
from game.gutbuster.moves import Bank, Bust, Roll, Will
from game.gutbuster.review import review
from game.gutbuster.rules import OPTION_NAMES
from game.gutbuster.solver import turn
from game.gutbuster.solver.sides import worth_to_sides
from tests.gutbuster.positions import played, position


@pytest.fixture
def names_read(monkeypatch):
    for cached in (
        value_files.solo,
        value_files._solo,
        value_files._planes,
        turn._solved_turn,
    ):
        cached.cache_clear()
    names, read = set(), data.read
    monkeypatch.setattr(data, "read", lambda name: names.add(name) or read(name))
    return names


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (position(0, 0), Roll(2)),
        (position(0, 0, bites=19), Roll(2)),
        (position(0, 0, bites=20), Bank()),
        (position(0, 0, bites=9, ones=(1, 6)), Bust()),
        (position(0, 0, bites=10, ones=(1, 1)), Will()),
        (position(100, 50, seat=1, finale=0, bites=50), Roll(2)),
        (position(100, 95, seat=1, finale=0, bites=6), Bank()),
        (position(100, 50, seat=1, round=10, bites=50, ambassador=True), Roll(2)),
    ],
)
def test_baseline_follows_its_definition(state, move):
    assert finish(BOTS.think(state, "baseline", Random(0))) == move


def test_rules_of_thumb_finish_every_kind_of_game_without_a_value_file(names_read):
    strategies = ("easy", "normal", "baseline", "normal")
    for seed, switches in enumerate(product((False, True), repeat=len(OPTION_NAMES))):
        options = dict(zip(OPTION_NAMES, switches, strict=True))
        seats = Random(seed).choice((2, 4) if options["team_feast"] else (1, 2, 3, 4))
        assert arena.play_out(RULES, BOTS, options, strategies[-seats:], str(seed)).winners
    assert not names_read


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (1, {"spicy": True}),
        (2, {"ambassador": True, "speed_eater": True}),
        (3, {"big_bite": True, "last_call": True, "spicy": True}),
        (4, {"team_feast": True, "last_call": True}),
    ],
)
def test_expert_coach_and_review_read_just_the_announced_files(seats, options, names_read):
    match = played(*["expert"] * seats, **options)
    finish(appraise(match.steps[0].state))
    finish(review(match))
    assert names_read == set(value_files.value_files_for(rules.start(options, seats)))


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"), [("normal", "easy", 60), ("expert", "easy", 20)]
)
def test_stronger_level_wins(stronger, weaker, games):
    results = arena.play_games(RULES, BOTS, {"big_bite": True}, [stronger, weaker], games, seed=0)
    assert results.win_rates[stronger].low > 0.5


@pytest.mark.parametrize("job", [appraise, worth_to_sides, lambda s: BOTS.think(s, "expert", None)])
def test_value_file_is_unpacked_a_plane_between_pauses(job, names_read, monkeypatch):
    steps, plane = [0], value_files._plane

    def counted(content):
        steps[-1] += 1
        return plane(content)

    monkeypatch.setattr(value_files, "_plane", counted)
    next(islice(job(position(0, 0, 0)), 5, None))  # work that is dropped leaves nothing half done
    steps[:] = [0]
    for _ in job(position(0, 0, 0)):
        steps.append(0)
    assert (max(steps), sum(steps)) == (1, 32)
