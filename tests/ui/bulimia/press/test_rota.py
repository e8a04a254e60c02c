"""Which wordings a game prints: those not shown lately, and the same wherever it is read."""

import gzip
import json
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game import read_record, replay
from game.bulimia.cast import rota_of
from game.bulimia.live import board
from game.bulimia.view import board_of
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.press import rota
from game.ui.bulimia.press.gazette import Gazette
from game.ui.bulimia.settings import EDITIONS
from tests.bulimia.talk.tables import NAMES, whole_game
from tests.phone.keeping import home, key_of
from tests.phone.phone import Phone, words_of
from tests.phone.playing import card_table, play_hand, play_to_the_end
from tests.ui.bulimia.press.editions import gazette, unmarked

CORPUS = Path(__file__).parents[3] / "records" / "corpus.jsonl.gz"
SEATS = ("human",) + ("easy",) * 4


def numbered(edition="original"):
    """A gazette that prints the stem and number of each wording, so rewording changes nothing."""
    own = edition_named(edition)
    keys = {
        stem: tuple(f"{stem}.{number}\n" for number in range(len(pool)))
        for stem, pool in own.wordings.items()
    }
    return Gazette(keys, NAMES, {card: face.name for card, face in own.faces.items()})


def with_rota_of(match, digits):
    return board_of(match.state, match.marked(game_fields={"rota": digits}).record)


def stories(table, edition="original"):
    sheets = numbered(edition).sheets(table)
    return [story.headline for sheet in sheets for story in (sheet.lead, *sheet.briefs)]


def old_games():
    lines = gzip.decompress(CORPUS.read_bytes()).splitlines()
    records = (json.loads(line)["record"] for line in lines)
    return [replay(read_record(json.dumps(it))) for it in records if it["game"] == "bulimia"]


def printed(paper, table, state):
    for sheet in paper.sheets(table):
        yield from (story.headline for story in (sheet.lead, *sheet.briefs))
        yield from (obituary.text for obituary in sheet.obituaries)
    if state.outcome:
        yield from (it.text for part in paper.last_edition(state) for it in part)


def repeats(games, with_rota):
    """How many stories a game shares with the one before it, on average."""
    digits, told = rota.first(Random(0)) if with_rota else "", []
    for seed in range(games):
        table = with_rota_of(whole_game(seed), digits)
        told.append(stories(table))
        assert len(set(told[-1])) == len(told[-1])
        digits = digits and gazette().next_rota(table)
    return sum(len(set(a) & set(b)) for a, b in pairwise(told)) / (games - 1)


def test_a_story_is_seldom_told_in_two_games_running():
    assert repeats(20, with_rota=True) < 0.5 < 3 < repeats(20, with_rota=False)


@pytest.mark.parametrize("edition", EDITIONS)
def test_one_digit_reaches_every_wording_and_no_pool_is_left_off_the_rota(edition):
    wordings = edition_named(edition).wordings
    assert max(len(wordings[stem]) for stem in rota.STEMS) <= 10
    stems = {it for it in wordings if "news." in it or "obituary." in it}
    assert stems - {"news.none"} == set(rota.STEMS)


@pytest.mark.parametrize("digits", ["7", "no digits ²٣", "9" * 200])
def test_any_text_serves_as_a_rota(digits):
    table = with_rota_of(whole_game(1), digits)
    assert stories(table)
    assert len(gazette().next_rota(table)) == len(rota.STEMS)


def test_the_table_and_a_replay_on_another_phone_print_the_same_sheet():
    phone = card_table(SEATS, short=True, phone=Phone(3))
    play_hand(phone)
    table = board(phone.match)
    assert table.rota == rota_of(phone.record) != ""
    paper = edition_named("original").gazette(phone.record.names)
    lead = paper.sheets(table)[0].lead
    assert lead != paper.sheets(with_rota_of(phone.match, ""))[0].lead

    frames = []
    phone.platform.watchers.append(frames.append)
    (link,) = play_to_the_end(phone).tap("share").platform.links
    assert any(unmarked(lead.headline) in words_of(frame.html) for frame in frames)
    other = Phone(fragment=link).tap("choose_edition original", "accept_note")
    assert unmarked(lead.headline) in other.enter("slide", str(len(SEATS) + 2)).text


def test_each_game_takes_up_where_the_last_left_off_even_after_a_reload():
    phone = play_to_the_end(card_table(SEATS, short=True))
    expected = gazette().next_rota(board(replay(phone.record)))
    assert expected != rota_of(phone.record)
    assert rota_of(phone.reload().tap("rematch").record) == expected


@pytest.mark.parametrize("left", [None, "{"])
def test_the_rota_moves_on_though_the_last_game_is_gone_or_damaged(left):
    phone = card_table(SEATS)
    key, first = key_of(phone), rota_of(phone.record)
    home(phone).storage.items.pop(key)
    phone.storage.items.update({key: left} if left else {})
    second = rota_of(card_table(SEATS, phone=phone.reload()).record)
    assert all(a != b for a, b in zip(first, second, strict=True))
