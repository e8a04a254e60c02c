from collections import Counter
from pathlib import Path

import pytest

from tests.phone.monkey import Monkey
from tests.phone.phone import Platform

CHALLENGE = (Path(__file__).parents[1] / "frozen/1.3.0/challenge.txt").read_text().strip()
SCREENS = {
    *("home", "records", "playerpage", "preferences", "credits", "licences", "keys"),
    *("installsteps", "editionchoice", "contentnote", "confirm", "makeroom"),
    *("menu", "resultmenu", "log", "leaveseat", "sharedlink", "importing", "damaged"),
    *("lineupscreen-dice", "dicerules", "dicetable", "diceresult", "dicereview"),
    *("facedialog", "optionsdialog", "tonightdialog", "takeoverdialog", "editperson", "scanner"),
    *("daily", "challenge", "puzzles"),
    *("lineupscreen-cards", "cardrules", "cardtable", "cardresult", "cardreview"),
    *("hand", "talkdialog", "letterdialog", "heckledialog", "piledialog"),
}


@pytest.mark.parametrize("seed", range(2))
def test_a_short_spell_of_random_use_meets_no_exception_and_no_dead_end(seed):
    assert len(Monkey(seed).run(400).scenes) > 5


@pytest.mark.soak
def test_a_hundred_thousand_actions_reach_every_screen_with_no_exception_and_no_dead_end(
    monkeypatch,
):
    painted, paint = set(), Platform.paint

    def note(platform, frame):  # an import is over before the next action
        painted.update({frame.scene, frame.scene.partition("-")[0]})
        paint(platform, frame)

    monkeypatch.setattr(Platform, "paint", note)
    monkeys = [Monkey(seed, links_from_friends=[CHALLENGE]).run(2000) for seed in range(100, 150)]
    results = sum((monkey.results for monkey in monkeys), Counter())
    assert painted >= SCREENS
    assert min(results["diceresult"], results["cardresult"]) >= 20
