import json
import re
from pathlib import Path

import pytest

from game.core.bots import finish
from game.gutbuster import race, seeded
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
    assert first["seed"] == "daily-2026-03-09"
    assert first["options"] == {"big_bite": True, "ambassador": True}
    assert first["par"] == 281


def test_matching_the_expert_earns_gold_on_the_result_the_week_home_and_the_shelf():
    phone = play_perfectly(daily(Phone().choose(sound=True)))
    assert "Gold medal! 281 Ada 281 Expert 216 Normal 91 Easy" in phone.text
    assert "win" in phone.platform.sounds
    assert "9 Mar 2026: Gold medal 281" in phone.tap("show_daily").wait().text
    assert "Daily: gold medal" in home(phone).text
    assert "×1 Gold medal" in open_person(phone, "Ada").wait().text


def test_finishing_behind_every_bot_earns_nothing_and_the_last_bank_says_so():
    phone = daily(Phone().choose(sound=True))
    while not (phone.wait().offered("bank") and "Round 10" in phone.text):
        phone.tap(*(phone.offered("bank") or phone.offered("bust") or ["pick 1", "roll"]))
    assert "and lose" in phone.text
    assert "No medal this time 281 Expert 216 Normal 91 Easy 39 Ada" in play_timidly(phone).text
    assert not re.search("art-trophy|art-medal", phone.html)
    assert "win" not in phone.platform.sounds


@pytest.mark.parametrize("reloaded", [False, True])
def test_the_bots_show_only_the_rounds_that_she_has_finished(reloaded, monkeypatch):
    bots, phone, rounds = finish(race.run_bots("2026-03-09")), daily(), set()
    if reloaded:
        monkeypatch.setattr(race, "_bots_by_day", {})
        phone = phone.reload().wait()

    def check(frame):
        if title := re.search(r"<h1[^>]*>Round (\d+) of", frame.html):
            over = "The contest is over" in frame.html or "stage over" in frame.html
            rounds.add(finished := 10 if over else int(title[1]) - 1)
            shown = re.findall(r'class="score">(\d+)', frame.html)[1:]
            assert shown == [str(it.rounds[finished].score) for it in bots]

    phone.platform.watchers.append(check)
    play_timidly(phone)
    assert rounds == set(range(11))


def test_the_owner_starts_from_home_with_one_tap_and_only_once():
    phone = home(play_to_the_end(dice_table())).tap("show_page daily play").wait()
    assert phone.scene == "dicetable"
    assert seeded.day_of(phone.record) == "2026-03-09"
    assert phone.record.names == ("Ada",)
    play_timidly(phone).loop.follow_link("#daily=play")
    assert phone.wait().scene == "daily"
    assert not phone.offered(attribute="data-entry")


def test_the_daily_has_no_coach_and_no_undo_of_a_bank_that_has_shown_the_bots_round():
    phone = daily(Phone().choose(coach=True))
    until(phone, lambda it: it.offered("bank"))
    assert "whistle" not in phone.html
    assert not phone.tap("bank").offered("undo")
    assert not play_timidly(phone).offered("take_back")
    assert "coached" not in saved(phone)[0]


def test_the_first_attempt_counts_and_later_ones_are_practice():
    phone = daily().tap("roll").wait()
    assert "Practice" not in phone.text
    assert home(phone).tap("show_page daily").offered()[-1] == "open_first"
    assert not phone.offered("start")
    first = score(play_timidly(phone.tap("open_first")))
    assert f"Your first attempt counts, with {first} bites." in phone.tap("show_daily").text
    assert "Practice" in phone.tap("start").text
    assert "This was practice" in play_perfectly(phone).text
    assert "(practice)" in phone.tap("share").wait().text

    page = open_person(phone, "Ada").wait().text
    assert f"{first} Most bites" in page
    assert "medal" not in page
    assert not solo_of(daily(phone, "Bo").record).practice


def test_deleting_a_first_attempt_does_not_earn_another():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert solo_of(daily(phone, "ADA").record).practice


def test_the_shared_result_spoils_nothing_and_its_link_opens_the_daily():
    phone = play_perfectly(daily())
    assert "sound slip mistake blunder" in phone.text
    assert (
        phone.html.partition('class="squares"')[2].partition("</div>")[0].count("square sound")
        == 10
    )
    assert phone.tap("share").wait().ui.top.text.splitlines() == [
        "Gut Buster! daily, 9 Mar 2026",
        "🥇 Gold medal, 281 bites",
        "🟩" * 10,
        "https://example.org/#daily=2026-03-09",
    ]
    assert Phone(fragment="#daily).").reload().scene == "daily"


