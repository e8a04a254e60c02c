"""A short run of `make calibration`. So few games can catch only a figure that is far out."""

from statistics import fmean

import pytest

from tools.card_calibration import measure
from tools.card_calibration.measure import UNRELIABLE, Sample


def printable(samples):
    return [it for it in samples if it.stage != UNRELIABLE]


def test_the_check_fails_a_figure_that_is_ten_points_out_and_passes_a_true_one():
    def band(said):
        return measure.band([Sample(game, "late", said, game % 4 == 0) for game in range(1000)])

    assert band(0.35).fails
    assert not band(0.26).fails
    assert band(0.25).noise == pytest.approx((0.25 * 0.75 / 1000) ** 0.5)


@pytest.mark.soak
def test_chances_to_win_come_true_among_weak_rivals_and_among_rivals_never_fitted_to():
    weak, strong = (list(measure.coached_games(it, 10)) for it in ("greedy", "climber"))
    among_weak, among_strong = (printable(measure.chance_samples(it)) for it in (weak, strong))
    assert measure.band(among_weak).said > measure.band(among_strong).said + 0.1
    assert measure.band(among_weak + among_strong).gap < 0.12
    lowest, *_, highest = measure.by_count(among_weak + among_strong)
    assert highest.happened > lowest.happened + 0.2


@pytest.mark.soak
def test_the_experts_plays_cost_nothing_and_many_random_plays_do():
    found = measure.costs("greedy", 4, ("expert", "random"))
    sound = {name: fmean(not cost for cost in costs) for name, costs in found.items()}
    assert sound["expert"] >= 0.95 > 0.6 > sound["random"]
