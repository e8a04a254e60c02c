"""Small runs of the tools that write fitted files. Each test imports its tool, as those need Numba,
which `make test` does not install."""

import json
from random import Random

import pytest

from game.bulimia.bots import styles, win_chance
from game.bulimia.bots.styles import place_of
from game.bulimia.cards import ORDER, Card
from game.core import data
from game.core.bots import finish
from game.gutbuster import value_files
from game.gutbuster.solver import correction
from game.gutbuster.solver.between_turns import worth_between_turns
from game.gutbuster.solver.worth import worth
from game.gutbuster.state import Options
from tools.calibration.measure import LIMIT, root_mean_square, trials
from tools.calibration.positions import TABLES, draw

pytestmark = pytest.mark.soak


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "gutbuster/data").mkdir(parents=True)
    return tmp_path


def written(name, folder, monkeypatch):
    """Another name for the file just written, so that the game's own code reads it afresh."""
    monkeypatch.setitem(data._supplied, str(folder), (folder / name).read_bytes())
    return str(folder)


def test_solving_a_solo_game_again_gives_the_file_that_ships(folder, monkeypatch):
    from tools.tables.__main__ import write_solo

    options = Options(big_bite=True, speed_eater=True, spicy=True)
    write_solo(options, folder)
    again = value_files._solo(written(value_files.solo_name(options), folder, monkeypatch))
    for found, shipped in zip(again, value_files.solo(options), strict=True):
        assert found == [pytest.approx(row, abs=2e-4) for row in shipped]


def test_solving_a_duel_again_gives_the_file_that_ships(folder, monkeypatch):
    from tools.tables.__main__ import write_duel

    options = Options(last_call=True)
    write_duel(options, folder)
    name = value_files.duel_name(options)
    again = finish(value_files._unpack_duel(written(name, folder, monkeypatch)))
    for found, shipped in zip(again, finish(value_files._unpack_duel(name)), strict=True):
        assert list(found) == pytest.approx(list(shipped), abs=1)


def test_solver_gives_pig_its_published_value():
    from tools.tables.duel import pig

    assert pig() == pytest.approx(0.5306, abs=5e-5)


@pytest.fixture
def shipped_estimates():
    from tools.calibration.refit import play_by

    shipped = correction.NETWORKS
    yield shipped
    play_by(shipped)


def test_short_fit_of_the_dice_estimates_improves_on_the_first_guess(tmp_path, shipped_estimates):
    from tools.calibration.refit import NO_CORRECTION, play_by, refit

    refit(tmp_path / "fitted.json", TABLES, games=(2, 2), passes=10)
    learned = json.loads((tmp_path / "fitted.json").read_bytes())
    assert shape(learned) == shape(shipped_estimates)
    rng = Random(0)
    states = [draw(table, "near the end", rng) for table in ("4 players", "teams") * 40]

    def change_on_a_closer_look(networks):
        play_by(networks)
        return root_mean_square(
            finish(worth(state)) - worth_between_turns(state, state.turn.seat)[0]
            for state in states
        )

    assert change_on_a_closer_look(learned) < 0.75 * change_on_a_closer_look(NO_CORRECTION)


@pytest.mark.parametrize("table", TABLES)
def test_estimates_with_the_sweats_agree_with_play_outs(table):
    assert root_mean_square(found.error for found in trials(table, "sweats", 3)) <= LIMIT


def shape(numbers):
    if isinstance(numbers, dict):
        return {key: shape(value) for key, value in numbers.items()}
    return [shape(item) for item in numbers] if isinstance(numbers, list) else type(numbers)


def test_short_tuning_of_the_card_expert_learns_the_obvious(tmp_path):
    from tools.tune_cards.__main__ import tune

    tune(tmp_path / "fitted.json", round_count=2, hands=600)
    learned = json.loads((tmp_path / "fitted.json").read_bytes())
    assert shape(learned) == shape(data.read_json(styles.FITTED_FILE))
    light, ideal, heavy = (place_of(weight) - 1 for weight in (90, 120, 170))
    for (own_factor, _, _), *_ in learned["values"].values():
        assert own_factor[ideal] > own_factor[heavy]
    for_herself = learned["preferences"]["shrewd"][True][True]
    assert for_herself[ORDER[Card.BIG_MAC]][light] > for_herself[ORDER[Card.EMETIC]][light]
    assert for_herself[ORDER[Card.BIG_MAC]][heavy] < for_herself[ORDER[Card.EMETIC]][heavy]


def test_short_fit_of_the_card_chances_learns_that_worth_wins(tmp_path):
    from tools.card_calibration.refit import refit, training_game

    refit(tmp_path / "fitted.json", [training_game(number) for number in range(40)])
    learned = json.loads((tmp_path / "fitted.json").read_bytes())
    assert shape(learned) == shape(win_chance.CURVES)
    assert learned["0 now"][0] > 0
