import json
from collections import Counter

import pytest

from game.bulimia.moves import Move
from game.catalog import live_rules_of
from game.core.errors import MalformedError
from game.core.seating import HandOver
from game.play.live_match import LiveMatch
from game.play.seat import Request, Update
from game.play.wire import from_json, to_json
from tests.phone.playing import card_table, dice_table, play_to_the_end


@pytest.fixture
def carried(monkeypatch):
    """Puts JSON text between every seat and its match. Counts what crosses, by kind."""
    connect, counts = LiveMatch.connect, Counter()

    def carry(kind, value):
        counts[type(value).__name__] += 1
        arrived = from_json(kind, json.loads(json.dumps(to_json(value))))
        assert arrived == value
        return arrived

    def connect_through_json(live, seat, listener):
        public, private, event, move = live_rules_of(live.match.record.game).types
        update = Update[public, private, event]
        send = connect(live, seat, lambda it: listener(carry(update, it)))
        return lambda it: send(carry(move | Request | HandOver, it))

    monkeypatch.setattr(LiveMatch, "connect", connect_through_json)
    return counts


def test_dice_are_played_to_the_end_through_json(carried):
    phone = dice_table(("human", "easy", "human"), ["spicy"])
    phone.tap("roll").wait().tap("show_menu", "leave_seat", "hand_over 2")
    assert play_to_the_end(phone).scene == "diceresult"
    assert carried.keys() >= {"Update", "Roll", "Bank", "HandOver"}


def test_cards_are_played_to_the_end_through_json(carried):
    phone = card_table(("human", "human", "easy", "easy", "normal"), short=True)
    assert play_to_the_end(phone, chatty=True).scene == "cardresult"
    assert carried.keys() >= {"Update", "Play", "Offer", "Press", "Request"}


@pytest.mark.parametrize(
    "value",
    [
        None,
        [],
        {"Play": [0]},
        {"Play": [True, []]},
        {"Play": [0, ["salad"]]},
        {"Play": [0, [{"Card": "TRIFLE"}]]},
        {"Play": [0, []], "Offer": []},
        {"State": []},
        {"Press": [0, 1.5, True]},
    ],
)
def test_anything_but_the_kind_asked_for_is_refused(value):
    with pytest.raises(MalformedError):
        from_json(Move, value)