def test_a_daily_begun_without_the_solver_gets_its_medal_later(monkeypatch):
    monkeypatch.setattr(race, "_bots_by_day", {})
    monkeypatch.setattr("game.core.data._supplied", {})
    phone = Phone()
    phone.platform.can_fetch = False
    assert "Your medal will come when you are online." in play_perfectly(daily(phone)).text
    phone.platform.can_fetch = True
    assert "×1 Gold medal" in open_person(phone, "Ada").wait().text


def test_a_name_given_to_the_daily_is_there_at_a_first_set_up():
    phone = home(play_timidly(daily(name="Maya")))
    assert phone.tap("set_up gut-buster", "start").record.names[0] == "Maya"


def test_with_the_offered_name_a_daily_a_game_and_the_daily_again_give_practice():
    phone = play_timidly(Phone().tap("show_page daily", "start"))
    (name,) = phone.record.names
    play_to_the_end(home(phone).reload().tap("set_up gut-buster", "start"))
    phone = home(phone.reload(5))
    assert "Practise" in phone.tap("show_page daily").text
    assert phone.tap("start").record.names == (name,)
    assert solo_of(phone.record).practice
    assert [it.name for it in phone.app.people.all] == [name]


def test_a_new_name_earns_no_second_attempt():
    phone = rename(play_timidly(daily()), "Ada", "Adele")
    assert "Practise" in home(phone).tap("show_page daily").text
    assert phone.tap("start").record.names == ("Adele",)


def test_a_name_being_typed_for_the_daily_survives_a_reload():
    phone = Phone().tap("show_page daily", "change_player").enter("rename", "Maya").reload().wait()
    assert phone.tap("change_player", "play_as").wait().tap("start").record.names == ("Maya",)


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
    assert "9 Jan 2027 Race" in phone_at("2027-01-09T12:10", zone=-8, fragment="#daily").text


@pytest.mark.parametrize(
    "link", ["#daily=2027-01-08).", "#daily%3D2027%2D01%2D08", "#daily=2027-01-08%20see%20you"]
)
def test_a_dated_link_survives_chat_apps_and_can_be_pasted_into_join(link):
    assert "8 Jan 2027 Race" in phone_at("2027-01-10T09:00", fragment=link).text
    phone = phone_at("2027-01-10T09:00").tap("show_scanner")
    phone.enter("paste", f"182 bites\nhttps://example.org/?family{link}").tap("open_link")
    assert "8 Jan 2027 Race" in phone.text
    assert "8 Jan 2027 Race" in phone_at("2027-01-10T09:05", storage=phone.storage).text
    shared = play_timidly(phone.tap("start")).tap("share").platform.links[-1]
    assert shared == "?family#daily=2027-01-08"


@pytest.mark.parametrize("date", ["2027-01", "2027-02-30", "2027-01-081", "20270108", "x", "٢"])
def test_a_damaged_date_is_refused(date):
    phone = Phone(fragment=f"#daily={date}")
    assert phone.scene == "home"
    assert "its date was damaged" in phone.text


def test_a_date_is_refused_until_it_is_today_somewhere():
    early = phone_at("2027-01-10T01:59", zone=-8, fragment="#daily=2027-01-11")
    assert early.scene == "home"
    assert "11 Jan 2027 has not begun anywhere" in early.text
    assert phone_at("2027-01-10T02:00", zone=-8, fragment="#daily=2027-01-11").scene == "daily"


def test_the_week_shows_each_days_medal_and_a_past_day_is_marked_on_every_screen():
    phone = play_perfectly(daily(phone_at("2027-01-08T09:00")))
    on = lambda day: home(phone_at(f"2027-01-{day}T09:00", storage=phone.storage))  # noqa: E731
    ninth = score(play_timidly(daily(on("09"))))
    today = on("10").tap("show_page daily").wait()
    assert re.search(r"2 days in a row .* 8 Jan 2027: (Gold|Silver) medal", today.text)
    assert f"9 Jan 2027: No medal {ninth} Today , 10 Jan 2027: ·" in today.text

    assert "marked as played later" in today.tap("choose_day 2027-01-07").text
    assert "played later" in play_perfectly(today.tap("start")).text
    assert "daily, 7 Jan 2027 (played later)" in today.tap("share").wait().text
    week = today.tap("back", "show_daily").wait().text
    assert re.search(r"2 days in a row .* 7 Jan 2027: (Gold|Silver) medal", week)
    assert "daily of 7 Jan 2027 · played later" in home(today).tap("show_records").text
    assert "in a row" not in on("11").tap("show_page daily").wait().text


