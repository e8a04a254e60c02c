"""Steady tapping on one spot never runs on into something secret or irreversible."""

from random import Random

import pytest

from game.ui.toolkit.taps import STEADY_MS, Tap
from tests.phone.phone import Phone
from tests.phone.playing import Loaded, card_table, dice_table, play_to_the_end

SPOT, BESIDE, ELSEWHERE = (250, 600), (225, 600), (100, 300)
MAIN_CONTROLS = {"roll", "bank", "will", "bust", "show_hand", "done", "reveal", "skip", "deal"}


def touch(phone, message, after, spot=SPOT):
    phone.wait(after).loop.tap(Tap(message, phone.platform.time, spot))
    return phone


class Drummer(Phone):
    """Goes on tapping after each main control. Whatever appears is taken to be under the finger."""

    def __init__(self, gap):
        super().__init__()
        self.gap, self.rng, self.drummed = gap, Random(0), set()

    def tap(self, *messages):
        for message in messages:
            if message in MAIN_CONTROLS:
                self.drum(message)
            else:
                super().tap(message)
        return self

    def drum(self, message):
        there = set(self.offered()) - {message}
        self.platform.time += STEADY_MS
        touch(self, message, 0)
        self.drummed.add(message)
        for _ in range(6):
            arrived = [it for it in self.wait(self.gap).offered() if it not in there]
            stray = self.rng.choice([it for it in arrived if it != message] or [None])
            before = self.scene, self.record
            touch(self, stray, 0)
            assert (self.scene, self.record) == before, f"{message} ran on into {stray}"


@pytest.mark.parametrize("gap", [200, 500, 1000])
def test_no_main_control_runs_on_in_a_whole_game_of_dice(gap):
    phone = play_to_the_end(dice_table(("human", "human", "easy"), phone=Drummer(gap)))
    assert phone.drummed == {"roll", "bank", "will", "bust"}


@pytest.mark.parametrize("gap", [200, 500, 1000])
def test_no_main_control_runs_on_in_a_whole_game_of_cards(gap):
    phone = card_table(("human",) * 2 + ("easy",) * 3, short=True, phone=Drummer(gap))
    while not phone.offered("rematch"):
        if phone.offered("give") and not phone.offered("done"):
            phone.tap(*phone.offered("give")[:4])
        elif due := MAIN_CONTROLS.intersection(phone.offered()):
            phone.tap(*due)
        else:
            phone.wait(500)
    assert phone.drummed == {"show_hand", "done", "reveal", "skip", "deal"}


def test_drumming_on_roll_does_not_throw_for_the_next_person():
    phone = dice_table(phone=Phone(chance=Loaded(1, 1, 1, 1))).tap("pick 4").wait(STEADY_MS)
    for _ in range(12):
        touch(phone, "roll", 500)
    assert phone.record.moves == (["roll", 4], ["dice", 1, 1, 1, 1])
    assert "That button has just changed" in phone.text
    assert len(touch(phone, "roll", STEADY_MS).record.moves) == 4


def test_tapping_roll_while_waiting_for_a_bot_throws_when_the_turn_comes():
    phone = dice_table(("human", "easy"), phone=Phone(chance=Loaded(*[1] * 8))).tap("pick 4")
    for _ in range(30):
        touch(phone, "roll", 500)
    assert phone.match.state.turn.round > 1
    assert sum(move == ["roll", 4] for move in phone.record.moves) > 1


def test_a_second_tap_on_hand_a_seat_to_a_bot_gives_no_seat_away():
    phone = touch(dice_table().tap("show_menu"), "leave_seat", STEADY_MS)
    assert touch(phone, "hand_over 0", 500).record.moves == ()


def test_jump_to_the_result_waits_until_a_bank_can_no_longer_be_undone():
    phone = dice_table(("human", "easy"), faces=[6] * 24).tap("pick 4")
    for _ in range(3):
        phone.tap("roll").wait()
    phone.tap("bank").wait(2000)
    assert (phone.offered("undo"), phone.offered("jump_to_result")) == (["undo"], [])
    assert phone.wait(2100).offered("jump_to_result")


def test_a_double_tap_counts_once_whatever_is_under_it():
    phone = touch(touch(dice_table(), "pick 3", STEADY_MS), "pick 4", 100, BESIDE)
    assert phone.pressed == ["pick 3"]


@pytest.mark.parametrize(("after", "spot"), [(40, ELSEWHERE), (400, BESIDE)])
def test_a_finger_that_moves_to_a_control_that_was_there_is_obeyed(after, spot):
    phone = touch(touch(dice_table(), "pick 3", STEADY_MS), "pick 4", after, spot)
    assert phone.pressed == ["pick 4"]


def test_a_near_miss_does_not_cost_the_next_tap():
    phone = touch(touch(dice_table(), None, STEADY_MS), "pick 4", 200, BESIDE)
    assert phone.pressed == ["pick 4"]


def test_back_can_be_tapped_steadily():
    phone = Phone().tap("show_credits", "show_licences")
    assert touch(touch(phone, "back", STEADY_MS), "back", 500).scene == "home"


def test_a_stepper_counts_every_tap():
    phone = play_to_the_end(dice_table()).tap("show_replay")
    for beat in range(3):
        phone.loop.tap(Tap("later", phone.platform.time + STEADY_MS + 90 * beat, SPOT, True))
    assert phone.ui.top.stop == 3
