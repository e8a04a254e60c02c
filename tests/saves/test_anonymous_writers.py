"""A game with anonymous lines is one game, whether or not a copy has forgotten their writers."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from game import read_record, replay
from game.core.bots import finish
from game.core.record import compact
from game.saves import link
from game.saves.listing import read_listing, summary_of
from game.saves.storage import fingerprint
from tests.bulimia.talk.tables import whole_game
from tests.phone.keeping import export_all, import_file, saved_games
from tests.phone.phone import Phone
from tests.phone.playing import card_table, play_hand, play_to_the_end

NAMED = replace(whole_game(3).record, id="old", date="2026-01-01T20:00")
FORGOTTEN = replay(NAMED).anonymised().record


def writers(moves):
    return {move[1] for move in moves if move[0] == "leak"}


def count(phone):
    return len(finish(phone.app.saves.survey()).listings)


def summary_as_in_1_1_0(record):
    listing = read_listing(record.id, record.to_json())
    summary = summary_of(listing._replace(digest=fingerprint(compact(record.moves))))
    return {"format": 1, "games": [], "summaries": [summary]}


def summary_as_now(record):
    phone = import_file(Phone(), record.to_json())
    phone.app.saves.summarise(phone.app.saves.listing(record.id), record)
    return json.loads(export_all(phone))


def test_a_game_forgets_its_writers_in_the_save_the_exports_and_the_link():
    phone = card_table(("human",) * 2 + ("easy",) * 3, short=True).wait().tap("show_hand")
    phone.tap("show_talk", "write_letter", "set_byline anonymous").enter("write", "Psst").tap(
        "send_own"
    )
    earlier = phone.record.to_json()
    assert writers(earlier["moves"]) == {0}
    shown = play_to_the_end(play_hand(phone), chatty=True).text
    assert phone.reload().wait().text == shown

    one = json.loads(phone.tap("show_menu", "export").platform.downloads[-1])
    shared = link.read(phone.tap("share").wait().platform.links[-1].partition("=")[2]).to_json()
    copies = [
        one,
        shared,
        *saved_games(phone.storage.items),
        *json.loads(export_all(phone))["games"],
    ]
    assert [writers(it["moves"]) for it in copies] == [{None}] * 4
    assert "Psst" not in "".join(
        it for key, it in phone.storage.items.items() if ":game:" not in key
    )
    assert "1 game already here" in import_file(phone, earlier).text


def test_an_older_game_stays_as_it_is_and_its_link_forgets():
    phone = import_file(Phone().choose(edition="hot-air"), NAMED.to_json())
    address = phone.tap("open_game 0", "share").platform.links[-1]
    assert link.read(address.partition("=")[2]) == FORGOTTEN != NAMED
    again = Phone(storage=phone.storage, fragment=address)
    again.tap(*again.offered("keep")).wait()
    assert [read_record(json.dumps(it)) for it in saved_games(phone.storage.items)] == [NAMED]


def test_every_two_copies_count_once_in_either_order():
    second_line = [n for n, move in enumerate(NAMED.moves) if move[0] == "leak"][1]
    copies = {
        "named": NAMED.to_json(),
        "forgotten": FORGOTTEN.to_json(),
        "sorted by an editor": json.dumps(FORGOTTEN.to_json(), sort_keys=True),
        "old summary": summary_as_in_1_1_0(NAMED),
        "new summary": summary_as_now(NAMED),
        "unfinished": replace(NAMED, moves=NAMED.moves[: second_line + 1]).to_json(),
    }
    for first, second in permutations(copies, 2):
        if first == "unfinished" and "summary" in second:
            continue  # a summary has no moves with which to bring a game up to date
        phone = import_file(import_file(Phone(), copies[first]), copies[second])
        (listing,) = finish(phone.app.saves.survey()).listings
        assert listing.over, (first, second)


@pytest.mark.parametrize("summary", [summary_as_in_1_1_0, summary_as_now])
def test_a_summary_knows_its_game_under_another_id(summary):
    phone = import_file(import_file(Phone(), summary(NAMED)), replace(NAMED, id="").to_json())
    assert "brought back whole" in phone.text
    assert count(phone) == 1


def test_a_game_with_other_anonymous_words_is_kept_beside_it():
    moves = tuple([*it[:2], "Other"] if it[0] == "leak" else it for it in NAMED.moves)
    phone = import_file(Phone(), FORGOTTEN.to_json())
    assert count(import_file(phone, replace(NAMED, moves=moves).to_json())) == 2


def test_a_summary_does_not_take_a_game_of_its_id_that_ended_otherwise():
    other = replace(whole_game(15).anonymised().record, id=NAMED.id, date=NAMED.date)
    assert other.players == NAMED.players
    assert (
        count(import_file(import_file(Phone(), summary_as_in_1_1_0(NAMED)), other.to_json())) == 2
    )
