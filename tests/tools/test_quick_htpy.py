import pytest
from htpy import br, div, fragment, span
from markupsafe import Markup

from tests.phone.playing import card_table, dice_table, play_to_the_end
from tools.site.patches import quick_htpy

HOSTILE = "<img src=x onerror='alert(\"&\")'>"


@pytest.fixture
def htpy_short_cuts():
    """Begin with stock htpy."""


def awkward_markup():
    values = (True, 1, False, 0, None, "", HOSTILE, Markup("<b>"))
    return str(
        div("#a.b", class_=["c", {"d": True, HOSTILE: 1}, None])[
            [span(title=value, data_x=value)[value] for value in values],
            (br(class_=value) for value in values),
            [br(class_=[value, {"e": value}]) for value in values],
            [br(class_={"f": value}) for value in values],
            fragment[HOSTILE, 2],
            lambda: {HOSTILE: 1}.keys(),
        ]
    )


def frames_of_whole_games():
    frames = []
    cards = card_table(("human", *["easy"] * 4), short=True, names=[HOSTILE])
    for phone in (dice_table(names=(HOSTILE, "Bo")), cards):
        phone.platform.watchers.append(lambda frame: frames.append(frame.html))
        play_to_the_end(phone)
    return frames


@pytest.mark.parametrize("draw", [awkward_markup, frames_of_whole_games])
def test_the_short_cuts_change_no_html(draw, monkeypatch):
    expected = draw()
    for module, name, replacement in quick_htpy.replacements():
        monkeypatch.setattr(module, name, replacement)
    assert draw() == expected
    assert "<img" not in "".join(expected)
