import re

import pytest

from game.bulimia.talk.promises import MadeOffer
from tests.phone.keeping import export_all
from tests.phone.phone import Phone
from tests.phone.playing import card_table, fill_hand, offer, play_hand
from tests.ui.bulimia.positions import lanes, with_the_only_human_dead

TWO = ("human",) * 2 + ("easy",) * 4
MARKUP = "<b>{who}</b> & co"


def open_hand():
    return card_table(TWO, names=("Ada", "Bo")).wait().tap("show_hand")


def standings(phone):
    return play_hand(play_hand(phone)).tap("reveal", "skip")


def marked(phone):
    """The places in her hand of the marked cards."""
    cards = re.findall(r'<button[^>]*class="card[^>]*>.*?</button>', phone.html)
    return [place for place, card in enumerate(cards) if "keeps your promise" in card]


def test_a_bot_answers_at_once_in_its_own_words():
    phone = open_hand().tap("show_talk")
    phone.tap(phone.offered("pick")[-1], "offer")
    assert {"accept": "Agreed.", "refuse": "Refused."}[phone.record.moves[-1][0]] in phone.text
    assert "<q>" in phone.html


def test_no_offer_interrupts_a_newcomers_first_hand_but_it_waits_behind_talk():
    def offered_peace(phone):
        return play_hand(offer(phone.wait().tap("show_hand"), 1)).tap("show_hand")

    newcomer = offered_peace(card_table(TWO))
    assert newcomer.offered("answer") == []
    assert "Talk : something is waiting" in newcomer.text
    assert "answer 0 accept" in newcomer.tap("show_talk").offered()
    assert offered_peace(card_table(TWO, phone=Phone().choose(hints_seen=["hand"]))).offered(
        "answer"
    )


@pytest.mark.parametrize("picks", [(1,), (1, 2), (1, 3), (1, 4), (1, 5)])
def test_the_marked_cards_are_exactly_those_that_would_keep_the_promise(picks):
    phone = offer(open_hand(), *picks).tap(f"aim {picks[-1]}")
    weights = [lady.weight for lady in phone.match.state.ladies]
    keeping = MadeOffer(1, 0, *(*picks, None)[:2]).keeping(0, weights)
    assert marked(phone) == [n for n, card in enumerate(phone.ui.top.draft.hand) if card in keeping]


class TestBetweenTwoPeople:
    @pytest.fixture
    def phone(self):
        """Ada has offered Bo peace, and is done. Bo has Talk open."""
        phone = offer(open_hand(), 1)
        assert play_hand(phone).text == play_hand(open_hand()).text
        return phone.tap("show_hand", "give 0", "show_talk")

    def test_an_accepted_promise_is_marked_on_the_board_and_judged_like_a_bots(self, phone):
        assert "Ada offers peace." in phone.text
        assert "with a promise" in lanes(phone.tap("answer 0 accept", "back"))[0]
        log = play_hand(phone).tap("reveal", "skip", "show_menu", "show_log").text
        assert re.search(r"(Ada|Bo) (and|broke)[^.]* promise of peace", log)

    def test_the_board_warns_of_a_card_that_would_break_it(self, phone):
        weights = [lady.weight for lady in phone.match.state.ladies]
        keeping = MadeOffer(1, 0, 1, None).keeping(1, weights)
        hand = phone.tap("answer 0 accept", "back").ui.top.draft.hand
        breaks = [card not in keeping for card in hand]
        warned = ["breaks" in lanes(phone.enter("drop 0", str(n)))[0] for n in range(len(hand))]
        assert warned == breaks
        assert any(breaks)

    def test_a_full_hand_that_breaks_it_says_so(self, phone):
        fill_hand(phone.tap("answer 0 accept", "back"))
        places = range(len(phone.ui.top.draft.hand))
        breaks = ["breaks" in lanes(phone.enter("drop 0", str(n)))[0] for n in places]
        said = ["This breaks your promise." in phone.enter("drop 0", str(n)).text for n in places]
        assert said == breaks
        assert set(said) == {True, False}

    def test_a_refusal_is_told_to_her_alone(self, phone):
        play_hand(phone.tap("answer 0 refuse", "back")).tap("reveal", "skip")
        assert "Ada and Bo" not in phone.text
        phone.tap("deal").wait().tap("show_hand", "show_talk")
        assert "Peace with Bo. Refused last turn." in phone.text

    def test_nothing_can_be_offered_to_someone_who_is_done(self, phone):
        assert phone.offered("pick")[0] != "pick 0"

    def test_a_bot_that_takes_his_seat_answers_for_him(self, phone):
        moves = phone.tap("back", "show_menu", "leave_seat", "hand_over 1").wait().record.moves
        assert ["accept", 1, 0] in moves or ["refuse", 1, 0] in moves


