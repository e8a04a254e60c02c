import json
import re
from pathlib import Path

import pytest

from game.catalog import record_from_json
from game.core.bots import finish
from game.gutbuster import seeded
from game.gutbuster.solo import solo_of
from tests.phone.keeping import export_all, home, import_file, merge, open_person, rename
from tests.phone.phone import Phone, Storage
from tests.phone.playing import dice_table, play_to_the_end, until
from tests.phone.solo import (
    daily,
    hear,
    phone_at,
    play_perfectly,
    play_timidly,
    saved,
    score,
    set_clock,
)


def test_two_phones_get_the_same_dice_today_and_others_tomorrow():
    one, other, later = Phone(1), Phone(2), Phone(1)
    later.platform.now = lambda: "2026-03-10T00:01:00"
    first, second, third = (saved(play_timidly(daily(it)))[0] for it in (one, other, later))
    assert first["moves"] == second["moves"] != third["moves"]
    assert (first["seed"], first["options"]) == ("daily-2026-03-09", seeded.DAILY_OPTIONS)
    assert first["par"] == finish(seeded.par(record_from_json(first)))


def test_perfect_play_is_level_with_par_and_alone_earns_the_trophy():
    phone = play_perfectly(daily(Phone().choose(sound=True)))
    assert f"Level with par ({score(phone)})" in phone.text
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
    assert home(phone).tap("show_page daily").offered()[-1] == "open_first"
    assert not phone.offered("start")
    first = score(play_timidly(phone.tap("open_first")))
    assert f"Your first attempt, {first} bites, is the one" in phone.tap("show_daily").text
    assert "Practice" in phone.tap("start").text
    assert "This was practice" in play_perfectly(phone).text
    assert "(practice)" in phone.tap("share").wait().text

    page = home(phone).tap("show_records", "open_player 0").wait().text
    assert re.findall(r"9 Mar 2026 (\d+) \d+", page) == [str(first)]
    assert not solo_of(daily(phone, "Bo").record).practice


def test_deleting_a_first_attempt_does_not_earn_another():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert solo_of(daily(phone, "ADA").record).practice


def test_the_shared_result_spoils_nothing_and_its_link_opens_the_daily():
    phone = play_perfectly(daily())
    assert not phone.offered("share")
    total = score(phone)
    assert phone.tap("share").wait().ui.top.text.splitlines() == [
        "Gut Buster! daily, 9 Mar 2026",
        f"{total} bites, level with par",
        "🟩" * 10,
        "https://example.org/#daily=2026-03-09",
    ]
    assert Phone(fragment="#daily).").reload().scene == "daily"


def test_a_daily_begun_without_the_solver_gets_its_par_later(monkeypatch):
    monkeypatch.setattr("game.core.data._supplied", {})
    phone = Phone()
    phone.platform.can_fetch = False
    assert "Par is not known" in play_timidly(daily(phone)).text
    phone.platform.can_fetch = True
    assert "Dailies against par" in home(phone).tap("show_records", "open_player 0").wait().text


def test_a_name_given_to_the_daily_is_there_at_a_first_set_up():
    phone = home(play_timidly(daily(name="Maya")))
    assert phone.tap("set_up gut-buster", "start").record.names[0] == "Maya"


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


def test_the_daily_leaves_the_party_as_it_was():
    phone = play_timidly(daily(play_to_the_end(dice_table()), "Bo"))
    assert home(phone).tap("set_up gut-buster", "start").record.names == ("Ada", "Bo")


def test_a_link_opens_the_same_dice_in_any_time_zone():
    auckland = play_timidly(daily(phone_at("2027-01-10T09:00", zone=13)))
    link = auckland.tap("share").platform.links[-1]
    assert link == "#daily=2027-01-10"
    angeles = phone_at("2027-01-09T12:10", zone=-8, fragment=link)
    assert "10 Jan 2027" in angeles.text
    assert play_timidly(angeles.tap("start")).record.moves == auckland.record.moves
    assert "later" not in angeles.text
    assert "9 Jan 2027 Eat" in phone_at("2027-01-09T12:10", zone=-8, fragment="#daily").text


