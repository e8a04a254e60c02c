import json
import re

import pytest

from game.catalog import record_from_json
from game.core.bots import finish
from game.core.record import Player, Record
from game.gutbuster import seeded
from game.gutbuster.bots import think
from game.gutbuster.moves import Roll
from game.gutbuster.solo import Rival, solo_of, with_solo
from game.saves import link
from tests.phone.keeping import export_all, home, import_file, rename
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, play_to_the_end, until


def daily(phone=None, name="Ada"):
    return home(phone or Phone()).tap("show_page daily").enter("rename", name).wait().tap("start")


def play_perfectly(phone):
    while not phone.wait().offered("rematch"):
        move = finish(think(phone.match.state, "expert", None))
        if isinstance(move, Roll):
            phone.tap(*phone.offered(f"pick {move.count}"), "roll")
        else:
            phone.tap(type(move).__name__.lower())
    return phone


def play_timidly(phone):
    while not phone.wait().offered("rematch"):
        phone.tap(*(phone.offered("bank") or phone.offered("bust") or ["pick 1", "roll"]))
    return phone


def score(phone):
    return phone.ui.top.match.state.eaters[0].score


def saved(phone):
    return json.loads(export_all(home(phone)))["games"]


def challenge_from(sender):
    return sender.tap("share_challenge").platform.links[-1]


def test_two_phones_get_the_same_dice_today_and_others_tomorrow():
    one, other, later = Phone(1), Phone(2), Phone(1)
    later.platform.now = lambda: "2026-03-10T00:01:00"
    first, second, third = (saved(play_timidly(daily(it)))[0] for it in (one, other, later))
    assert first["moves"] == second["moves"] != third["moves"]
    assert (first["seed"], first["options"]) == ("daily-2026-03-09", seeded.DAILY_OPTIONS)
    assert first["par"] == finish(seeded.par(record_from_json(first)))


def test_perfect_play_is_level_with_par_and_alone_earns_the_trophy():
    phone = play_perfectly(daily(Phone().choose(sound=True)))
    assert f"Par {score(phone)}" in phone.text
    assert "100% accuracy Flawless." in phone.text
    assert "level with par" in phone.text
    assert ("art-trophy" in phone.html, "win" in phone.platform.sounds) == (True, True)

    phone = play_timidly(daily(Phone().choose(sound=True)))
    assert "short of par" in phone.text
    assert not re.search("art-trophy|art-rosette", phone.html)
    assert "win" not in phone.platform.sounds


def test_the_daily_has_no_coach_and_no_undo_across_a_throw_or_after_par():
    phone = daily(Phone().choose(coach=True))
    until(phone, lambda it: it.offered("bank"))
    assert "whistle" not in phone.html
    assert phone.tap("bank").offered("undo")
    assert not phone.wait().tap("roll").wait().offered("undo")
    assert not play_timidly(phone).offered("take_back")
    assert "coached" not in saved(phone)[0]


def test_the_first_attempt_counts_and_later_ones_are_practice():
    phone = daily().tap("roll").wait()
    assert "Practice" not in phone.text
    assert home(phone).tap("show_page daily").offered() == ["back", "show_rules", "open_first"]
    first = score(play_timidly(phone.tap("open_first")))
    assert f"Your first attempt, {first} bites, is the one" in phone.tap("rematch").text
    assert "Practice" in phone.tap("start").text
    assert "This was practice" in play_perfectly(phone).text
    assert "(practice)" in phone.tap("share_daily").wait().text

    page = home(phone).tap("show_records", "open_player 0").wait().text
    assert re.findall(r"9 Mar 2026 (\d+) \d+", page) == [str(first)]
    assert not solo_of(daily(phone, "Bo").record).practice


def test_deleting_a_first_attempt_does_not_earn_another():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert solo_of(daily(phone, "ADA").record).practice


def test_the_shared_result_spoils_nothing_and_its_link_opens_the_daily():
    phone = play_perfectly(daily())
    assert not phone.offered("share_challenge")
    total = score(phone)
    assert phone.tap("share_daily").wait().ui.top.text.splitlines() == [
        "Gut Buster! daily, 9 Mar 2026",
        f"{total} bites, level with par · 100% accuracy",
        "🟩" * 10,
        "https://example.org/#daily",
    ]
    assert Phone(fragment="#daily).").reload().scene == "daily"


def test_a_daily_begun_without_the_solver_gets_its_par_later(monkeypatch):
    monkeypatch.setattr("game.core.data._supplied", {})
    phone = Phone()
    phone.platform.can_fetch = False
    assert "Par is not known" in play_timidly(daily(phone)).text
    phone.platform.can_fetch = True
    assert "Dailies against par" in home(phone).tap("show_records", "open_player 0").wait().text


def test_every_new_solo_ambassador_game_has_a_seed_of_its_own():
    phone = dice_table(("human",))
    first = solo_of(phone.record).seed
    assert "" != first != solo_of(play_to_the_end(phone).tap("rematch").record).seed != ""
    assert not solo_of(dice_table().record).seed
    assert not solo_of(dice_table(("human",), ["ambassador"]).record).seed