def test_talk_costs_no_extra_hand_over():
    phone = open_hand().tap("show_talk", "write_letter", "send_suggestion 0")
    assert play_hand(fill_hand(phone).tap("done")).scene == "cardtable-gate"


def test_her_own_words_stay_text_and_stay_secret_until_the_news():
    phone = open_hand().tap("show_talk", "write_letter").enter("write", MARKUP).tap("send_own")
    play_hand(phone).tap("show_hand", "show_talk", "write_letter")
    assert MARKUP not in phone.text
    play_hand(phone.tap("back")).tap("reveal", "skip")
    assert f"{MARKUP} Ada" in phone.text
    assert "<b>" not in phone.html


def test_an_anonymous_line_has_no_name_on_it():
    phone = (
        open_hand()
        .tap("show_talk", "write_letter", "set_byline anonymous")
        .enter("write", "Boo")
        .tap("send_own")
    )
    assert 'art-envelope"></i><blockquote><p dir="auto">Boo<' in standings(phone).html
    assert "Boo Ada" not in phone.text


def test_a_line_can_be_taken_back_without_undoing_a_later_promise():
    phone = open_hand().tap("show_talk", "write_letter", "send_suggestion 0", "show_talk")
    phone.tap(phone.offered("pick")[-1], "offer", "back")
    moves = phone.record.moves
    assert (
        phone.tap("show_talk", "write_letter", "withdraw").record.moves == moves[:-3] + moves[-2:]
    )


def test_a_blank_line_cannot_be_sent():
    assert (
        open_hand().tap("show_talk", "write_letter").enter("write", " \n").offered("send_own") == []
    )


def test_a_dead_player_heckles_once_signed_from_the_standings():
    phone, seat = with_the_only_human_dead()
    phone.tap(f"heckle {seat}").enter("write", "Rubbish!").tap("send_own")
    assert "Rubbish! Ada" in phone.text
    assert phone.offered("heckle") == []


def test_a_heckle_sent_while_jumping_to_the_result_is_kept():
    phone, seat = with_the_only_human_dead()
    phone.tap("jump_to_result", f"heckle {seat}").enter("write", "Rubbish!").tap("send_own").wait()
    assert ["heckle", seat, "Rubbish!"] in phone.record.moves


def test_taking_a_line_back_keeps_its_words_and_its_byline():
    phone = (
        open_hand().tap("show_talk", "write_letter", "set_byline anonymous").enter("write", "Boo")
    )
    phone.tap("send_own", "show_talk", "write_letter", "withdraw")
    assert phone.tap("send_own").record.moves[-1] == ["leak", 0, "Boo"]


