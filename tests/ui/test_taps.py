import json
import re
from ast import literal_eval
from pathlib import Path

import pytest

from game.ui.toolkit.messages import shortcut_of
from game.ui.toolkit.taps import Tap
from tests.phone.phone import Phone
from tests.phone.playing import dice_table

HERE = (100, 600)


def test_drumming_on_roll_throws_at_every_other_beat_rather_than_never():
    phone = dice_table(faces=[2] * 20)
    for beat in range(5):
        phone.loop.tap(Tap("roll", phone.platform.time + 1000 + 200 * beat, HERE))
    assert phone.record.moves.count(["roll", 2]) == 3


def test_a_message_from_a_control_that_is_not_on_the_screen_does_nothing():
    phone = dice_table(names=('" data-msg="bank', "Bo"))
    for time, message in enumerate(["bank", "will", "show_result", "__init__"]):
        phone.loop.tap(Tap(message, 1e6 + time * 1000))
    assert (phone.scene, phone.record.moves) == ("dicetable", ())


def test_taps_made_while_loading_are_honoured_in_order():
    taps = ["show_rules gut-buster", "back", "set_up gut-buster"]
    assert Phone(early_taps=taps).scene == "lineupscreen-dice"


def test_back_goes_up_one_screen_and_never_loses_a_game():
    phone = dice_table().tap("roll", "show_menu", "show_rules")
    record, scenes = phone.record, []
    for _ in range(3):
        phone.loop.go_back()
        scenes.append(phone.scene)
    assert scenes == ["dicetable", "home", "home"]
    assert phone.tap("carry_on gut-buster").record == record


@pytest.mark.parametrize(
    ("character", "place", "shifted", "shortcut"),
    [
        ("к", "KeyR", False, "R"),  # Russian
        ("'", "KeyW", False, "W"),  # Hebrew
        ("é", "Digit2", False, "2"),  # AZERTY
        ("&", "Digit1", False, "1"),
        ("a", "KeyQ", False, "a"),
        ("r", "KeyO", False, "r"),  # Dvorak
        ("3", "Numpad3", False, "3"),
        ("?", "Digit7", True, "?"),  # Russian
        ("؟", "Slash", True, "?"),  # Arabic
        ("_", "Slash", True, None),  # German
        ("ArrowLeft", "ArrowLeft", False, "ArrowLeft"),
        ('"', "Quote", True, None),
    ],
)
def test_shortcuts_work_on_any_layout(character, place, shifted, shortcut):
    assert shortcut_of(character, place, shifted) == shortcut


def test_the_licences_open_inside_the_app():
    phone = Phone().tap("show_credits", "show_licences").wait()
    assert "The text of licenses.txt" in phone.text
    phone.tap("back").platform.can_fetch = False
    assert "could not be fetched" in phone.tap("show_licences").wait().text


def test_every_list_of_keys_that_a_screen_names_is_written_and_every_list_is_named():
    ui = Path(__file__).parents[2] / "game/ui"
    sources = "".join(path.read_text("utf-8") for path in (ui).rglob("*.py"))
    named = {it for names in re.findall(r"key_lists = (.*)", sources) for it in literal_eval(names)}
    written = json.loads((ui / "screens/keys.json").read_bytes())
    assert named | {"everywhere"} == written.keys()