def test_home_says_how_todays_stands():
    phone = phone_at("2027-01-10T09:00")
    assert "Daily race" in phone.text
    assert "Daily under way" in home(daily(phone)).text
    assert "Daily done" in home(play_timidly(phone.tap("carry_on gut-buster"))).text
    assert "Daily done" in home(daily(phone)).text  # practice changes nothing
    assert "Daily done" in home(import_file(phone_at("2027-01-10T10:00"), export_all(phone))).text
    set_clock(phone.platform, "2027-01-11T00:00")
    assert "Play the daily" in hear(home(phone)).text


def test_practice_never_takes_the_place_of_a_deleted_first_attempt():
    phone = play_timidly(daily()).tap("show_menu", "delete", "confirm")
    assert "Daily: practice" in phone.text
    play_perfectly(daily(phone))
    assert "You have played these dice before." in phone.tap("show_daily").text
    assert not re.search("counts|Gold medal", phone.text)
    assert "medal" not in open_person(phone, "Ada").wait().text


def test_practice_does_not_count_after_the_clock_goes_back():
    phone = play_timidly(daily(phone_at("2027-01-10T20:00")))
    first = score(phone)
    set_clock(phone.platform, "2027-01-10T08:00")
    assert (
        f"attempt counts, with {first} bites" in play_perfectly(daily(phone)).tap("show_daily").text
    )


@pytest.mark.parametrize("how", ["import", "merge"])
def test_of_two_first_attempts_that_meet_the_earlier_counts(how):
    phone = play_timidly(daily(phone_at("2027-01-10T08:00")))
    first = score(phone)
    if how == "import":
        import_file(phone, export_all(play_perfectly(daily(phone_at("2027-01-10T09:00")))))
    else:
        merge(play_perfectly(daily(phone, "Bo")), "Ada", "Bo")
    home(phone).tap("show_records").tap(*phone.offered("same_person")).wait()
    assert f"{first} Most bites" in open_person(phone, "Ada").wait().text
    assert "This was practice" in phone.tap("open_game 0").wait().text
    assert "art-medal" not in phone.html
    assert "(practice)" in phone.tap("share").wait().text
    assert f"attempt counts, with {first} bites" in phone.tap("back", "show_daily").text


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
    assert "medal" not in open_person(phone, "Ada").wait().text


@pytest.mark.parametrize("par", [{}, {"par": 9999}])
@pytest.mark.parametrize(
    "taps", [["show_records"], ["show_page daily"], ["show_records", "open_game 0"]]
)
def test_a_past_daily_gets_its_medal_from_its_seed_on_every_screen(taps, par):
    (game,) = saved(play_perfectly(daily()))
    del game["par"]
    stored = home(import_file(Phone(), {"format": 1, "games": [game | par]}))
    stored.app.people.set_owner(stored.app.people.named("Ada").id)
    stored.storage.items["second-helpings:bot-scores"] = '{"by_day": {"2026-03-09": [1, 2, 3, 4]}}'
    assert "gold medal" in stored.reload().tap(*taps).wait().text.lower()


def test_a_page_left_open_past_midnight_starts_only_what_it_shows():
    phone = phone_at("2027-01-10T23:50").tap("show_page daily").wait()
    set_clock(phone.platform, "2027-01-11T07:00")
    assert "out of date" in phone.tap("start").wait().text
    assert "11 Jan 2027 Race" in phone.text
    assert seeded.day_of(phone.tap("start").record) == "2027-01-11"

    linked = phone_at("2027-01-10T23:50", fragment="#daily=2027-01-10")
    set_clock(linked.platform, "2027-01-11T07:00")
    assert "This day is past" in linked.tap("start").wait().text
    assert "11 Jan 2027 Race" in phone_at("2027-01-11T07:01", storage=linked.storage).text


@pytest.mark.parametrize("asking", [False, True])
def test_two_tabs_give_one_first_attempt(asking):
    one = home(dice_table() if asking else play_to_the_end(dice_table())).tap("show_page daily")
    other = one.wait().reload().wait().tap(*["start"] * asking)
    first = score(play_timidly(one.tap("start", *["confirm"] * asking)))
    assert "out of date" in other.tap("confirm" if asking else "start").wait().text
    assert f"attempt counts, with {first} bites" in other.text
    assert sum("seed" in game for game in saved(other)) == 1


def test_a_daily_and_a_challenge_from_release_1_1_keep_their_standing():
    items = json.loads((Path(__file__).parents[2] / "frozen/1.1.0/storage.json").read_bytes())
    phone = home(Phone(storage=Storage(items))).tap("show_page daily").wait()
    assert "Bronze medal 116" in phone.text
    assert "Daily: bronze medal" in home(phone).text
    assert "64 bites, against Ada’s 104" in phone.tap("show_records").text
    assert "Zoë 🎲 1–" in open_person(phone, "Ada").text
