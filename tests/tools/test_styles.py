"""All styles share one sheet, so a name that is defined twice restyles something else."""

import re
from collections import Counter

from tools.site.steps import ROOT

STYLES = ROOT / "static/css"


def found(pattern, folder=""):
    sheets = (path.read_text("utf-8") for path in (STYLES / folder).rglob("*.css"))
    return [name for sheet in sheets for name in re.findall(pattern, sheet)]


def test_no_two_animations_have_one_name():
    counts = Counter(found(r"@keyframes ([\w-]+)"))
    assert len(counts) > 20
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_two_games_style_no_class_in_common():
    dice, cards = (set(found(r"(?m)^\.([\w-]+) ", game)) for game in ("dice", "cards"))
    assert min(len(dice), len(cards)) > 20
    assert dice & cards == set()
