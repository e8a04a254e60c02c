from collections import Counter
from random import Random

import pytest

from game import replay
from game.catalog import record_from_json
from game.core.bots import finish
from game.core.errors import RecordError
from game.core.record import Player, Record
from game.gutbuster import habits, race, seeded, seeds
from game.gutbuster.bots import think
from game.gutbuster.moves import Dice
from game.gutbuster.solo import Rival, Solo, solo_of, with_solo

# These are part of the format. If this test fails, the code is wrong.
VECTORS = {
    ("daily-2026-12-25", 1, 1): (1, 2, 4, 4),
    ("daily-2026-12-25", 1, 2): (1, 4, 4, 1),
    ("daily-2026-12-25", 10, 1): (1, 3, 1, 6),
    ("daily-2027-01-01", 1, 1): (5, 1, 3, 6),
    ("00c0ffee00c0ffee", 7, 12): (1, 3, 4, 5),
}


def record(seed="s", **fields):
    options = fields.pop("options", seeds.DAILY_OPTIONS)
    return with_solo(Record("gut-buster", options, (Player("Ada"),)), seed=seed, **fields)


def played(start, choose, chance=0):
    match, rng = replay(start), Random(chance)
    while not match.over:
        match = seeded.with_chance(match.play(choose(match.state, rng)), rng)
    return match


def throws(match):
    before = (step.state.turn for step in match.steps)
    return {
        (turn.round, turn.throws): step.move.faces
        for turn, step in zip(before, match.steps[1:], strict=False)
        if isinstance(step.move, Dice)
    }


@pytest.mark.parametrize(("where", "faces"), VECTORS.items())
def test_a_seed_gives_the_same_dice_in_every_release(where, faces):
    assert seeds.faces(*where, 4) == faces


def test_the_dice_are_fair():
    faces = (seeds.faces(str(seed), 1, throw, 4) for seed in range(500) for throw in (1, 2, 3))
    counts = Counter(face for throw in faces for face in throw)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("seed", "abcde")
def test_no_choice_shifts_a_die(seed):
    one, other = (
        throws(played(record(seed), it, n)) for n, it in enumerate((habits.easy, habits.normal))
    )
    assert len(one.keys() & other.keys()) >= 10
    for place in one.keys() & other.keys():
        assert one[place] == other[place][: len(one[place])]


# Medals rest on these: each bot's score after each round. If this test fails, the code is wrong.
RUNS = {
    "2026-03-09": [
        [0, 47, 53, 63, 67, 73, 82, 82, 87, 91],
        [0, 33, 65, 93, 93, 127, 159, 159, 184, 216],
        [0, 48, 48, 96, 96, 194, 248, 248, 281, 281],
    ],
    "2027-01-01": [
        [14, 23, 41, 50, 53, 53, 63, 103, 103, 120],
        [0, 31, 31, 31, 31, 31, 68, 68, 68, 99],
        [0, 0, 0, 0, 0, 0, 142, 142, 181, 218],
    ],
}


@pytest.mark.parametrize(("day", "runs"), RUNS.items())
def test_a_bots_run_is_the_same_in_every_release(day, runs):
    bots = finish(race.run_bots(day))
    assert [it.name for it in bots] == ["easy", "normal", "expert"]
    assert [[eater.score for eater in it.rounds[1:]] for it in bots] == runs


def test_a_month_of_runs_is_the_same_in_every_release():
    month = [finish(race.run_bots(f"2027-12-{day:02}")) for day in range(1, 32)]
    assert [sum(it.score for it in bot) for bot in zip(*month, strict=True)] == [2563, 4827, 6113]


def test_the_experts_run_is_its_game_on_those_dice():
    expert = played(record("daily-2027-02-03"), lambda it, rng: finish(think(it, "expert", rng)))
    assert finish(race.run_bots("2027-02-03"))[-1].score == expert.state.eater.score


@pytest.mark.parametrize(
    ("score", "medal"),
    [(69, "NONE"), (70, "BRONZE"), (149, "BRONZE"), (150, "SILVER"), (160, "GOLD"), (999, "GOLD")],
)
def test_a_medal_counts_the_bots_that_were_beaten_or_matched_in_any_order(score, medal):
    assert race.medal_for(score, (70, 160, 150)) is race.Medal[medal]


@pytest.mark.parametrize("spicy", [False, True])
@pytest.mark.parametrize("seed", "abcdef")
def test_her_choices_are_enough_to_rebuild_her_game(seed, spicy):
    options = {**seeds.DAILY_OPTIONS, "spicy": spicy}
    hers = played(record(seed, options=options), habits.normal)
    rebuilt = seeded.rival_game(
        record(seed, options=options, rival=Rival("Bo", seeded.choices_of(hers)))
    )
    assert rebuilt.record.moves == hers.record.moves
    scores = [eater.score for eater in race.by_round([it.state for it in rebuilt.steps])]
    assert (len(scores), scores[0], scores[-1]) == (11, 0, hers.state.eaters[0].score)
    assert scores == sorted(scores)


@pytest.mark.parametrize("choices", ["", "b", "2", "?", "9" * 50])
def test_a_rival_must_have_played_a_whole_game(choices):
    with pytest.raises(RecordError):
        seeded.played(record(), Rival("Bo", choices))
    assert seeded.rival_game(record(rival=Rival("Bo", choices))) is None


@pytest.mark.parametrize("par", [None, 0, 187])
def test_the_optional_fields_are_kept(par):
    full = record(par=par, practice=True, rival=Rival("Bo", "2b", coached=True))
    solo = Solo("s", par, True, Rival("Bo", "2b", True))
    assert solo_of(record_from_json(full.to_json())) == solo
    assert record_from_json(full.to_json()) == full


@pytest.mark.parametrize("name", ["seed", "par", "practice", "rival"])
@pytest.mark.parametrize("value", [-1.5, [1], {"name": 3}, None])
def test_another_programs_field_of_the_same_name_is_ignored(name, value):
    plain = record("" if name == "seed" else "s")
    assert record_from_json({**plain.to_json(), name: value}) == plain