@pytest.mark.parametrize(
    "link", ["#daily=2027-01-08).", "#daily%3D2027%2D01%2D08", "#daily=2027-01-08%20see%20you"]
)
def test_a_dated_link_survives_chat_apps_and_can_be_pasted_into_join(link):
    assert "8 Jan 2027 Eat" in phone_at("2027-01-10T09:00", fragment=link).text
    phone = phone_at("2027-01-10T09:00").tap("show_scanner")
    phone.enter("paste", f"182 bites\nhttps://example.org/?family{link}").tap("open_link")
    assert "8 Jan 2027 Eat" in phone.text
    assert "8 Jan 2027 Eat" in phone_at("2027-01-10T09:05", storage=phone.storage).text
    shared = play_timidly(phone.tap("start")).tap("share").platform.links[-1]
    assert shared == "?family#daily=2027-01-08"


@pytest.mark.parametrize("date", ["2027-01", "2027-02-30", "2027-01-081", "20270108", "x", "٢"])
def test_a_damaged_date_is_refused(date):
    phone = Phone(fragment=f"#daily={date}")
    assert (phone.scene, "its date was damaged" in phone.text) == ("home", True)


def test_a_date_is_refused_until_it_is_today_somewhere():
    early = phone_at("2027-01-10T01:59", zone=-8, fragment="#daily=2027-01-11")
    assert (early.scene, "11 Jan 2027 has not begun anywhere" in early.text) == ("home", True)
    assert phone_at("2027-01-10T02:00", zone=-8, fragment="#daily=2027-01-11").scene == "daily"


def test_the_week_shows_each_day_against_par_and_a_past_day_is_marked_on_every_screen():
    phone = play_perfectly(daily(phone_at("2027-01-08T09:00")))
    on = lambda day: home(phone_at(f"2027-01-{day}T09:00", storage=phone.storage))  # noqa: E731
    ninth = play_timidly(daily(on("09")))
    gap = solo_of(ninth.record).par - score(ninth)
    today = on("10").tap("show_page daily").wait()
    assert re.search(rf"2 days in a row .* Fri Par .* Sat −{gap} .* Today ·", today.text)

    assert "marked as played later" in today.tap("choose_day 2027-01-07").text
    assert "played later" in play_timidly(today.tap("start")).text
    assert "daily, 7 Jan 2027 (played later)" in today.tap("share").wait().text
    assert re.search(
        r"2 days in a row .* Thu \S+ later", today.tap("back", "show_daily").wait().text
    )
    assert "daily of 7 Jan 2027 · played later" in home(today).tap("show_records").text
    assert "7 Jan 2027 played later" in open_person(today, "Ada").wait().text
    assert "in a row" not in on("11").tap("show_page daily").wait().text


def test_home_says_how_todays_stands():
    phone = phone_at("2027-01-10T09:00")
    assert "Daily challenge" in phone.text
    assert "Daily under way" in home(daily(phone)).text
    assert "Daily done" in home(play_timidly(phone.tap("carry_on gut-buster"))).text
    assert "Daily done" in home(daily(phone)).text  # practice changes nothing
    assert "Daily done" in home(import_file(phone_at("2027-01-10T10:00"), export_all(phone))).text
    set_clock(phone.platform, "2027-01-11T00:00")
    assert "Daily challenge" in hear(home(phone)).text


def test_a_result_has_one_verdict_and_the_review_has_luck_and_errors():
    phone = play_timidly(daily())
    par = solo_of(phone.record).par
    assert f"{par - score(phone)} short of par ({par}) Par is what the expert" in phone.text
    assert not re.search("accuracy|luck|errors", phone.text, re.IGNORECASE)
    assert re.search(
        r"Accuracy Ada .*\d+% .* Luck .* Skill −", phone.tap("show_replay").wait().text
    )


def test_practice_never_takes_the_place_of_a_deleted_first_attempt():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert "Daily: practice" in phone.text
    play_perfectly(daily(phone))
    assert "You have played these dice before." in phone.tap("show_daily").text
    assert not re.search("counts|level with par", phone.text)
    assert "against par" not in open_person(phone, "Ada").wait().text


def test_practice_does_not_count_after_the_clock_goes_back():
    phone = play_timidly(daily(phone_at("2027-01-10T20:00")))
    first = score(phone)
    set_clock(phone.platform, "2027-01-10T08:00")
    assert (
        f"attempt, {first} bites, is the one" in play_perfectly(daily(phone)).tap("show_daily").text
    )


