"""Several games in a row: the ways on from a result, the score, and who sits out."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.bulimia.live import carry_over
from tests.phone.keeping import home, rename
from tests.phone.phone import Phone, Platform, words_of
from tests.phone.playing import (
    NAMES,
    card_table,
    choose_bots,
    choose_people,
    dice_table,
    play_to_the_end,
)

HOUR_MS = 3_600_000


def score(phone):
    """Tonight's wins by name, or None if they are not on show."""
    html = phone.html
    if phone.offered("show_tonight"):
        html = phone.tap("show_tonight").html
        phone.tap("back")
    if not (found := re.search(r'<ol class="tonight">(.*?)</ol>', html)):
        return None
    return {
        name: int(wins) for name, wins in re.findall(r"(\S.*?) (\d+) wins?", words_of(found[1]))
    }


def winners(phone):
    match = phone.ui.top.match
    return {"The bots" if match.bots[n] else match.names[n] for n in match.state.outcome.winners}


def two_games():
    """The phone at the second result, and the wins that the two results showed."""
    phone = play_to_the_end(dice_table())
    wins = Counter({"Ada": 0, "Bo": 0})
    wins.update(winners(phone))
    wins.update(winners(play_to_the_end(phone.tap("rematch"), seed=1)))
    return phone, wins


def restarted(phone, hours):
    platform = Platform(phone.storage)
    platform.time = phone.platform.time + hours * HOUR_MS
    return Phone(int(hours * 10), phone.storage, platform=platform)


def people(phone):
    return [it.name for it in phone.record.players if not it.bot]


def test_the_score_shows_from_the_second_result():
    assert score(play_to_the_end(dice_table())) is None
    phone, wins = two_games()
    assert score(phone) == wins
    assert "Tonight 2 games" in phone.text
    assert list(score(phone).values()) == sorted(wins.values(), reverse=True)


def test_the_party_and_its_score_go_on_to_the_other_game_and_through_a_change_of_players():
    phone, wins = two_games()
    phone.tap(
        "next_game",
        "choose_game bulimia",
        "choose_edition hot-air",
        "show_options",
        "toggle turns",
        "back",
    )
    assert score(phone) == wins
    assert people(choose_bots(phone, ["easy"] * 3).tap("start")) == ["Ada", "Bo"]
    wins.update(winners(play_to_the_end(phone)))
    assert Counter(score(phone)) == wins
    assert "Tonight 3 games" in phone.text

    phone.tap("next_game", "choose_game gut-buster").enter("type_name", "Cy").tap("start")
    assert people(phone) == ["Ada", "Bo", "Cy"]
    wins.update(winners(play_to_the_end(phone)))
    assert (Counter(score(phone)), set(score(phone))) == (wins, {"Ada", "Bo", "Cy", "The bots"})


def test_the_score_survives_a_restart_and_starts_afresh_after_six_hours_without_a_game():
    phone, wins = two_games()
    phone = restarted(phone, 5.9)
    assert score(phone) == wins
    phone = restarted(play_to_the_end(phone.tap("rematch")), 5.8)
    assert "Tonight 3 games" in phone.text
    phone = restarted(phone, 0.3)
    assert score(phone) is None
    assert score(play_to_the_end(phone.tap("rematch"))) is None
    assert sorted(people(phone)) == ["Ada", "Bo"]


def test_reopening_an_unfinished_game_does_not_keep_the_evening_going():
    phone = restarted(restarted(two_games()[0].tap("rematch"), 4), 4)
    assert score(home(phone).tap("set_up gut-buster")) is None


def test_the_score_starts_afresh_on_request_and_the_games_stay():
    phone, wins = two_games()
    phone.tap("next_game", "show_tonight")
    assert score(phone.tap("reset_score", "back")) == wins
    assert score(phone.tap("reset_score", "confirm")) is None
    play_to_the_end(phone.tap("start"))
    assert "Tonight 1 game " in phone.tap("next_game", "show_tonight").text
    assert len(home(phone).tap("show_records").offered("open_game")) == 3


def test_the_score_is_shared_as_a_few_lines():
    phone, wins = two_games()
    phone.tap("next_game", "show_tonight")
    title, *lines, link = map(words_of, phone.tap("share_tonight").wait().ui.top.text.splitlines())
    assert (title, link) == ("Second Helpings tonight, after 2 games", "https://example.org/")
    assert sorted(lines) == [f"{name}: {n} win{'s' * (n != 1)}" for name, n in wins.items()]


def test_the_score_follows_the_saved_games_and_the_list_of_people():
    phone, wins = two_games()
    wins.subtract(winners(phone))
    rename(phone.tap("show_menu", "delete", "confirm"), "Ada", "Adele")
    assert score(home(phone).tap("set_up gut-buster")) == {"Adele": wins["Ada"], "Bo": wins["Bo"]}


def test_neither_an_unfinished_game_nor_a_daily_is_in_the_score():
    phone, wins = two_games()
    play_to_the_end(home(phone.tap("rematch")).tap("show_page daily", "start", "confirm"))
    assert score(phone) is None
    assert score(home(phone).tap("set_up gut-buster")) == wins


