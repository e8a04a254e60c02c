import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

RECORDS = Path(__file__).parent / "records"
DICE, CARDS = str(RECORDS / "dice-plain.json"), str(RECORDS / "cards-five-seats.json")


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.fixture
def edited(tmp_path):
    def edited(source, keep=None, **changes):
        record = json.loads(Path(source).read_text())
        path = tmp_path / "edited.json"
        path.write_text(json.dumps(record | {"moves": record["moves"][:keep]} | changes))
        return str(path)

    return edited


def test_replay_prints_one_json_line_a_file(run):
    status, out, _ = run("replay", "--json", DICE, CARDS)
    dice, cards = map(json.loads, out.splitlines())
    assert (status, dice["scores"], cards["alive"]) == (
        0,
        [80, 100],
        [True, True, False, True, True],
    )


def test_replay_speaks_to_people_by_default():
    done = subprocess.run(
        [sys.executable, "-m", "game", "replay", DICE], capture_output=True, text=True
    )
    assert done.stdout.splitlines()[::2] == [
        f"{DICE}: won by Player 2 (final round)",
        "  1 Player 2: bites 100, Iron Will 0",
    ]


def test_an_illegal_move_gets_status_2_and_one_line_with_its_number_and_rule(run, edited):
    path = edited(DICE, moves=[["bank"]])
    assert run("replay", path) == (2, "", f"{path}: move 1: a player throws before she banks\n")


def test_one_bad_file_does_not_stop_the_others(run, tmp_path):
    status, out, err = run("replay", "--json", str(tmp_path / "lost"), str(tmp_path), DICE)
    assert (status, len(out.splitlines()), len(err.splitlines())) == (2, 1, 2)


def test_names_stay_text_in_the_terminal(run, edited):
    _, out, _ = run("replay", edited(DICE, players=[{"name": "\x1b[31mA\nB"}, {"name": "\ud83c"}]))
    assert out.splitlines()[1:] == [
        "  0 [31mA B: bites 80, Iron Will 1",
        "  1 ?: bites 100, Iron Will 0",
    ]


def test_dice_advice_gives_an_exact_value_for_two_players(run, edited):
    advice = json.loads(run("advise", "--json", edited(DICE, keep=0))[1])
    assert advice["best"][0] == "roll"
    assert advice["exact"]
    assert advice["value"] == pytest.approx(0.4237, abs=0.001)


def test_card_advice_is_a_legal_play_for_the_seat_asked(run, edited):
    best = json.loads(run("advise", "--json", "--seat", "3", edited(CARDS, keep=2))[1])["best"]
    assert best[:2] == ["play", 3]
    assert sorted(best[2]) == ["chocolate", "doctors", "liposuction", "midnight-snack", "salad"]


def test_card_advice_gives_an_estimate_and_says_that_the_first_is_not_reliable(run, edited):
    advice = json.loads(run("advise", "--json", edited(CARDS, keep=2))[1])
    assert not advice["exact"]
    assert advice["unit"] == "chance"
    assert not advice["reliable"]
    assert 0.2 < advice["value"] < 0.55


@pytest.mark.parametrize(
    ("keep", "seat", "cause"),
    [(None, 0, "is over"), (1, 0, "chance moves next"), (3, 4, "not to act")],
)
def test_advice_is_refused_when_the_seat_has_no_move(run, edited, keep, seat, cause):
    status, _, err = run("advise", "--seat", str(seat), edited(CARDS, keep))
    assert status == 2
    assert cause in err


def test_the_arena_is_seeded_and_its_rates_add_up(run):
    arguments = (
        "arena",
        "gut-buster",
        "easy",
        "normal",
        "--games",
        "40",
        "--option",
        "spicy",
        "--json",
    )
    first = run(*arguments)
    rates = json.loads(first[1])["win_rates"]
    assert first == run(*arguments) != run(*arguments, "--seed", "1")
    assert rates["easy"]["mean"] + rates["normal"]["mean"] == pytest.approx(1)
    assert rates["normal"]["low"] < rates["normal"]["mean"] < rates["normal"]["high"]


@pytest.mark.parametrize(
    "arguments",
    [("genius",), ("easy", "--games", "1"), ("easy", "--option", "turbo"), ("easy",) * 5],
)
def test_the_arena_refuses_bad_arguments_in_one_line(run, arguments):
    status, out, err = run("arena", "gut-buster", *arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_replay_gives_a_line_for_each_game_of_an_export_with_its_index(run, tmp_path):
    dice, cards = (json.loads(Path(name).read_text()) for name in (DICE, CARDS))
    path = tmp_path / "everything.json"
    path.write_text(json.dumps({"format": 1, "games": [dice, dice | {"moves": [["bank"]]}, cards]}))

    status, out, err = run("replay", "--json", str(path))
    lines = list(map(json.loads, out.splitlines()))
    assert [(line["file"], line["index"]) for line in lines] == [(str(path), 0), (str(path), 2)]
    assert lines[0]["scores"] == [80, 100]
    assert (status, err) == (2, f"{path}[1]: move 1: a player throws before she banks\n")
    assert run("replay", str(path))[1].startswith(f"{path}[0]: won by Player 2")


def test_a_single_record_has_no_index_and_an_empty_export_says_so(run, tmp_path):
    assert "index" not in json.loads(run("replay", "--json", DICE)[1])
    (path := tmp_path / "empty.json").write_text('{"format": 1, "games": []}')
    assert run("replay", str(path)) == (0, "", f"{path}: holds no games\n")


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"second-helpings \d+\.\d+\.\d+\n", capsys.readouterr().out)
