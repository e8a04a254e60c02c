"""What a screen says of a bad record, and of the names in a link, is fit to show to anyone."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

import pytest

import game
from game import RecordError, read_record, replay
from game.core import data
from game.core.mishap import MishapKind
from game.gutbuster.solo import solo_of, with_solo
from game.saves import link
from game.ui.mishaps import cause_of
from tests.bulimia.talk.tables import revealed
from tests.phone.keeping import key_of
from tests.phone.phone import Phone
from tests.phone.playing import card_table, play_to_the_end
from tests.ui.bulimia.news.editions import NOT_IN_HOT_AIR

CHALLENGE = Path(__file__).with_name("challenge-with-control-characters.txt").read_text().strip()
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")


def messages_in(path):
    """Every text in a call that makes or raises an error, or in a function that returns a rule."""
    for node in ast.walk(ast.parse(path.read_text())):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else getattr(node, "name", "")
        if re.fullmatch(r"require|expect\w*|\w+Error|bar_to_offer", name or ""):
            parts = node.args if isinstance(node, ast.Call) else getattr(node, "body", [])
            texts = (it for part in parts for it in ast.walk(part) if isinstance(it, ast.Constant))
            yield from (it.value for it in texts if isinstance(it.value, str))


def test_no_rule_of_the_card_game_is_stated_in_the_originals_words():
    folders = (Path(game.__file__).parent / name for name in ("bulimia", "core", "saves", "play"))
    messages = [text for it in folders for path in it.rglob("*.py") for text in messages_in(path)]
    assert "a player plays once a turn" in messages
    assert [text for text in messages if NOT_IN_HOT_AIR.search(text)] == []


def each_spoilt(value):
    """Copies of some JSON, each with one part replaced by a word of the original."""
    yield from ("laxative!", ["laxative"])
    if isinstance(value, dict):
        yield value | {"laxative": True}
        yield from (value | {name: it} for name in value for it in each_spoilt(value[name]))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from ([*value[:place], it, *value[place + 1 :]] for it in each_spoilt(item))


def test_no_cause_quotes_the_record():
    causes = set()
    for fields in each_spoilt(revealed(("leak", 0, {"line": "hello.1"})).record.to_json()):
        try:
            replay(read_record(json.dumps(fields)))
        except RecordError as error:
            causes.add(cause_of(error))
    assert {"unknown game", "unknown option", "move 2 is damaged"} <= causes
    assert [cause for cause in causes if NOT_IN_HOT_AIR.search(cause)] == []


def test_a_damaged_save_under_the_family_setting_speaks_of_a_starting_number():
    phone = card_table(("human",) + ("easy",) * 4, phone=Phone(query="?family"))
    items = phone.storage.items
    items[key_of(phone)] = items[key_of(phone)].replace('"weigh",1', '"weigh",9')
    assert "move 1 breaks the rule that a starting number is" in phone.reload().text


@pytest.mark.parametrize("blank", [False, True])
def test_a_challengers_name_has_no_control_characters_on_any_screen(blank):
    sent = link.read(CHALLENGE.partition("=")[2])
    rival = solo_of(sent).rival
    assert CONTROLS.search(rival.name)
    nameless = link.pack(with_solo(sent, rival=rival._replace(name="\x07\u202e")))
    phone = Phone(fragment=f"#challenge={nameless}" if blank else CHALLENGE).wait()
    frames = [phone.platform.frame]
    phone.platform.watchers.append(frames.append)
    play_to_the_end(phone.tap("start")).wait()
    assert ("Your friend" in frames[0].html) == blank
    assert ("Your friend" in phone.text) == blank
    phone.tap("share").wait().tap("back", "back", "show_records")
    assert not any(CONTROLS.search(frame.html + frame.speech) for frame in frames)


def test_every_kind_of_mishap_has_a_sentence():
    assert set(data.read_json("ui/mishaps.json")) == set(get_args(MishapKind))
