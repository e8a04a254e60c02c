import re

import pytest

from game.bulimia.talk.pacts import Proposal
from tests.phone.keeping import export_all
from tests.phone.playing import card_table, fill_hand, play_hand
from tests.ui.bulimia.positions import with_the_only_human_dead

TWO = ("human",) * 2 + ("easy",) * 4
MARKUP = "<b>{who}</b> & co"


def open_hand():
    return card_table(TWO, names=("Ada", "Bo")).wait().tap("show_hand")


def standings(phone):
    return play_hand(play_hand(phone)).tap("reveal", "skip")


def offer(phone, *picks):
    return phone.tap("plan_offer", *(f"pick {seat}" for seat in picks), "send_offer")


def marked(phone):
    """The places in her hand of the marked cards."""
    cards = re.findall(r'<button[^>]*class="card[^>]*>.*?</button>', phone.html)
    return [place for place, card in enumerate(cards) if "keeps your promise" in card]


def test_a_bot_answers_at_once_above_her_hand():
    phone = open_hand().tap("plan_offer")
    phone.tap(phone.offered("pick")[-1], "send_offer")
    answer = phone.record.moves[-1][0]
    assert {"accept": " agrees.", "refuse": " refuses."}[answer] in phone.text
    assert (len(phone.offered("give")), "<q>" in phone.html) == (6, True)


@pytest.mark.parametrize("picks", [(1,), (1, 2), (1, 3), (1, 4), (1, 5)])
def test_the_marked_cards_are_exactly_those_that_would_keep_the_promise(picks):
    phone = open_hand().tap("plan_offer", *(f"pick {seat}" for seat in picks))
    weights = [lady.weight for lady in phone.match.state.ladies]
    keeping = Proposal(1, 0, *(*picks, None)[:2]).keeping(0, weights)
    assert marked(phone) == [n for n, card in enumerate(phone.ui.top.draft.hand) if card in keeping]


class TestBetweenTwoPeople:
    @pytest.fixture
    def phone(self):
        """Ada has offered Bo a truce, and sealed. Bo has his hand open."""
        phone = offer(open_hand(), 1)
        assert "You learn later if Bo agrees" in phone.text
        cover = play_hand(phone).text
        assert cover == play_hand(open_hand()).text
        return phone.tap("show_hand", "give 0")

    def test_the_offer_survives_her_seal_and_is_judged_like_a_bots(self, phone):
        assert "Ada offers peace. " in phone.text
        play_hand(phone.tap("answer 0 accept")).tap("reveal")
        stamps = []
        while phone.scene == "cardtable-piles":
            if phone.ui.top.progress.pile_is_done and phone.ui.top.progress.pile.seat < 2:
                stamps += re.findall("Promise (kept|broken)", phone.text)
            phone.platform.run_next()
        assert len(stamps) >= 2
        assert "Ada and Bo promised peace: " in phone.tap("show_sheets").text

    def test_a_refusal_is_told_to_her_alone(self, phone):
        play_hand(phone.tap("answer 0 refuse")).tap("reveal", "skip")
        assert "Ada and Bo" not in phone.text
        assert "Bo refused your offer of peace" in phone.tap("deal").wait().tap("show_hand").text

    def test_nothing_can_be_offered_to_someone_who_has_sealed(self, phone):
        assert "pick 0" not in phone.tap("plan_offer").offered()

    def test_a_bot_that_takes_his_seat_answers_for_him(self, phone):
        moves = phone.tap("show_menu", "leave_seat", "hand_over 1").wait().record.moves
        assert ["accept", 1, 0] in moves or ["refuse", 1, 0] in moves


def test_talk_costs_no_extra_hand_over():
    phone = open_hand().tap("show_press", "send_suggestion 0")
    assert play_hand(fill_hand(phone).tap("seal")).scene == "cardtable-gate"


def test_her_own_words_stay_text_and_stay_secret_until_the_sheet():
    phone = open_hand().tap("show_press").enter("write", MARKUP).tap("send_own")
    play_hand(phone).tap("show_hand", "show_press")
    assert MARKUP not in phone.text
    play_hand(phone.tap("back")).tap("reveal", "skip")
    assert f"{MARKUP} Ada" in phone.text
    assert "<b>" not in phone.html


