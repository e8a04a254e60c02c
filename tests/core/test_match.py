import pytest

from game import IllegalMoveError, MalformedError, replay
from game.core.record import Player, Record
from game.core.seating import HandOver
from game.gutbuster.moves import Bank

PLAYERS = (Player("Ada"), Player("Bo", "easy"))


def dice(*moves):
    return replay(Record("gut-buster", {}, PLAYERS, moves))


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    match = dice()
    with pytest.raises(IllegalMoveError, match="a player throws before she banks"):
        match.play(Bank())
    assert match == dice()


def test_replay_gives_the_number_of_the_move_that_breaks_a_rule():
    with pytest.raises(IllegalMoveError, match=r"^move 3: every throw") as raised:
        dice(["roll", 1], ["dice", 2], ["roll", 2])
    assert raised.value.move_number == 3


@pytest.mark.parametrize(
    "move", [[], "bank", None, ["jump"], ["roll"], ["roll", True], ["roll", 2.0], ["bank", 1], [1]]
)
def test_an_unknown_move_or_a_wrong_type_is_malformed(move):
    with pytest.raises(MalformedError, match=r"^move 1: "):
        dice(move)


def test_a_record_may_stop_while_the_dice_are_in_the_air():
    assert dice(["roll", 2]).summary()["over"] is False


def test_handing_a_seat_to_a_bot_is_a_move():
    match = dice().play(HandOver(0, "expert"))
    assert (match.bots, match.record.moves) == (("expert", "easy"), (["bot", 0, "expert"],))
    assert match.record.players == PLAYERS


@pytest.mark.parametrize("seat", [1, 2, -1])
def test_only_a_humans_seat_can_be_handed_over(seat):
    with pytest.raises(IllegalMoveError):
        dice(["bot", seat, "easy"])
