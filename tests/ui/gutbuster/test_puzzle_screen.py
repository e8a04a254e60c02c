import pytest

from tests.phone.keeping import export_all, home, import_file
from tests.phone.phone import Phone
from tests.phone.playing import play_to_the_end
from tests.phone.solo import (
    daily,
    hear,
    play_timidly,
)


def answer(phone, rightly):
    puzzle = phone.wait().ui.top.puzzle
    best = list(puzzle.appraisal.values).index(puzzle.appraisal.best)
    assert ("Right:" in phone.tap(f"choose {best if rightly else 1 - best}").text) == rightly
    own = "’s game of" in phone.text
    phone.tap("next")
    return puzzle.state if own else None


def test_puzzles_rise_with_right_answers_and_remember_it():
    phone = Phone().tap("show_page puzzles")
    for rightly in (True, True, False, True, True):
        assert "Level 1 of 4" in phone.wait().text
        answer(phone, rightly)
    answer(phone, True)
    assert "Level 2 of 4. 5 more right to go up." in phone.reload().wait().text


def test_her_mistakes_come_back_until_she_gets_them_right():
    phone = play_to_the_end(daily(), seed=1).wait()
    faced = [step.state for step in phone.ui.top.match.steps]
    play_timidly(daily(phone))  # practice adds none
    home(phone).tap("show_page puzzles")
    missed = {answer(phone, False) for _ in range(12)} - {None}
    assert len(missed) == 3
    assert all(state in faced for state in missed)
    phone = phone.reload()
    assert {answer(phone, True) for _ in range(8)} == {None, *missed}
    assert {answer(phone, True) for _ in range(4)} == {None}


@pytest.mark.parametrize("text", ["", "{", "[[1],[2],[3]]", '{"scores":[0],"mistakes":[]}'])
def test_damaged_notes_are_made_again(text):
    phone = home(play_timidly(daily())).tap("show_page puzzles").wait()
    (key,) = (key for key in phone.storage.items if "notes:" in key)
    sound, phone.storage.items[key] = phone.storage.items[key], text
    assert phone.reload().wait().storage.items[key] == sound


def test_the_page_says_which_games_give_their_mistakes():
    text = Phone().tap("show_page puzzles").wait().text
    assert "Your own mistakes come back here, but only from games that are solved exactly" in text


def test_notes_go_with_their_game():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert [key for key in phone.storage.items if "notes:" in key] == []


def test_two_tabs_count_each_puzzle_once_and_lose_no_progress():
    one = Phone().tap("show_page puzzles").wait()
    unaware, aware = one.reload().wait(), one.reload().wait()
    for _ in range(3):
        answer(one, True)
    assert hear(aware).ui.top.puzzle == one.wait().ui.top.puzzle
    answer(unaware, True)
    assert unaware.wait().ui.top.puzzle == one.ui.top.puzzle
    assert (one.settings["puzzles_seen"], one.settings["puzzles_right"]) == (3, 3)


def test_import_keeps_the_further_progress_of_the_two():
    def phone(seen, right, mended):
        return Phone().choose(puzzles_seen=seen, puzzles_right=right, mistakes_mended=mended)

    behind, ahead = (3, 2, ["a:1", "b:2"]), (20, 12, ["b:2", "c:3"])
    for ours, theirs in ((behind, ahead), (ahead, behind), (ahead, ("x", -1, 5))):
        merged = import_file(phone(*ours), export_all(phone(*theirs))).settings
        assert (merged["puzzles_seen"], merged["puzzles_right"]) == (20, 12)
        assert sorted(merged["mistakes_mended"]) == ["a:1"] * (theirs[0] != "x") + ["b:2", "c:3"]
