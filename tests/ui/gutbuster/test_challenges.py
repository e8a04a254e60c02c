import re

import pytest

from game.core.record import Player, Record
from game.gutbuster import race, seeds
from game.gutbuster.solo import Rival, solo_of, with_solo
from game.saves import link
from tests.phone.keeping import export_all, home, import_file, open_person, rename
from tests.phone.phone import Phone
from tests.phone.playing import dice_table, is_over, play_to_the_end
from tests.phone.solo import (
    challenge_from,
    daily,
    hear,
    play_as,
    play_perfectly,
    play_timidly,
    saved,
    score,
)


def test_every_new_solo_ambassador_game_has_a_seed_of_its_own():
    phone = dice_table(("human",))
    first = solo_of(phone.record).seed
    assert "" != first != solo_of(play_to_the_end(phone).tap("rematch").record).seed != ""
    assert not solo_of(dice_table().record).seed
    assert not solo_of(dice_table(("human",), ["ambassador"]).record).seed


@pytest.mark.parametrize("tail", ["", ").", "%20see%20you"])
def test_a_friend_plays_the_same_dice_beside_the_senders_score(tail):
    sender = play_perfectly(dice_table(("human",), names=["<b>Ada"]))
    theirs, total = race.by_round([it.state for it in sender.match.steps]), score(sender)
    phone = Phone(7, fragment=challenge_from(sender) + tail).reload().wait()
    assert f"Can you beat {total} bites?" in phone.text
    play_as(phone, "Bo").tap("start")
    while not is_over(phone.wait()):
        running = theirs[phone.match.state.turn.round - 1].score
        assert re.search(rf"<b>Ada .*? {running} bites {total} ", phone.text)
        assert re.search(r"Needs \d+ more", phone.text)
        assert not phone.offered("undo")
        phone.tap(*(phone.offered("bank") or phone.offered("bust") or ["pick 1", "roll"]))

    assert f"<b>Ada wins! {total} <b>Ada {score(phone)} Bo" in phone.text
    assert "Luck" not in phone.text
    total_here, review = score(phone), phone.tap("show_replay").wait().text
    rows = re.search(
        r"average dice (.*?) Luck (.*?) Errors (.*?) Score (.*?) Accuracy", review
    ).groups()
    start, luck, errors, result = ([int(n) for n in row.replace("−", "-").split()] for row in rows)
    assert (
        [sum(it) for it in zip(start, luck, errors, strict=True)] == result == [total_here, total]
    )
    assert errors[0] < errors[1] == 0
    assert "<b>" not in phone.html
    assert (
        "<b>Ada wins"
        in home(import_file(Phone(), saved(phone)[0])).tap("show_records", "open_game 0").text
    )


def test_a_challenge_that_comes_back_compares_both_games():
    sender = play_timidly(dice_table(("human",)))
    friend = play_as(Phone(7, fragment=challenge_from(sender)), "Bo").tap("start")
    hers, his = score(sender), score(play_perfectly(friend))
    reply = challenge_from(friend)
    assert f"{his} bites to Ada’s {hers}" in friend.wait().text
    back = Phone(storage=sender.storage, fragment=reply).wait()
    assert f"{his} bites to your {hers}" in back.text
    assert f"Bo wins! {his} Bo {hers} Ada" in back.tap("compare").text
    back.tap("show_replay").wait()
    assert re.search(rf"Errors −\d+ 0 Score {hers} {his} Accuracy \d+% 100%", back.text)
    assert len(saved(back)) == 1
    assert "Ada Played 1 game alone" in back.text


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
    start = {"game": "gut-buster", "options": seeds.DAILY_OPTIONS, "players": (Player(""),)}
    record = Record(**{name: fields.get(name, value) for name, value in start.items()})
    packed = link.pack(with_solo(record, seed="s", rival=fields.get("rival")))
    for fragment in (f"#challenge={packed}", f"#challenge={packed[:20]}", "#challenge"):
        phone = Phone(fragment=fragment)
        assert phone.scene == "home"
        assert "That link cannot be opened" in phone.text


def test_a_challenge_that_comes_back_finds_its_sender_who_is_renamed_and_not_the_owner():
    sender = play_timidly(dice_table(("human",), names=["Cy"], phone=home(daily(name="Owner"))))
    friend = play_as(Phone(3, fragment=challenge_from(sender)), "Bo").tap("start")
    sent, answered = score(sender), score(play_perfectly(friend))
    rename(sender.wait(), "Cy", "Cyrus")
    back = Phone(4, sender.storage, challenge_from(friend)).wait()
    assert f"{answered} bites to your {sent}" in back.text
    assert "Cyrus" in back.tap("compare").wait().text


def sender_and_friend(**settings):
    """Ada has played timidly, and Bo has beaten her on a phone of his own."""
    sender = play_timidly(dice_table(("human",), phone=Phone().choose(**settings)))
    friend = play_as(Phone(7, fragment=challenge_from(sender)), "Bo").tap("start")
    sender.wait().tap("back")
    return sender, play_perfectly(friend)


def send_back(friend, sender):
    link = challenge_from(friend)
    friend.wait().tap("back")
    sender.loop.follow_link(link)
    return sender.wait()


def rivals_of(phone, name):
    found = re.search("Against each rival (.*?) Games", open_person(phone, name).wait().text)
    return found and found[1]


def test_a_challenge_counts_once_between_the_two_on_both_phones():
    sender, friend = sender_and_friend()
    assert "Send it back" in friend.text
    for _ in range(2):
        send_back(friend, sender).tap("compare")
    assert not sender.offered("share")
    assert len(saved(sender)) == len(saved(friend)) == 1
    import_file(friend, export_all(sender))
    for phone in (sender, friend):
        assert (rivals_of(phone, "Ada"), rivals_of(phone, "Bo")) == ("Bo 0–1", "Ada 1–0")
    assert rivals_of(rename(sender, "Bo", "Bob"), "Ada") == "Bob 0–1"


