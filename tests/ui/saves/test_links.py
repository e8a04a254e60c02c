import zlib
from base64 import urlsafe_b64encode

import pytest

from game.ui.launch import LINK_PREFIX
from game.ui.saves import link
from tests.table.keeping import lucky_table, saved_games
from tests.table.phone import Phone
from tests.table.playing import card_table, dice_table, play_to_the_end


@pytest.fixture(scope="module")
def sender():
    return play_to_the_end(dice_table()).tap("share").wait()


@pytest.fixture
def fragment(sender):
    return sender.host.links[0]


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
    phone = Phone(fragment=sender.host.links[0]).reload()
    assert phone.scene == "note"
    assert phone.tap("choose_edition hot-air").scene == phone.reload().scene == "cardreplay"


def test_a_link_opened_in_mid_game_leaves_that_game_waiting(fragment):
    phone = lucky_table().tap("roll")
    record = phone.record
    phone.app.follow_link(fragment)
    assert phone.tap("back", "carry_on gut-buster").record == record


def test_a_bad_link_leaves_the_table_up_but_covers_the_hand(fragment):
    phone = card_table().wait().tap("show_hand")
    phone.app.follow_link(fragment[:40])
    assert phone.scene == "cardtable-cover-0"


@pytest.mark.parametrize("tail", [".", ").", "=", "%20", "&from=chat"])
def test_what_a_messenger_adds_to_the_end_does_no_harm(sender, fragment, tail):
    assert Phone(fragment=fragment + tail).record == sender.record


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