@pytest.mark.parametrize("tail", ["", ").", "%20see%20you"])
def test_a_friend_plays_the_same_dice_beside_the_senders_score(tail):
    sender = play_perfectly(dice_table(("human",), names=["<b>Ada"]))
    theirs, total = seeded.by_round(sender.ui.top.match), score(sender)
    phone = Phone(7, fragment=challenge_from(sender) + tail).reload().wait()
    assert f"Can you beat {total} bites?" in phone.text
    phone.enter("rename", "Bo").tap("start")
    while not phone.wait().offered("rematch"):
        running = theirs[phone.match.state.turn.round - 1].score
        assert re.search(rf"<b>Ada .*? {running} bites To beat: {total}", phone.text)
        assert not phone.offered("undo")
        phone.tap(*(phone.offered("bank") or phone.offered("bust") or ["pick 1", "roll"]))

    assert f"<b>Ada wins, {total} to {score(phone)}" in phone.text
    rows = re.search(
        r"average dice (.*?) Luck (.*?) Errors (.*?) Score (.*?) Accuracy", phone.text
    ).groups()
    start, luck, errors, result = ([int(n) for n in row.replace("−", "-").split()] for row in rows)
    assert (
        [sum(it) for it in zip(start, luck, errors, strict=True)] == result == [score(phone), total]
    )
    assert errors[0] < errors[1] == 0
    assert "<b>" not in phone.html
    assert (
        "<b>Ada wins"
        in home(import_file(Phone(), saved(phone)[0])).tap("show_records", "open_game 0").text
    )


def test_a_challenge_that_comes_back_compares_both_games():
    sender = play_timidly(dice_table(("human",)))
    friend = Phone(fragment=challenge_from(sender)).enter("rename", "Bo").wait().tap("start")
    hers, his = score(sender), score(play_perfectly(friend))
    reply = challenge_from(friend)
    assert f"{his} bites to Ada’s {hers}" in friend.wait().text
    back = Phone(storage=sender.storage, fragment=reply).wait()
    assert f"{his} bites to your {hers}" in back.text
    assert f"Bo wins, {his} to {hers}" in back.tap("open_first").wait().text
    assert re.search(rf"Errors −\d+ 0 Score {hers} {his} Accuracy \d+% 100%", back.text)
    assert "rival" not in saved(back)[0]


def test_a_name_given_to_the_daily_is_there_at_a_first_set_up():
    phone = home(play_timidly(daily(name="Maya")))
    assert phone.tap("set_up gut-buster", "start").record.names[0] == "Maya"


def test_her_own_challenge_is_practice():
    sender = play_timidly(dice_table(("human",)))
    phone = Phone(storage=sender.storage, fragment=challenge_from(sender)).wait().tap("start")
    assert solo_of(phone.record).practice
    assert "A tie with" in play_timidly(phone).text


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"rival": Rival("Bo", "2b")},
        {"rival": Rival("Bo", "2b"), "game": "bulimia"},
        {"rival": Rival("Bo", "2b"), "options": {"ambassador": True, "x": []}},
    ],
)
def test_a_link_that_holds_no_whole_challenge_is_refused(fields):
    start = {"game": "gut-buster", "options": seeded.DAILY_OPTIONS, "players": (Player(""),)}
    record = Record(**{name: fields.get(name, value) for name, value in start.items()})
    packed = link.pack(with_solo(record, seed="s", rival=fields.get("rival")))
    for fragment in (f"#challenge={packed}", f"#challenge={packed[:20]}", "#challenge"):
        phone = Phone(fragment=fragment)
        assert (phone.scene, "That link cannot be opened" in phone.text) == ("home", True)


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


@pytest.mark.parametrize("text", ["", "{", "[[1],[2],[3]]", '{"Notes":[[0],[101],[]]}'])
def test_damaged_notes_are_made_again(text):
    phone = play_timidly(daily())
    accuracy = re.search(r"(\d+%) accuracy", phone.text)[1]
    (key,) = (key for key in phone.storage.items if "notes:" in key)
    phone.storage.items[key] = text
    page = home(phone.reload()).tap("show_records", "open_player 0").wait().text
    assert f"{accuracy} over 1 game" in page


def test_notes_go_with_their_game():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert [key for key in phone.storage.items if "notes:" in key] == []


def test_with_the_offered_name_a_daily_a_game_and_the_daily_again_give_practice():
    phone = play_timidly(Phone().tap("show_page daily", "start"))
    (name,) = phone.record.names
    play_to_the_end(home(phone).reload().tap("set_up gut-buster", "start"))
    phone = home(phone.reload(5))
    assert "Practise" in phone.tap("show_page daily").text
    assert (phone.tap("start").record.names, solo_of(phone.record).practice) == ((name,), True)
    assert [it.name for it in phone.app.people.all] == [name]


def test_a_new_name_earns_no_second_attempt():
    phone = rename(play_timidly(daily()), "Ada", "Adele")
    assert "Practise" in home(phone).tap("show_page daily").text
    assert phone.tap("start").record.names == ("Adele",)


def test_a_name_typed_for_the_daily_survives_a_reload():
    phone = Phone().tap("show_page daily").enter("rename", "Maya").reload().wait()
    assert phone.tap("start").record.names == ("Maya",)


def test_a_challenge_that_comes_back_finds_its_sender_who_is_renamed_and_not_the_owner():
    sender = play_timidly(dice_table(("human",), names=["Cy"], phone=home(daily(name="Owner"))))
    friend = Phone(3, fragment=challenge_from(sender)).enter("rename", "Bo").wait().tap("start")
    sent, answered = score(sender), score(play_perfectly(friend))
    rename(sender.wait(), "Cy", "Cyrus")
    back = Phone(4, sender.storage, challenge_from(friend)).wait()
    assert f"{answered} bites to your {sent}" in back.text
    assert "Cyrus" in back.tap("open_first").wait().text


def test_the_daily_leaves_the_party_as_it_was():
    phone = play_timidly(daily(play_to_the_end(dice_table()), "Bo"))
    assert home(phone).tap("set_up gut-buster", "start").record.names == ("Ada", "Bo")
