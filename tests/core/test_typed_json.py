import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Literal, NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bulimia.cards import Card
from game.catalog import live_rules_of
from game.core.errors import MalformedError
from game.core.typed_json import from_json, to_json
from game.play.live_match import LiveMatch
from game.play.seat import Update
from game.saves.drafts import StoredDraft
from game.saves.storage import NOTES_KEY
from game.saves.stored import load
from game.ui.bulimia.hand.draft import Draft
from game.ui.gutbuster.notes import Mistake, Notes
from tests.phone.phone import Phone, Storage
from tests.phone.playing import card_table, dice_table, play_to_the_end

STORED_BY_1_1 = Path(__file__).parents[1] / "frozen/1.1.0/storage.json"


class Colour(StrEnum):
    RED = "red"


class Point(NamedTuple):
    x: int
    y: int = 0


@dataclass(frozen=True)
class Shape:
    name: str
    points: tuple[Point, ...] = ()
    pair: tuple[int, bool] = (0, False)
    fill: Colour | Point | None = None
    centre: Point | None = None
    side: Literal["left", "right"] = "left"
    counts: Mapping[str, int] | None = None


SHAPE = Shape(
    "kite", (Point(1, 2), Point(3, 4)), (5, True), Colour.RED, Point(6), "right", {"a": 1}
)
WORDS = st.sampled_from([*Shape.__annotations__, "x", "y", "red", "left"])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


def carry(kind, value, base=None):
    return from_json(kind, json.loads(json.dumps(to_json(kind, value, base))), base)


def test_fields_go_by_name_and_no_class_is_named():
    assert to_json(Shape, SHAPE) == {
        "name": "kite",
        "points": [{"x": 1, "y": 2}, {"x": 3, "y": 4}],
        "pair": [5, True],
        "fill": [0, "red"],
        "centre": {"x": 6, "y": 0},
        "side": "right",
        "counts": {"a": 1},
    }
    assert carry(Shape, SHAPE) == SHAPE


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_ignored():
    assert from_json(Shape, {"name": "dot", "later": 1}) == Shape("dot")


@pytest.mark.parametrize(
    ("changes", "delta"),
    [
        ({}, {}),
        ({"name": "box"}, {"name": "box"}),
        ({"points": (*SHAPE.points, Point(7))}, {"points": [2, {"x": 7, "y": 0}]}),
        ({"points": (Point(1, 2), Point(3, 9))}, {"points": [1, {"y": 9}]}),
        ({"points": ()}, {"points": [0]}),
        ({"centre": Point(6, 1)}, {"centre": {"y": 1}}),
        ({"centre": None}, {"centre": None}),
        ({"fill": Point(1)}, {"fill": [1, {"x": 1, "y": 0}]}),
    ],
)
def test_against_a_base_only_the_difference_is_written(changes, delta):
    changed = replace(SHAPE, **changes)
    assert to_json(Shape, changed, SHAPE) == delta
    assert (carry(Shape, changed, SHAPE), carry(Shape, SHAPE, changed)) == (changed, SHAPE)


@pytest.mark.parametrize(
    "fields",
    [
        *({"name": it} for it in (None, 1, ["kite"])),
        *({"points": it} for it in (None, {}, [[1, 2]], [{}], [{"x": True}], [{"x": 1.5}])),
        *({"pair": it} for it in ([1], [1, True, 2], [1, 1], "ab")),
        *({"fill": it} for it in ("red", [2, "red"], [-1, {"x": 1}], [0, "blue"], [0, []], [0])),
        *({"side": it} for it in ("up", None, ["left"])),
        *({"counts": it} for it in ([], {"a": "1"})),
    ],
)
def test_anything_but_the_kind_asked_for_is_refused(fields):
    with pytest.raises(MalformedError):
        from_json(Shape, {"name": "kite"} | fields)


@pytest.mark.parametrize("points", [[], [3], [-1], [True], ["1"], [2, {"y": 1}]])
def test_a_difference_that_does_not_fit_its_base_is_refused(points):
    with pytest.raises(MalformedError):
        from_json(Shape, {"points": points}, SHAPE)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.dictionaries(WORDS, ANY_JSON, max_size=2), st.sampled_from([None, SHAPE]))
def test_any_json_is_refused_or_gives_a_value_that_can_be_written_again(fields, base):
    shape = SHAPE
    with suppress(MalformedError):
        shape = from_json(Shape, {"name": "kite"} | fields, base)
    assert carry(Shape, shape) == shape


@pytest.fixture
def carried(monkeypatch):
    """Sends each seat its updates as differences in JSON text. Counts the events by kind."""
    connect, counts = LiveMatch.connect, Counter()

    def connect_through_json(live, seat, listener):
        kind, last = Update[*live_rules_of(live.match.record.game).types], None

        def hear(update):
            nonlocal last
            last = carry(kind, update, last)
            assert last == update
            counts.update(type(it).__name__ for events in last.events[-1:] for it in events)
            listener(last)

        return connect(live, seat, hear)

    monkeypatch.setattr(LiveMatch, "connect", connect_through_json)
    return counts


def test_dice_are_played_to_the_end_through_json(carried):
    phone = dice_table(("human", "human", "easy"), ["spicy"])
    phone.tap("roll").wait().tap("show_menu", "leave_seat", "hand_over 1")
    assert play_to_the_end(phone).scene == "diceresult"
    assert carried.keys() >= {"Threw", "Banked", "Busted", "SeatChanged"}


def test_cards_are_played_to_the_end_through_json(carried):
    phone = card_table(("human", "human", "easy", "easy", "normal"), short=True)
    assert play_to_the_end(phone, chatty=True).scene == "cardresult"
    assert "Reveal" in carried


def test_a_draft_and_notes_that_release_1_1_stored_under_class_names_still_open():
    phone = Phone(storage=Storage(json.loads(STORED_BY_1_1.read_bytes())))
    storage = phone.app.storage
    hand = (Card.CHOCOLATE, Card.CHOCOLATE, Card.BIG_MAC, Card.LAXATIVE, Card.DOCTORS)
    assert from_json(Draft, StoredDraft(storage, phone.record.id, 0).value) == Draft(
        4, hand, (0, 1, 3, 4, 5), (), 0, "“Ça va?” <b>"
    )
    assert "“Ça va?” <b>" in phone.wait().tap("show_hand", "show_talk", "write_letter").text
    assert load(storage, NOTES_KEY + "d350ea7daccf0635", Notes) == Notes(
        (104,), (Mistake(6, 977), Mistake(16, 211), Mistake(3, 178))
    )
