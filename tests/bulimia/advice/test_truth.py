"""A short run of `make calibration`. So few games can catch only a figure that is far out."""

from statistics import fmean

import pytest

from game.bulimia.advice.review import accuracy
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
    graph = measure.by_count(list(measure.standing_samples(weak + strong)))
    assert max(band.gap for band in graph) < 0.1


@pytest.mark.soak
def test_needs_are_met_as_often_as_they_say():
    bands = measure.by_width(printable(measure.need_samples("greedy", 20)))
    assert max(band.gap for band in bands) < 0.08


@pytest.mark.soak
def test_the_experts_plays_are_sound_and_many_random_plays_are_not():
    found = measure.verdicts("greedy", 4, ("expert", "random"))
    sound = {name: fmean(it.better is None for it in found[name]) for name in found}
    scores = {name: accuracy([it.cost.value for it in found[name]]) for name in found}
    assert sound["expert"] >= 0.95 > 0.6 > sound["random"]
    assert scores["expert"] > 90 > 40 > scores["random"]