@pytest.mark.parametrize("away", ["back", "home", "lock", "reload"])
def test_a_typed_line_and_placed_cards_wait_for_her_and_stay_secret(away):
    phone = open_hand().tap("give 3", "give 1", "show_talk", "write_letter", "set_byline anonymous")
    writing = phone.enter("write", "Sour grapes").tap("back", "show_talk", "write_letter").text
    hand = phone.tap("back").text
    if away == "back":
        phone.tap("back")
    elif away == "home":
        phone.tap("show_menu", "go_home", "carry_on bulimia")
    elif away == "lock":
        phone.loop.set_visible(False)
        phone.loop.set_visible(True)
    else:
        phone = phone.reload()
    assert "Pass the phone" in phone.text
    assert "Sour grapes" not in phone.text
    assert phone.wait().tap("show_hand").text == hand
    assert phone.tap("show_talk", "write_letter").text == writing
    assert "Sour grapes" not in export_all(phone)


def test_the_next_player_finds_nothing_of_the_last_ones_draft():
    phone = open_hand().tap("show_talk", "write_letter").enter("write", "Sour grapes").tap("back")
    fill_hand(phone).tap("done", "done").wait()
    assert "Sour grapes" not in phone.tap("show_hand", "show_talk", "write_letter").text
    assert "Sour grapes" not in str(phone.storage.items)


@pytest.mark.parametrize("damage", [("[[0,3]]", "[[0,9]]"), ("[[0,3]]", "[[7,3]]"), ("{", "[")])
def test_a_damaged_draft_is_a_fresh_hand(damage):
    fresh, phone = open_hand().text, open_hand().tap("give 3")
    (key,) = (key for key in phone.storage.items if ":draft:" in key)
    assert damage[0] in phone.storage.items[key]
    phone.storage.items[key] = phone.storage.items[key].replace(*damage)
    assert phone.reload().wait().tap("show_hand").text == fresh


def test_a_sent_heckle_is_brought_into_view():
    phone, seat = with_the_only_human_dead()
    phone.tap(f"heckle {seat}", "send_suggestion 0")
    assert f'id="{phone.platform.frame.to_show}"' in phone.html


class TestALineThatWasTypedAndNotSent:
    @pytest.fixture(params=["closed", "locked"])
    def phone(self, request):
        """Ada has tapped Done."""
        phone = fill_hand(open_hand()).tap("show_talk", "write_letter", "set_byline anonymous")
        phone.enter("write", "Sour grapes")
        if request.param == "closed":
            phone.tap("back")
        else:
            phone.loop.set_visible(False)
            phone.loop.set_visible(True)
            phone.wait().tap("show_hand")
        assert "something is waiting" in phone.text
        assert "Your letter is not sent Sour grapes" in phone.tap("done").text
        assert 0 in phone.match.state.actors
        return phone

    def test_can_go_with_the_cards(self, phone):
        leak, play = phone.tap("send_and_done").record.moves[-2:]
        assert (leak, play[:2]) == (["leak", 0, "Sour grapes"], ["play", 0])
        assert "Pass the phone" in phone.text

    def test_can_be_left_out(self, phone):
        state = phone.tap("done").match.state
        assert 0 not in state.actors
        assert state.unpublished == ()

    def test_can_be_finished_first(self, phone):
        phone.tap("back", "show_talk", "write_letter", "send_own")
        assert 0 not in phone.tap("done").match.state.actors

    def test_is_hidden_when_the_phone_locks(self, phone):
        phone.loop.set_visible(False)
        assert "Sour grapes" not in phone.text


def test_every_letter_stays_in_the_log_and_an_anonymous_one_stays_anonymous():
    phone = open_hand().tap("show_talk", "write_letter", "set_byline anonymous")
    play_hand(phone.enter("write", "Boo").tap("send_own")).tap("show_hand", "show_talk")
    phone.tap("write_letter").enter("write", "Hiss").tap("send_own")
    assert "Boo" not in play_hand(phone).tap("show_menu", "show_log").text
    log = phone.tap("back").wait().tap("reveal", "skip", "deal", "show_menu", "show_log").text
    assert "Bo writes: Hiss" in log
    assert re.search(r"(\w+) writes: Boo\b", log)[1] not in ("Ada", "Bo")