def test_a_game_between_other_people_adds_to_the_score():
    phone, wins = two_games()
    wins.update(winners(play_to_the_end(dice_table(names=("Cy", "Di"), phone=home(phone)))))
    assert score(phone) == {"Cy": 0, "Di": 0, **wins}


def test_eight_at_dice_keep_their_score_though_each_table_is_new():
    phone, wins = choose_people(Phone().tap("set_up gut-buster"), NAMES).tap("start"), Counter()
    wins.update(winners(play_to_the_end(phone)))
    for tables in (NAMES[4:], NAMES[:4]):
        assert set(people(phone.tap("rematch"))) == set(tables)
        wins.update(winners(play_to_the_end(phone)))
    assert score(phone) == dict.fromkeys(NAMES, 0) | wins
    assert "Tonight 3 games" in phone.text


def test_a_win_by_someones_stand_in_is_the_bots():
    phone, wins = two_games()
    phone.tap("rematch", "show_menu", "leave_seat", "hand_over 1")
    phone.tap("show_menu", "leave_seat", "hand_over 0")
    assert score(play_to_the_end(phone)) == {**wins, "The bots": 1}


@pytest.mark.parametrize("way_on", [["rematch"], ["next_game", "start"]])
def test_six_at_dice_take_turns(way_on):
    phone = choose_people(Phone().tap("set_up gut-buster"), NAMES[:6])
    assert "Eve Sits out Flo Sits out" in phone.text
    tables = [set(people(phone.tap("start")))]
    for seed in (1, 2):
        phone = play_to_the_end(phone).reload(seed)
        tables.append(set(people(phone.tap(*way_on))))
        assert set(NAMES[:6]) - tables[-2] <= tables[-1]
        assert len(set(phone.record.avatars)) == len(phone.record.players) == 4
    assert Counter(name for table in tables for name in table) == dict.fromkeys(NAMES[:6], 2)
    assert set(score(play_to_the_end(phone))) == set(NAMES[:6])


def test_a_rematch_says_who_sits_out_and_resetting_the_score_costs_nobody_a_turn():
    phone = play_to_the_end(choose_people(Phone().tap("set_up gut-buster"), NAMES[:6]).tap("start"))
    assert "Sitting out next: Cy and Di." in phone.text
    phone.tap("next_game", "show_tonight", "reset_score", "confirm", "start")
    assert set(people(phone)) == {"Ada", "Bo", "Eve", "Flo"}


def test_a_rematch_does_not_seat_someone_who_left_or_was_replaced():
    phone = dice_table(("human",) * 3, names=NAMES[:3])
    phone.tap("show_menu", "leave_seat", "hand_over 1", "show_menu", "take_over")
    phone.enter("rename", "Gus").tap("sit_down", "show_menu", "leave_seat", "hand_over 2")
    assert people(play_to_the_end(phone).tap("rematch")) == ["Gus", "Ada"]


def test_a_bot_keeps_its_level_when_another_bots_seat_is_taken_over():
    phone = dice_table(("human", "easy", "expert")).tap("show_menu", "take_over", "choose_seat 1")
    play_to_the_end(phone.enter("rename", "Gus").tap("sit_down")).tap("rematch")
    assert [it.bot for it in phone.record.players] == [None, "expert", None]


def test_a_stand_in_keeps_its_level_and_its_face_in_a_rematch():
    phone = dice_table(("human", "human", "expert"))
    first = phone.record
    play_to_the_end(phone.tap("show_menu", "leave_seat", "set_level easy", "hand_over 1"))
    again = phone.tap("rematch").record
    assert [it.bot for it in again.players] == ["easy", "expert", None]
    assert again.avatars == first.avatars[1:] + first.avatars[:1]


def test_an_older_game_changes_the_line_up_only_once_it_is_finished():
    phone = card_table(("human", "human") + ("easy",) * 3, "hot-air", True, ("Ada", "Eve"))
    play_to_the_end(dice_table(("human",) * 4, names=NAMES[:4], phone=home(phone)))
    home(home(phone).tap("carry_on bulimia")).tap("set_up gut-buster")
    assert [it.name for it in phone.party.party.members] == list(NAMES[:4])
    play_to_the_end(home(phone).tap("carry_on bulimia"))
    assert set(people(phone.tap("rematch"))) == {"Ada", "Eve"}


def test_an_earlier_result_leads_to_the_line_up_and_starts_nothing():
    phone, _ = two_games()
    phone.tap("next_game").enter("type_name", "Cy")
    home(phone).tap("show_records", "open_game 1")
    assert not phone.offered("rematch")
    assert people(phone.tap("next_game", "start")) == ["Ada", "Bo"]


def test_a_bots_grudge_follows_a_person_to_another_face():
    phone = play_to_the_end(card_table(("human",) + ("expert",) * 5, short=True), chatty=True)
    match, record = phone.match, phone.tap("rematch").record
    swapped = replace(record, avatars=tuple({0: 1, 1: 0}.get(it, it) for it in record.avatars))
    bot = record.avatars.index(2)
    regard = [carry_over(match, it).players[bot].game_fields["regard"] for it in (record, swapped)]
    assert regard[0][0] == regard[1][1] != 0
