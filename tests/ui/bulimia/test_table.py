import re

import pytest

from game.bulimia.cards import Card
from game.bulimia.cast import character_of
from game.bulimia.history import telling_card
from game.bulimia.pile import resolve
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.toolkit.taps import Tap
from tests.phone.gallery.cards import stage_of, watching
from tests.phone.phone import Phone, words_of
from tests.phone.playing import card_table, fill_hand, play_hand, play_to_the_end, until
from tests.ui.bulimia.positions import lanes, visible_words, with_the_only_human_dead

FACES = edition_named("original").faces
NAMES = ("Ada", "Bo", "Cy", "Dee", "Eve", "Flo")
ALONE = ("human",) + ("easy",) * 5


def cards_on(phone):
    page = phone.html + phone.platform.frame.speech
    return {
        card for card, face in FACES.items() if face.name in page or f'art-{face.picture}"' in page
    }


def hand_of(phone, seat):
    return set(phone.match.state.hands[seat])


def open_hand(**options):
    return card_table(names=NAMES, **options).wait().tap("show_hand")


def at_the_reveal():
    phone = card_table(names=NAMES)
    for _ in NAMES:
        play_hand(phone)
    return phone


def in_the_last_reveal(phone):
    while not play_hand(phone).match.over:
        phone.tap("skip", "deal")
    return phone


class TestCovers:
    def test_a_cover_names_the_next_player_and_shows_no_card(self):
        phone = play_hand(card_table(names=NAMES))
        assert "Pass the phone to Bo" in phone.text
        assert cards_on(phone) == set()

    def test_anyone_who_has_not_played_may_take_the_phone_next(self):
        phone = card_table(names=NAMES).wait().tap("show_hand 4")
        assert lanes(phone)[4].startswith("You")
        phone = fill_hand(phone).tap("done").wait()
        assert phone.offered("show_hand") == [
            *(f"show_hand {n}" for n in (1, 2, 3, 5)),
            "show_hand",
        ]
        for _ in range(4):
            play_hand(phone)
        assert "Pass the phone to Flo" in phone.text

    def test_a_cover_has_the_board_and_marks_who_is_done(self):
        phone = play_hand(at_the_reveal().tap("reveal", "skip", "deal"))
        for lane, lady, name in zip(lanes(phone), phone.match.state.ladies, NAMES, strict=True):
            assert lane.startswith(f"{name} {lady.weight}")
            assert ("is done" in lane) == (name == "Ada")

    def test_a_turn_of_six_takes_a_cover_five_cards_and_done_each_then_reveal_and_deal(self):
        phone = card_table(names=NAMES)
        for _ in NAMES:
            phone.wait().tap("show_hand", *(f"give {place}" for place in range(5)), "done")
        assert "Turn 2 of 6" in phone.wait().tap("reveal").wait().tap("deal").text

    def test_a_double_tap_cannot_get_through_it(self):
        phone = fill_hand(open_hand()).tap("done").wait(450)
        phone.loop.tap(Tap("show_hand", phone.platform.time))
        assert phone.scene == "cardtable-cover-1"

    def test_a_hand_shows_its_owners_cards_and_no_others(self):
        phone = open_hand()
        assert (
            cards_on(phone) - {Card.COMFORT, Card.PARANOIA} <= hand_of(phone, 0) <= cards_on(phone)
        )

    @pytest.mark.parametrize(
        "beyond",
        [
            (),
            ("show_talk", "write_letter"),
            ("show_menu",),
        ],
    )
    def test_switching_apps_or_reloading_returns_to_the_cover(self, beyond):
        phone = open_hand().tap("give 0", *beyond)
        reloaded = phone.reload()
        phone.loop.set_visible(False)
        for page in (phone, reloaded):
            assert (page.scene, cards_on(page)) == ("cardtable-cover-0", set())
        assert reloaded.record == phone.record

    def test_back_returns_to_the_cover_and_keeps_her_arrangement(self):
        phone = open_hand().tap("give 3")
        arranged = phone.html
        assert phone.tap("back").scene == "cardtable-cover-0"
        assert phone.wait().tap("show_hand").html == arranged

    def test_with_one_human_there_are_no_covers(self):
        phone, scenes = card_table(ALONE, short=True), []
        phone.platform.watchers.append(lambda frame: scenes.append(frame.html))
        assert "Your cards are dealt" in phone.text
        play_to_the_end(phone)
        assert not any("Pass the phone" in html or "Come and look" in html for html in scenes)

    def test_a_player_who_leaves_does_not_uncover_the_one_who_stays(self):
        phone = open_hand(kinds=("human",) * 2 + ("easy",) * 4)
        phone.tap("show_menu", "leave_seat", "hand_over 0")
        assert (phone.scene, phone.record.moves[-1]) == ("cardtable-cover-1", ["bot", 0, "normal"])


