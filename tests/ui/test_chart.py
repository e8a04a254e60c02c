from itertools import combinations
from math import dist

import pytest

from game.ui.gutbuster.review.chart import BOTTOM, MARK_RADIUS, TOP, apart


@pytest.mark.parametrize("level", [TOP, BOTTOM])
def test_marks_on_neighbouring_moves_stay_in_the_chart_and_cover_no_other(level):
    marks = apart((across, level) for across in (50, 53, 56, 59, 200))
    assert all(dist(*pair) >= 2 * MARK_RADIUS for pair in combinations(marks, 2))
    assert all(TOP <= down <= BOTTOM for _, down in marks)
    assert (marks[0], marks[-1]) == ((50, level), (200, level))
