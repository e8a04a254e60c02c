import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import MalformedError, RecordError, read_record, replay
from game.core import limits
from game.saves.rescue import rescue

RECORDS = Path(__file__).parents[1] / "records"
RECORD = {
    "format": 1,
    "game": "gut-buster",
    "players": [{"name": "Zoë 🎲"}],
    "moves": [["roll", 1]],
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)
SAMPLES = [(RECORDS / f"{name}.json").read_text() for name in ("dice-plain", "cards-five-seats")]
quick = settings(max_examples=250, derandomize=True, database=None, deadline=None)


def read(**changes):
    return read_record(json.dumps(RECORD | changes))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding, newline):
    content = f"\n{TEXT}\n".replace("\n", newline).encode(encoding)
    assert read_record(content) == read()


def test_unknown_fields_are_ignored():
    assert read(venue="train", players=[{"name": "Zoë 🎲", "hat": 3}]) == read()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b'{"format": 1,', "not valid JSON.*line 1, column 14"),
        ('{"name": "Zoë"}'.encode("cp1252"), "save it again as UTF-8"),
        (b"[]", "a record must be an object"),
        (b"9" * 5000, "number is too long"),
        (b"[" * 100_000, "nested deeper than the limit of 32"),
        (b"[]" * 1_000_001, "more lists and objects than the limit of 1,000,000"),
        (b" " * (limits.FILE_BYTES + 1), "limit of 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_cause(content, cause):
    with pytest.raises(MalformedError, match=cause):
        read_record(content)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "needs a later release"),
        ({"format": True}, "whole number"),
        ({"options": []}, "must be an object"),
        ({"players": [{}]}, '"name" is missing'),
        ({"players": [{"name": "A", "bot": "genius"}]}, "unknown bot level"),
        ({"players": [{"name": "A" * 201}]}, "limit of 200 characters"),
        ({"players": [{"name": "A"}] * 65}, "limit of 64"),
        ({"moves": [0] * 10_001}, "limit of 10,000"),
        ({"game": "chess"}, 'unknown game "chess"'),
    ],
)
def test_a_bad_field_gets_its_cause(changes, cause):
    with pytest.raises(MalformedError, match=cause):
        replay(read(**changes))


def test_brackets_inside_a_name_are_not_nesting():
    assert read(players=[{"name": '"[' * 50}]).names == ('"[' * 50,)


@pytest.mark.parametrize("text", ["", "]" * 50, "\\", '\\"', '"]\\\\'])
def test_no_text_can_hide_the_nesting_that_follows_it(text):
    with pytest.raises(MalformedError, match="nested deeper"):
        read_record(f"[{json.dumps(text)},{'[' * 40}")


def test_blank_and_duplicate_names_become_distinct():
    names = ["Ada", " ", "ada", "\u200b", "Ada 2"]
    record = read(players=[{"name": name} for name in names])
    assert record.names == ("Ada", "Player 2", "ada 2", "Player 4", "Ada 2 2")


def test_a_name_cannot_steer_a_terminal_or_turn_a_line_round():
    record = read(players=[{"name": "A\x1b[2J\nB\u202eC\ud83c"}])
    assert record.names == ("A [2J B C?",)


values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | st.floats() | st.text(max_size=4)
    | st.sampled_from(["roll", "dice", "play", "deal", "bot", "truce", "plot", "press", "salad"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("line"), inner),
    max_leaves=6,
)  # fmt: skip


def replayed_or_refused_in_one_line(content):
    try:
        return "over" in replay(read_record(content)).summary()
    except RecordError as error:
        return str(error).isprintable()


@quick
@given(st.sampled_from(SAMPLES), st.data())
def test_any_value_anywhere_in_a_record_is_replayed_or_refused(sample, data):
    record = holder = json.loads(sample)
    while True:
        key = data.draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (
            isinstance(holder[key], list | dict) and holder[key] and data.draw(st.integers(0, 3))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(values)
    assert replayed_or_refused_in_one_line(json.dumps(record))


@quick
@given(st.sampled_from(SAMPLES), st.integers(0, 1600), st.integers(0, 9), st.binary(max_size=6))
def test_any_damage_to_the_bytes_is_replayed_or_refused(sample, start, length, junk):
    content = sample.encode()[:start] + junk + sample.encode()[start + length :]
    assert replayed_or_refused_in_one_line(content)
    with suppress(UnicodeDecodeError):
        rescue(content.decode())


@pytest.mark.parametrize("sample", SAMPLES, ids=["dice", "cards"])
def test_rescue_keeps_every_whole_move_of_a_file_cut_short(sample):
    lines = sample.splitlines(keepends=True)  # a header, then a move a line
    rescued = rescue("".join(lines[:11]) + lines[11][:5])
    assert rescued.record.moves == read_record(sample).moves[:10]


def test_rescue_stops_at_the_first_illegal_move():
    moves = [["roll", 1], ["dice", 2], ["will"], ["bank"]]
    assert list(rescue(json.dumps(RECORD | {"moves": moves})).record.moves) == moves[:2]


def test_nothing_is_rescued_without_players():
    assert rescue(TEXT[:30]) is None