def test_practice_wins_nothing_on_either_phone():
    sender = play_to_the_end(dice_table(("human",)), seed=1).wait()
    link = challenge_from(sender)
    sender.wait().tap("back")
    friend = play_timidly(play_as(Phone(7, fragment=link), "Bo").tap("start"))
    friend.choose(sound=True).loop.follow_link(link)
    play_perfectly(friend.wait().tap("start"))
    assert f"Practice: {score(friend)} bites" in friend.text
    assert "art-trophy" not in friend.html
    assert "win" not in friend.platform.sounds
    assert "It was practice." in friend.tap("share").wait().text
    assert "Bo’s game was practice" in send_back(friend.tap("back"), sender).tap("compare").text
    assert (rivals_of(sender, "Ada"), rivals_of(friend, "Bo")) == (None, "Ada 0–1")


def test_both_results_and_the_message_say_that_the_coach_helped():
    sender, friend = sender_and_friend(coach=True)
    assert "The coach helped Ada." in friend.text
    assert "The coach helped Ada." in friend.tap("share").wait().ui.top.text
    assert "· coached" in send_back(friend.tap("back"), sender).tap("compare").text


def test_a_game_that_was_sent_cannot_be_undone():
    sender = play_timidly(dice_table(("human",)))
    assert sender.offered("take_back")
    assert not sender.tap("share").wait().tap("back").offered("take_back")


def test_a_reply_is_compared_with_the_game_that_was_sent_even_if_that_has_gone():
    sender, friend = sender_and_friend()
    sent, answered = score(sender), score(friend)
    sender.tap("show_menu", "delete", "confirm")
    assert f"Bo wins! {answered} Bo {sent} Ada" in send_back(friend, sender).tap("compare").text


@pytest.mark.parametrize("heard", [False, True])
def test_a_result_that_another_tab_has_undone_is_not_sent(heard):
    playing = play_timidly(dice_table(("human",)))
    stale = playing.reload().wait()
    playing.tap("take_back")
    hear(stale) if heard else stale.tap("share")
    assert (stale.scene, stale.platform.links) == ("home", [])
    assert "changed or deleted in another tab" in stale.text


@pytest.mark.parametrize("release", ["this", "1.1.0"])
def test_nobody_is_their_own_rival(release):
    sender = play_timidly(dice_table(("human",), names=["Mary Ann"]))
    sent = link.read(challenge_from(sender).partition("=")[2])
    if release == "1.1.0":
        sent = with_solo(sent, rival=solo_of(sent).rival._replace(person=""))
    phone = Phone(1, sender.storage, f"#challenge={link.pack(sent)}").wait()
    assert "Your own challenge" in phone.text
    assert "This was practice" in play_timidly(phone.tap("start")).text
    assert not re.search("tie|Mary Ann 2", phone.text)
    assert rivals_of(phone, "Mary Ann") is None

    phone.loop.follow_link(f"#challenge={link.pack(sent)}")
    play_perfectly(play_as(phone, "Bo").tap("start"))
    assert rivals_of(phone, "Mary Ann") == "Bo 0–1"


def test_a_friend_with_the_same_name_is_someone_else():
    sender = play_timidly(dice_table(("human",)))
    friend = play_as(Phone(7, fragment=challenge_from(sender)), "Ada").tap("start")
    assert "You beat Ada 2" in play_perfectly(friend).text
    assert rivals_of(friend, "Ada Played") == "Ada 1–0"


def test_a_score_in_a_link_is_never_taken_on_trust():
    sender = play_timidly(dice_table(("human",)))
    total, sent = score(sender), link.read(challenge_from(sender).partition("=")[2])
    rival = solo_of(sent).rival
    boast = link.pack(with_solo(sent, rival=rival._replace(score=999)))
    assert f"Can you beat {total} bites?" in Phone(fragment=f"#challenge={boast}").text
    broken = link.pack(with_solo(sent, answers=rival._replace(choices="2")))
    assert "That link cannot be opened" in Phone(fragment=f"#challenge={broken}").text


def test_a_tie_reads_as_a_tie():
    sender = play_timidly(dice_table(("human",)))
    friend = play_timidly(play_as(Phone(7, fragment=challenge_from(sender)), "Bo").tap("start"))
    assert "A tie with Ada!" in friend.text
    sender.wait().tap("back")
    assert "A tie with Bo!" in send_back(friend, sender).tap("compare").text
    assert rivals_of(friend, "Bo") == "Ada 1 tie 0–0"
    assert rivals_of(sender, "Ada") == "Bo 1 tie 0–0"


def test_a_name_chosen_on_the_dailys_page_does_not_decide_whose_link_this_is():
    sender, friend = sender_and_friend()
    play_as(home(sender).tap("show_page daily"), "Cy").tap("change_player").enter("rename", "Di")
    assert "Playing as Ada" in send_back(friend, sender).text
    assert sender.offered("compare")


def test_a_reply_that_was_stored_as_a_game_still_opens_and_is_not_counted_as_one():
    sender, friend = sender_and_friend()
    send_back(friend, sender).tap("compare").wait().tap("show_menu", "export")
    import_file(sender, sender.platform.downloads[-1])
    assert [it.get("reply") for it in saved(sender)].count(True) == 1
    assert "Ada Played 1 game alone" in sender.text
    assert "Bo wins!" in sender.tap(sender.message_for("open_game", "reply")).text
    assert rivals_of(sender, "Ada") == "Bo 0–1"
