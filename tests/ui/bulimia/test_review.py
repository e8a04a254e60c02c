"""The card game's review, and a hand tried again."""

import re
from functools import cache
from random import Random

import pytest

from game.bulimia import RULES
from game.bulimia.bots import appraisal, levels, think
from game.bulimia.view import view_of
from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record
from tests.phone.air import Air
from tests.phone.parties import CARDS, party, play_out
from tests.phone.phone import Phone
from tests.remote.sodium import Sodium
from tests.ui.bulimia.positions import NOT_IN_ADVICE
from tests.ui.bulimia.press.editions import NOT_IN_HOT_AIR

BANNED = {"original": NOT_IN_ADVICE, "hot-air": NOT_IN_HOT_AIR}
NEAR_MISS = 4  # the seed of a game that Ada could have won on its last turn


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(levels, "EXPERT_DEALS", (20,))
    monkeypatch.setattr(appraisal, "MEASURING_DEALS", (20,))


@cache
def finished(seed):
    rng, players = Random(seed), (Player("Ada"), *(Player(it, "easy") for it in "BCDE"))
    match = Match.replay(RULES, Record("bulimia", {"turns": 3}, players, (), id=f"game{seed}"))
    while not (match := match.with_chance(rng)).over:
        match = match.play(
            finish(think(view_of(match.state, match.state.actors[0]), "random", rng))
        )
    return match


def with_games(*matches, edition="hot-air"):
    phone = Phone().choose(edition=edition)
    for match in matches:
        phone.app.saves.add(match)
    return phone.tap("show_records")


def reviewing(edition="hot-air"):
    return with_games(finished(NEAR_MISS), edition=edition).tap("open_game 0", "show_replay")


@pytest.mark.parametrize("edition", BANNED)
def test_a_review_shows_its_progress_and_then_its_findings(edition):
    phone = reviewing(edition)
    assert "<progress" in phone.html
    text = phone.wait().text
    assert "<progress" not in phone.html
    parts = ["Chance to win", "Turning point", "Ada’s costliest choice", "From what Ada knew"]
    parts += ["Played Coach", "What Ada could not know", "Luck", "Hindsight", "Accuracy"]
    assert re.search(".*".join(parts), text)
    assert "With what the others really sent, this would have won" in text
    assert not BANNED[edition].search(text)


def test_the_turns_can_be_read_at_once_and_any_hand_opens_when_the_review_is_ready():
    phone = reviewing().tap("later")
    assert "Turn 1 of 3: the hands" in phone.text
    assert not phone.offered("show_hand")
    text = phone.wait().tap("show_hand 1 2").text
    assert "From what C knew, the chance to win looked" in text
    assert "%" not in text


def test_hindsights_cards_win_when_tried_and_nothing_is_stored():
    phone = reviewing().wait()
    [decision] = (it for it in phone.ui.top.review.decisions if it.hindsight and it.seat == 0)
    stored = dict(phone.storage.items)
    phone.tap(f"try_again {decision.turn} 0")
    assert not phone.offered("show_outcome")
    assert "the cards that were played" in phone.tap("place_as_played", "show_outcome").text
    assert re.search(r"Ada would have been [\w ]+, and [\w ]+ would have won", phone.text)
    hand = list(phone.tap("back").ui.top.draft.hand)
    for seat, card in enumerate(decision.hindsight.gifts):
        phone.tap(f"aim {seat}", f"give {(place := hand.index(card))}")
        hand[place] = None
    assert "Ada would have won" in phone.tap("show_outcome").text
    assert phone.tap("finish").scene == "cardreview"
    assert phone.storage.items == stored


def test_the_host_and_a_guest_get_the_same_review_and_a_guest_can_ask_the_coach():
    host, bo = phones = party(Air(Sodium()), CARDS, 1)
    assert "your chance to win" in bo.wait().tap("show_coach").wait().text
    assert "chance" not in host.text
    bo.tap("use_suggestion")
    play_out(phones, Random(0), chatty=0.3)
    assert host.record.coached_seats == bo.record.coached_seats == (1,)
    ours, theirs = (it.tap("show_replay").wait().ui.top.review for it in phones)
    assert ours is not None
    assert ours == theirs