def test_an_anonymous_line_has_no_name_on_it():
    phone = (
        open_hand().tap("show_press", "set_byline anonymous").enter("write", "Boo").tap("send_own")
    )
    assert 'art-envelope"></i><blockquote><p dir="auto">Boo<' in standings(phone).html
    assert "Boo Ada" not in phone.text


def test_a_line_can_be_taken_back_without_undoing_a_later_pact():
    phone = open_hand().tap("show_press", "send_suggestion 0", "plan_offer")
    phone.tap(phone.offered("pick")[-1], "send_offer")
    moves = phone.record.moves
    assert phone.tap("show_press", "withdraw").record.moves == moves[:-3] + moves[-2:]


def test_a_blank_line_cannot_be_sent():
    assert open_hand().tap("show_press").enter("write", " \n").offered("send_own") == []


def test_a_dead_player_heckles_once_signed_from_the_standings():
    phone, seat = with_the_only_human_dead()
    phone.tap(f"heckle {seat}").enter("write", "Rubbish!").tap("send_own")
    assert ("Rubbish! Ada" in phone.text, phone.offered("heckle")) == (True, [])


def test_a_heckle_sent_while_jumping_to_the_result_is_kept():
    phone, seat = with_the_only_human_dead()
    phone.tap("jump_to_result", f"heckle {seat}").enter("write", "Rubbish!").tap("send_own").wait()
    assert ["heckle", seat, "Rubbish!"] in phone.record.moves


def test_taking_a_line_back_keeps_its_words_and_its_byline():
    phone = open_hand().tap("show_press", "set_byline anonymous").enter("write", "Boo")
    phone.tap("send_own", "show_press", "withdraw")
    assert phone.tap("send_own").record.moves[-1] == ["leak", 0, "Boo"]


@pytest.mark.parametrize("away", ["back", "home", "lock", "reload"])
def test_a_typed_line_and_placed_cards_wait_for_her_and_stay_secret(away):
    phone = open_hand().tap("give 3", "give 1", "show_press", "set_byline anonymous")
    writing = phone.enter("write", "Sour grapes").tap("back", "show_press").text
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
    assert ("Pass the phone" in phone.text, "Sour grapes" in phone.text) == (True, False)
    assert phone.wait().tap("show_hand").text == hand
    assert phone.tap("show_press").text == writing
    assert "Sour grapes" not in export_all(phone)


def test_the_next_player_finds_nothing_of_the_last_ones_draft():
    phone = open_hand().tap("show_press").enter("write", "Sour grapes").tap("back")
    fill_hand(phone).tap("seal", "seal").wait()
    assert "Sour grapes" not in phone.tap("show_hand", "show_press").text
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
        phone = fill_hand(open_hand()).tap("show_press", "set_byline anonymous")
        phone.enter("write", "Sour grapes")
        if request.param == "closed":
            phone.tap("back")
        else:
            phone.loop.set_visible(False)
            phone.loop.set_visible(True)
            phone.wait().tap("show_hand")
        assert "Letter not sent" in phone.text
        assert "Your letter is not sent Sour grapes" in phone.tap("seal").text
        assert 0 in phone.match.state.actors
        return phone

    def test_can_go_with_the_seal(self, phone):
        leak, play = phone.tap("send_and_seal").record.moves[-2:]
        assert (leak, play[:2]) == (["leak", 0, "Sour grapes"], ["play", 0])
        assert "Pass the phone" in phone.text

    def test_can_be_left_out(self, phone):
        state = phone.tap("seal").match.state
        assert (0 in state.actors, state.press) == (False, ())

    def test_can_be_finished_first(self, phone):
        assert "Letter sent" in phone.tap("back", "show_press", "send_own").text
        assert 0 not in phone.tap("seal").match.state.actors

    def test_is_hidden_when_the_phone_locks(self, phone):
        phone.loop.set_visible(False)
        assert "Sour grapes" not in phone.text
