from dataclasses import replace

import pytest

from game.bulimia.bots.beliefs import MEMORY, PRIOR, infer, table_style
from game.bulimia.bots.styles import STYLES
from game.bulimia.view import view_of
from game.core.bots import finish
from tests.bulimia.bot_positions import played_until

TABLE = ["random", "random", "greedy", "easy", "expert", "greedy"]


@pytest.fixture(scope="module")
def views():
    return [view_of(played_until(5, TABLE, seed), 0) for seed in range(8)]


def test_before_any_reveal_every_rival_looks_alike():
    beliefs = finish(infer(view_of(played_until(1, TABLE), 2)))
    assert beliefs == dict.fromkeys([0, 1, 3, 4, 5], PRIOR)


@pytest.mark.parametrize(
    ("seat", "styles"),
    [(1, ["random"]), (2, ["greedy"]), (3, ["casual"]), (4, ["shrewd", "thinking"])],
)
def test_after_four_turns_her_true_kind_outweighs_the_others(views, seat, styles):
    beliefs = [finish(infer(view))[seat] for view in views if seat in view.living]
    assert (
        sum(belief[STYLES[style]] for belief in beliefs for style in styles) / len(beliefs) > 1 / 2
    )


def test_rivals_who_lean_one_way_make_that_style_likelier_for_the_table():
    greedy = STYLES["greedy"]
    leaning = {style: 0.4 if style is greedy else 0.15 for style in PRIOR}
    beliefs = {1: leaning, 2: leaning, 3: leaning, 4: PRIOR}
    assert table_style(beliefs)[greedy] > leaning[greedy]


def test_a_long_tie_break_takes_no_more_work(views):
    endless = replace(views[0], reveals=views[0].reveals * 50)
    assert sum(1 for _ in infer(endless)) == MEMORY
