"""The eater, her tower, the announcer and the chat."""

import re
from itertools import pairwise

import pytest

from game.gutbuster.events import Ate, Banked, Busted, Threw
from game.gutbuster.rules import start
from game.ui.gutbuster.table.commentary import CALLS, CHAT
from game.ui.gutbuster.table.eater import height_style
from game.ui.gutbuster.table.moments import Moments
from tests.phone.phone import words_of
from tests.phone.playing import dice_table, play_to_the_end


def look(phone):
    return re.search(r"seated fur-\d looks-(\w+)", phone.html)[1]


def call(phone):
    return re.search(r'class="patter">([^<]*)', phone.html)[1]


def posts(html):
    return {
        at: words_of(it) for at, it in re.findall(r'<li id="post-(\d+)">.*?</b>(.*?)</li>', html)
    }


def kinds(*events, seats=2, **options):
    return [it.kind for it in Moments(start(options, seats), [events]).noted]


def test_the_eater_chews_strains_sweats_and_keels_over():
    phone = dice_table(faces=[6, 5] * 4 + [1, 2])
    seen = [(look(phone.tap("roll").wait()), "art-drips" in phone.html) for _ in range(5)]
    assert seen == [
        ("chew", False),
        *[("strain", True)] * 2,
        ("stuffed", True),
        ("panic", True),
    ]
    assert look(phone.tap("bust")) == "dizzy"
    assert call(phone) in CALLS["crash"]


def test_a_bank_is_gulped_and_the_banker_bows_out_unless_she_goes_again():
    pair, solo = (dice_table(("human",) * seats, faces=[6, 5]) for seats in (2, 1))
    for phone in (pair, solo):
        assert 'class="tower gulped"' in phone.tap("roll").wait().tap("bank").html
    assert "leaving fur-0" in pair.html
    assert look(pair) == "ready"
    assert "leaving" not in solo.html
    assert look(solo) == "glad"


def test_every_bite_makes_the_tower_taller_and_it_always_fits():
    heights = [float(height_style(bites)[9:-1]) for bites in range(200)]
    assert all(lower < higher < 100 for lower, higher in pairwise(heights))
    assert (heights[0], heights[24]) == (0, pytest.approx(2 * heights[12], abs=0.02))
    assert height_style(11) in dice_table(faces=[6, 5]).tap("roll").wait().html


def test_nothing_on_the_live_feed_tells_how_the_dice_will_land():
    pages = set()
    for faces in ([6] * 4, [1] * 4, [1, 2, 3, 4], [2, 3, 4, 5]):
        phone = dice_table(toggles=["ambassador", "spicy"], faces=[2, 3, 4, 5, *faces])
        pages.add(phone.tap("pick 4", "roll").wait().tap("roll").html)
    assert len(pages) == 1


def test_only_ambassador_has_a_chat():
    assert "Live chat" not in dice_table().tap("roll").wait().text


def test_the_chat_survives_a_reload_and_forgets_an_undone_bank():
    phone = dice_table(toggles=["ambassador"], faces=[6, 5]).tap("roll").wait()
    before = posts(phone.html)
    assert (posts(phone.reload().html), call(phone.reload())) == (before, call(phone))
    assert len(posts(phone.tap("bank").html)) == len(before) + 1
    assert posts(phone.tap("undo").html) == before


def test_a_whole_chat_is_varied_and_quotes_only_figures_of_its_events():
    phone, seen = dice_table(("human", "normal"), ["ambassador", "spicy"]), {}
    phone.platform.watchers.append(lambda frame: seen.update(posts(frame.html)))
    events = [event for move in play_to_the_end(phone).ui.top.match.events for event in move]
    for at, text in seen.items():
        match events[int(at)]:
            case Ate(_, pips, bonus, unbanked):
                true = {pips + bonus, unbanked}
            case Banked(_, bites) | Busted(_, bites):
                true = {bites}
            case Threw(_, faces):
                true = set(faces)
            case _:
                true = set()
        assert set(map(int, re.findall(r"\d+", text))) <= true, text
    assert len(set(seen.values())) > 0.6 * len(seen) > 25
    assert all(one != other for one, other in pairwise(seen.values()))


def test_the_lead_is_taken_only_by_passing_an_opponent():
    banks = Banked(0, 12, 12), Banked(1, 12, 12), Banked(0, 12, 24), Banked(0, 12, 36)
    assert kinds(*banks) == ["bank", "bank", "lead", "bank"]
    assert kinds(Banked(0, 12, 12), Banked(1, 15, 27), team_feast=True) == ["bank", "bank"]


def test_a_bust_is_as_bad_as_what_it_lost():
    assert kinds(*(Busted(0, lost, False) for lost in (0, 19, 20))) == ["empty", "bust", "crash"]


def test_the_announcer_has_a_call_for_all_that_the_chat_remarks_on():
    assert set(CHAT) < set(CALLS)