@pytest.mark.parametrize("how", ["import", "merge"])
def test_of_two_first_attempts_that_meet_the_earlier_counts(how):
    phone = play_timidly(daily(phone_at("2027-01-10T08:00")))
    first = score(phone)
    if how == "import":
        import_file(phone, export_all(play_perfectly(daily(phone_at("2027-01-10T09:00")))))
    else:
        merge(play_perfectly(daily(phone, "Bo")), "Ada", "Bo")
    assert re.findall(r"10 Jan 2027 (\d+) \d+", open_person(phone, "Ada").wait().text) == [
        str(first)
    ]
    home(phone).tap("show_records").tap(*phone.offered("same_person")).wait()
    assert f"Ada {first} 10 Jan 2027 1 " in home(phone).tap("show_records").text
    assert "This was practice" in phone.tap("open_game 0").wait().text
    assert "art-trophy" not in phone.html
    assert "(practice)" in phone.tap("share").wait().text
    assert f"attempt, {first} bites, is the one" in phone.tap("back", "show_daily").text


@pytest.mark.parametrize("taken_back", [False, True])
def test_a_daily_that_a_bot_played_is_nobodys(taken_back):
    phone = daily().tap("show_menu", "leave_seat", "hand_over 0")
    if taken_back:
        play_timidly(phone.wait(5000).tap("show_menu", "take_over", "sit_down"))
    assert "A bot played in this game" in phone.wait().text
    assert not phone.offered("share")
    assert "A bot played in your first attempt" in phone.tap("show_daily").text
    assert not re.search(r"\d+ bites", phone.text)
    assert "Daily: practice" in home(phone).text
    assert "a bot played" in phone.tap("show_records").text
    assert "against par" not in open_person(phone, "Ada").wait().text


@pytest.mark.parametrize(
    "taps", [["show_records"], ["show_page daily"], ["show_records", "open_game 0"]]
)
def test_a_daily_whose_record_has_no_par_shows_it_on_every_screen(taps):
    (game,) = saved(play_timidly(daily()))
    del game["par"]
    phone = home(import_file(Phone(), {"format": 1, "games": [game]}))
    phone.storage.items.pop("second-helpings:pars", None)
    phone.app.people.set_owner(phone.app.people.named("Ada").id)
    assert re.search(r"\d+ short of par", phone.tap(*taps).wait().text)


def test_a_page_left_open_past_midnight_starts_only_what_it_shows():
    phone = phone_at("2027-01-10T23:50").tap("show_page daily").wait()
    set_clock(phone.platform, "2027-01-11T07:00")
    assert "out of date" in phone.tap("start").wait().text
    assert "11 Jan 2027 Eat" in phone.text
    assert seeded.day_of(phone.tap("start").record) == "2027-01-11"

    linked = phone_at("2027-01-10T23:50", fragment="#daily=2027-01-10")
    set_clock(linked.platform, "2027-01-11T07:00")
    assert "This day is past" in linked.tap("start").wait().text
    assert "11 Jan 2027 Eat" in phone_at("2027-01-11T07:01", storage=linked.storage).text


@pytest.mark.parametrize("asking", [False, True])
def test_two_tabs_give_one_first_attempt(asking):
    one = home(dice_table() if asking else play_to_the_end(dice_table())).tap("show_page daily")
    other = one.wait().reload().wait().tap(*["start"] * asking)
    first = score(play_timidly(one.tap("start", *["confirm"] * asking)))
    assert "out of date" in other.tap("confirm" if asking else "start").wait().text
    assert f"attempt, {first} bites, is the one" in other.text
    assert sum("seed" in game for game in saved(other)) == 1


def test_a_daily_and_a_challenge_from_release_1_1_keep_their_standing():
    items = json.loads((Path(__file__).parents[2] / "frozen/1.1.0/storage.json").read_bytes())
    phone = home(Phone(storage=Storage(items))).tap("show_page daily").wait()
    assert "116 bites, 165 short of par" in phone.text
    assert "Daily done" in home(phone).text
    assert "64 bites, against Ada’s 104" in phone.tap("show_records").text
    assert "won 1 of 1 challenge" in open_person(phone, "Ada").text.lower()