class TestArrangingAHand:
    def played(self, phone):
        hand = phone.ui.top.draft.hand
        return [hand.index(card) for card in phone.tap("done").record.moves[-1][2]]

    @pytest.fixture
    def phone(self):
        phone = open_hand()
        while len(hand_of(phone, 0)) < 6:  # six different cards can be told apart
            phone = card_table(phone=phone.tap("back", "back")).wait().tap("show_hand")
        return phone

    def test_the_last_card_needs_no_tap(self, phone):
        assert phone.tap("give 0", "give 1", "give 2", "give 3").offered("done") == []
        assert self.played(phone.tap("give 5")) == [0, 1, 2, 3, 5, 4]

    def test_a_tap_on_a_player_takes_her_card_back_so_that_two_can_be_swapped(self, phone):
        fill_hand(phone).tap("aim 2", "aim 5")
        assert phone.offered("give") == ["give 2", "give 5"]
        assert self.played(phone.tap("give 2")) == [0, 1, 5, 3, 4, 2]

    def test_a_card_dropped_on_a_player_sends_the_one_that_she_had_back(self, phone):
        assert "give 0" in phone.tap("give 0").enter("drop 0", "3").offered("give")

    def test_a_card_can_be_dropped_on_any_lady(self, phone):
        assert self.played(fill_hand(phone.enter("drop 3", "5")))[3] == 5

    def test_every_card_sounds_the_same(self, phone):
        phone.choose(sound=True)
        assert set(fill_hand(phone).platform.sounds) == {"card"}


@pytest.mark.parametrize("seed", range(8))
def test_the_board_shows_where_each_card_alone_would_lead_and_any_condition(seed):
    phone = fill_hand(open_hand(phone=Phone(seed)))
    ladies = phone.match.state.ladies
    for lane, lady, card in zip(lanes(phone), ladies, phone.ui.top.draft.hand, strict=True):
        face = FACES[card]
        assert f" {resolve(lady.weight, [card]).weight} {face.name} {face.number}" in lane
        assert face.condition in lane


def test_every_card_that_the_rest_of_its_pile_can_change_has_a_condition():
    def changes(card):
        piles = ([card, other] for other in Card)
        effects = (
            it for pile in piles for start in (115, 145, 160) for it in resolve(start, pile)[2]
        )
        return {(it.verdict, it.change) for it in effects if it.card is card}

    plain = {card for card in Card if not FACES[card].condition}
    assert plain == {card for card in Card if len(changes(card)) == 1} - {Card.MINT}


@pytest.mark.parametrize("edition", ["original", "hot-air"])
def test_a_hand_of_six_has_at_most_60_words_and_17_controls(edition):
    offers = 0
    for seed in range(12):
        phone = card_table(ALONE, edition, phone=Phone(seed)).wait().tap("show_hand")
        for _ in range(3):
            offers += bool(phone.offered("answer"))
            pages = [phone.html, phone.tap("give 0").html, fill_hand(phone).html]
            assert max(len(visible_words(html)) for html in pages) <= 60
            assert max(html.count("<button") for html in pages) <= 17
            phone.tap("done").wait().tap("deal").wait()
    assert offers > 3


