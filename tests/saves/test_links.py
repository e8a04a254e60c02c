import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from game.saves import link
from game.saves.link import LINK_PREFIX
from tests.phone.keeping import lucky_table, saved_games
from tests.phone.phone import Phone
from tests.phone.playing import card_table, dice_table, play_to_the_end

LINKS = Path(__file__).with_name("links-with-tails.txt")


@pytest.fixture(scope="module")
def sender():
    return play_to_the_end(dice_table()).tap("share").wait()


@pytest.fixture
def fragment(sender):
    return sender.platform.links[0]


def packed(content):
    return LINK_PREFIX + urlsafe_b64encode(zlib.compress(content)).decode()


def test_a_link_opens_its_replay_and_is_kept_only_if_asked(sender, fragment):
    phone = Phone(fragment=fragment)
    assert (phone.scene, phone.record) == ("dicereview-0", sender.record)
    assert phone.reload().record == sender.record
    assert saved_games(phone.storage.items) == []

    assert phone.tap("keep").scene == "diceresult"
    assert not Phone(storage=phone.storage, fragment=fragment).offered("keep")


def test_a_card_games_link_shows_the_note_first_even_across_a_reload():
    sender = play_to_the_end(card_table(("human", *["easy"] * 4), short=True)).tap("share")
    phone = Phone(fragment=sender.platform.links[0]).reload()
    assert phone.scene == "editionchoice"
    assert phone.tap("choose_edition hot-air").scene == phone.reload().scene == "cardreview"


def test_a_link_opened_in_mid_game_leaves_that_game_waiting(fragment):
    phone = lucky_table().tap("roll")
    record = phone.record
    phone.loop.follow_link(fragment)
    assert phone.tap("back", "carry_on gut-buster").record == record


def test_a_bad_link_leaves_the_table_up_but_covers_the_hand(fragment):
    phone = card_table().wait().tap("show_hand")
    phone.loop.follow_link(fragment[:40])
    assert phone.scene == "cardtable-cover-0"


TAILS = [
    ".",
    ").",
    "=",
    "%20",
    "&from=chat",
    "'s",
    "%E2%80%9D",
    "?fbclid=abc",
    "”",
    "a",
    "ab=c",
    "\n",
]


def test_a_whole_link_opens_whatever_its_length_its_tail_and_its_encoding(sender):
    lengths = set()
    for number in range(8):
        record = replace(sender.record, id="x" + "ab1cd2e"[:number])
        packed = link.pack(record)
        lengths.add(len(packed) % 4)
        encoded = "".join(f"%{ord(letter):02X}" for letter in packed)
        for form in (packed, encoded, quote(encoded), f"{packed[:60]}%0A{packed[60:]}"):
            assert {link.unpack(form + tail).record.id for tail in TAILS} == {record.id}
    assert lengths == {0, 2, 3}


def test_a_link_whose_equals_sign_was_encoded_opens(sender, fragment):
    assert Phone(fragment=fragment.replace("=", "%3D")).record == sender.record


@pytest.mark.parametrize("passed_on", LINKS.read_text().split(), ids=lambda text: text[-9:])
def test_links_as_chat_apps_passed_them_on_open(passed_on):
    assert Phone(fragment=passed_on).offered("keep")


@pytest.mark.parametrize("taps", [["show_rules gut-buster"], ["show_settings"]])
def test_no_tap_made_while_loading_loses_a_link_or_the_game_to_resume(sender, fragment, taps):
    assert Phone(fragment=fragment, early_taps=[*taps, "back"]).record == sender.record
    assert Phone(fragment=fragment, early_taps=taps).tap("back").offered("keep")

    table = lucky_table().tap("roll")
    assert Phone(storage=table.storage, early_taps=[*taps, "back"]).offered("roll")
    assert Phone(storage=table.storage, early_taps=taps).tap("back").record == table.record


def test_a_link_cut_short_anywhere_says_so(fragment):
    for length in [*range(len(LINK_PREFIX), len(fragment), 23), len(fragment) - 1]:
        assert "damaged or cut short" in Phone(fragment=fragment[:length]).text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: packed(b" " * 5_000_000), "more than the limit of 1 MB"),
        (lambda: packed(b"[" * 100_000), "nested deeper"),
        (lambda: packed(b'{"format":2}'), "later release"),
        (lambda: LINK_PREFIX + "é🎲", "damaged"),
        (lambda: LINK_PREFIX + link.pack(card_table().record), "only a finished game"),
    ],
)
def test_a_link_that_is_refused_gets_its_cause(make, cause):
    phone = Phone(fragment=make())
    assert phone.scene == "home"
    assert cause in phone.text