class TestTheReveal:
    def test_the_ordinary_cards_land_together_and_the_one_that_mattered_stays_face_down(self):
        phone = at_the_reveal()
        assert "Turn 1" not in phone.tap("show_menu", "show_log").text
        pile = phone.tap("back").wait().tap("reveal").match.state.reveals[-1].piles[0]
        others = {it.card for n, it in enumerate(pile.effects) if n != telling_card(pile)}
        assert cards_on(phone) == others

    def test_then_that_card_is_shown_with_its_sender_named_and_the_player_moves(self):
        phone = at_the_reveal().tap("reveal")
        for pile in phone.match.state.reveals[-1].piles:
            while stage_of(phone) != "card" or f'id="pile-{pile.seat}"' not in phone.html:
                phone.platform.run_next()
            card, shown = telling_card(pile), words_of(phone.html.partition('"culprit"')[2])
            assert FACES[pile.effects[card].card].name in shown
            assert NAMES[pile.senders[card]] in shown
            assert lanes(phone)[pile.seat] == f"{NAMES[pile.seat]} {pile.after.weight}"

    def test_the_menu_holds_the_reveal(self):
        phone = at_the_reveal().tap("reveal", "show_menu").wait()
        assert "Cards for Ada" in phone.tap("back").text

    @pytest.mark.parametrize(("people", "seconds"), [(6, 19), (2, 17)])
    def test_it_runs_by_itself(self, people, seconds):
        phone = card_table(("human",) * people + ("easy",) * (6 - people))
        start = until(phone, lambda phone: phone.offered("reveal")).tap("reveal").platform.time
        assert 10 < (phone.wait().platform.time - start) / 1000 < seconds

    def test_it_waits_for_everyone_after_a_second_person_takes_over_in_mid_turn(self):
        phone = card_table(ALONE).wait().tap("show_hand", "show_menu", "take_over")
        phone.enter("rename", "Bo").tap("sit_down")
        assert play_hand(play_hand(phone)).wait().scene == "cardtable-gate"

    def test_a_broken_promise_is_stamped_and_a_bot_reacts_in_its_own_voice(self):
        phone = card_table(("human",) * 2 + ("easy",) * 4)
        watching(
            phone, lambda phone: "Promise broken" in phone.text and "<blockquote" in phone.html
        )
        said = re.search("<blockquote>(.*?)<", phone.html)[1]
        broken = (it for it in phone.match.state.reveals[-1].promises if it.breakers)
        voices = [character_of(phone.record.players[seat]) for it in broken for seat in it.parties]
        wordings = edition_named("original").wordings
        assert any(said in wordings[f"{it}.betrayed"] + wordings[f"{it}.caught"] for it in voices)

    def test_it_can_be_skipped_and_pauses_on_the_standings(self):
        phone = at_the_reveal().tap("reveal", "skip").wait()
        assert (phone.scene, phone.record.moves[-1][0]) == ("cardtable-news", "play")
        assert "Turn 1 of 6 Ada starts at" in phone.tap("show_menu", "show_log").text

    def test_once_the_humans_are_out_one_can_jump_to_the_result(self):
        phone, _ = with_the_only_human_dead()
        assert phone.tap("jump_to_result").wait().scene == "cardresult"


def test_leaving_in_the_last_reveal_neither_loses_it_nor_gives_the_winner_away():
    phone = in_the_last_reveal(card_table(ALONE, short=True))
    assert "Won by" not in phone.tap("back", "show_records").text
    assert phone.tap("back").reload().tap("carry_on bulimia").scene == "cardtable-reveal"


def test_a_reveal_that_has_been_watched_is_not_shown_again():
    phone = at_the_reveal().tap("reveal", "skip", "show_menu", "leave_seat", "hand_over 2")
    assert phone.scene == phone.reload().scene == "cardtable-news"


def test_the_menu_in_a_reveal_does_not_tell_whether_the_game_is_over():
    phone = play_hand(card_table(ALONE, short=True))
    early = phone.tap("show_menu").offered()
    in_the_last_reveal(phone.tap("back", "skip", "deal"))
    assert phone.tap("show_menu").offered() == early


@pytest.mark.parametrize("path", [["show_menu", "show_log"], ["show_menu", "show_rules"]])
def test_back_from_a_public_page_leads_to_the_cover_and_not_to_the_hand(path):
    assert open_hand().tap(*path, "back").scene == "cardtable-cover-0"


def test_another_player_leaving_does_not_disturb_a_half_arranged_hand():
    phone = open_hand().tap("give 3", "show_menu", "leave_seat", "hand_over 4")
    assert "give 3" not in phone.wait().tap("show_hand").offered()


def test_after_a_skip_any_pile_can_be_opened_from_the_standings():
    phone = at_the_reveal().tap("reveal", "skip")
    pile = phone.match.state.reveals[-1].piles[4]
    dialog = phone.tap("show_pile 4").html.partition('class="dialog"')[2]
    assert all(FACES[effect.card].name in dialog for effect in pile.effects)


def test_the_last_reveal_leads_straight_to_the_result():
    assert in_the_last_reveal(card_table(ALONE, short=True)).wait().scene == "cardresult"


def test_every_player_is_taught_in_the_first_turn_and_nobody_after_it():
    phone = card_table(names=NAMES).wait()
    assert "secretly give everyone one card" in phone.text
    for _ in NAMES:
        assert "End nearest 120" in phone.wait().tap("show_hand").text
        play_hand(phone)
    phone.wait().tap("reveal", "skip", "deal").wait().tap("show_hand")
    assert "End nearest 120" not in phone.text


def test_a_card_left_over_stays_in_the_hand():
    phone = until(
        card_table(ALONE[:5]), lambda it: it.offered("give") and len(it.match.state.living) < 5
    )
    assert len(fill_hand(phone).offered("give", "data-unusable")) == 1
