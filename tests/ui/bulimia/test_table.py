import re

import pytest

from game.bulimia.advice.needs import CONDITIONS
from game.bulimia.cards import Card
from game.bulimia.cast import character_of
from game.bulimia.pile import resolve
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.toolkit.taps import Tap
from tests.phone.gallery.cards import watching
from tests.phone.phone import Phone
from tests.phone.playing import card_table, fill_hand, play_hand, play_to_the_end, until
from tests.ui.bulimia.positions import with_the_only_human_dead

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
        assert "Tap your own name" in phone.text
        assert cards_on(phone) == set()

    def test_anyone_who_has_not_played_may_take_the_phone_next(self):
        phone = card_table(names=NAMES).wait().tap("show_hand 4")
        assert "You Eve" in phone.text
        phone = fill_hand(phone).tap("seal").wait()
        assert phone.offered("show_hand") == [
            "show_hand",
            *(f"show_hand {n}" for n in (1, 2, 3, 5)),
        ]
        for _ in range(4):
            play_hand(phone)
        assert "Pass the phone to Flo" in phone.text

    def test_each_cover_has_the_standings_and_fresh_gossip(self):
        phone, gossip = at_the_reveal().tap("reveal", "skip", "deal"), set()
        for lady, name in zip(phone.match.state.ladies, NAMES, strict=True):
            assert f"{name} {lady.weight} " in phone.text
        for _ in range(3):
            gossip.add(re.search(r'aria-label="Gossip">(.*?)</aside>', phone.html)[1])
            play_hand(phone)
        assert len(gossip) > 1

    def test_a_turn_of_six_takes_a_cover_five_cards_and_a_seal_each_then_reveal_and_deal(self):
        phone = card_table(names=NAMES)
        for _ in NAMES:
            phone.wait().tap("show_hand", *(f"give {place}" for place in range(5)), "seal")
        assert "Turn 2 of 6" in phone.wait().tap("reveal").wait().tap("deal").text

    def test_a_double_tap_cannot_get_through_it(self):
        phone = fill_hand(open_hand()).tap("seal").wait(450)
        phone.loop.tap(Tap("show_hand", phone.platform.time))
        assert phone.scene == "cardtable-cover-1"

    def test_a_hand_shows_its_owners_cards_and_no_others(self):
        phone = open_hand()
        assert (
            cards_on(phone) - {Card.COMFORT, Card.PARANOIA} <= hand_of(phone, 0) <= cards_on(phone)
        )

    @pytest.mark.parametrize("beyond", [(), ("show_press",), ("show_menu",)])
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
        assert "The start" in phone.text
        play_to_the_end(phone)
        assert not any("Pass the phone" in html or "Come and look" in html for html in scenes)

    def test_a_player_who_leaves_does_not_uncover_the_one_who_stays(self):
        phone = open_hand(kinds=("human",) * 2 + ("easy",) * 4)
        phone.tap("show_menu", "leave_seat", "hand_over 0")
        assert (phone.scene, phone.record.moves[-1]) == ("cardtable-cover-1", ["bot", 0, "normal"])


class TestArrangingAHand:
    def sealed(self, phone):
        hand = phone.ui.top.draft.hand
        return [hand.index(card) for card in phone.tap("seal").record.moves[-1][2]]

    @pytest.fixture
    def phone(self):
        phone = open_hand()
        while len(hand_of(phone, 0)) < 6:  # six different cards can be told apart
            phone = card_table(phone=phone.tap("back", "back")).wait().tap("show_hand")
        return phone

    def test_seven_taps_give_each_card_to_the_next_lady_and_seal(self, phone):
        phone.tap(*(f"give {place}" for place in (5, 0, 3, 1, 4, 2)))
        assert self.sealed(phone) == [5, 0, 3, 1, 4, 2]

    def test_the_last_card_needs_no_tap(self, phone):
        assert phone.tap("give 0", "give 1", "give 2", "give 3").offered("seal") == []
        assert self.sealed(phone.tap("give 5")) == [0, 1, 2, 3, 5, 4]

    def test_giving_away_a_card_already_given_swaps_the_two(self, phone):
        phone.tap(*phone.offered("give"), "aim 4", "give 1")
        assert self.sealed(phone) == [0, 4, 2, 3, 1, 5]

    def test_with_all_given_tapping_two_cards_swaps_them(self, phone):
        assert "Tap a card for Cy." in phone.tap(*phone.offered("give"), "give 2").text
        assert self.sealed(phone.tap("give 5")) == [0, 1, 5, 3, 4, 2]

    def test_a_card_can_be_dropped_on_any_lady(self, phone):
        assert self.sealed(fill_hand(phone.enter("drop 3", "5")))[3] == 5

    def test_every_card_sounds_the_same(self, phone):
        phone.choose(sound=True)
        assert set(phone.tap(*phone.offered("give")).platform.sounds) == {"card"}

    def test_a_plain_card_shows_what_it_alone_would_do(self, phone):
        hand, arrows = fill_hand(phone).ui.top.draft.hand, []
        for lady, card in zip(phone.match.state.ladies, hand, strict=True):
            if card not in CONDITIONS:
                arrows.append(f"{lady.weight} → {resolve(lady.weight, [card]).weight}")
        assert re.findall(r"makes (\d+ → \d+)", phone.text) == arrows != []


class TestTheReveal:
    def test_nothing_shows_before_its_card_is_turned(self):
        phone = at_the_reveal()
        assert "Turn 1" not in phone.tap("show_log").text
        assert cards_on(phone.tap("back").wait().tap("reveal")) == set()
        pile = phone.ui.top.progress.pile
        assert cards_on(phone.wait(600)) == {pile.effects[0].card}

    def test_each_card_lands_with_its_sender_and_her_figure_moves(self):
        phone = at_the_reveal().tap("reveal")
        for pile in phone.match.state.reveals[-1].piles:
            for sender, effect in zip(pile.senders, pile.effects, strict=True):
                while not phone.platform.run_next() or "cards for" in phone.text:
                    pass
                source = "Kept" if sender == pile.seat else f"From {NAMES[sender]}"
                assert f"{source} : {FACES[effect.card].name}" in phone.text
                assert f"{NAMES[pile.seat]} {pile.before} → {effect.weight} " in phone.text

    def test_pause_lists_the_pile_and_holds_the_reveal(self):
        phone = at_the_reveal().tap("reveal")
        while not phone.ui.top.progress.pile_is_done:
            phone.platform.run_next()
        phone.tap("show_pile").wait()
        assert len(re.findall(r"from \w+|kept", phone.text.partition("Card by card")[2])) == 6
        assert phone.tap("back").ui.top.progress.pile.seat == 0

    @pytest.mark.parametrize("seed", range(3))
    def test_it_runs_by_itself_in_under_thirty_seconds(self, seed):
        phone = card_table(phone=Phone(seed))
        start = until(phone, lambda phone: phone.offered("reveal")).tap("reveal").platform.time
        assert 15_000 < phone.wait().platform.time - start < 30_000

    @pytest.mark.parametrize("seed", range(3))
    def test_two_people_and_four_bots_wait_about_twenty_seconds(self, seed):
        phone = card_table(("human",) * 2 + ("easy",) * 4, phone=Phone(seed))
        start = until(phone, lambda phone: phone.offered("reveal")).tap("reveal").platform.time
        assert 10_000 < phone.wait().platform.time - start < 22_000

    def test_a_dud_passes_quickly_and_the_big_swing_gets_its_pause(self):
        phone, holds = at_the_reveal().tap("reveal"), {}
        while phone.scene == "cardtable-piles":
            moment, start = phone.ui.top.progress, phone.platform.time
            phone.platform.run_next()
            if moment.effect:
                holds.setdefault(abs(moment.effect.change), []).append(phone.platform.time - start)
        assert min(holds[0]) < min(holds[5]) < max(holds[max(holds)]) / 2

    def test_a_broken_pact_is_stamped_and_a_bot_reacts_in_its_own_voice(self):
        phone = card_table(("human",) * 2 + ("easy",) * 4)
        watching(
            phone, lambda phone: "Promise broken" in phone.text and "<blockquote" in phone.html
        )
        beat, said = phone.ui.top.progress, re.search("<blockquote>(.*?)<", phone.html)[1]
        ((pact, _), *_) = beat.pacts_on(beat.cards_shown - 1)
        voices = [character_of(phone.record.players[seat]) for seat in pact.parties]
        wordings = edition_named("original").wordings
        assert any(said in wordings[f"{it}.betrayed"] + wordings[f"{it}.caught"] for it in voices)

    def test_earlier_sheets_can_be_read_all_game_but_never_one_that_is_being_revealed(self):
        phone = at_the_reveal()
        assert phone.tap("reveal").offered("show_sheets") == []
        headline = re.search("<h3>.*?</h3>", phone.tap("skip").html)[0]
        phone.tap("deal").wait().tap("show_hand", "show_sheets")
        assert (headline in phone.html, phone.tap("back").scene) == (True, "cardtable-cover-0")
        until(phone, lambda phone: phone.offered("reveal")).tap("show_sheets")
        assert (headline in phone.html, phone.offered("later")) == (True, [])

    def test_it_can_be_skipped_and_pauses_on_the_standings(self):
        phone = at_the_reveal().tap("reveal", "skip").wait()
        assert (phone.scene, phone.record.moves[-1][0]) == ("cardtable-standings", "play")
        assert "Turn 1 of 6 Ada starts at" in phone.tap("show_log").text

    def test_once_the_humans_are_out_one_can_jump_to_the_result(self):
        phone, _ = with_the_only_human_dead()
        assert phone.tap("jump_to_result").wait().scene == "cardresult"


def test_a_finished_game_has_a_chart_and_can_be_stepped_through():
    phone = play_to_the_end(card_table(ALONE, short=True))
    assert "takes the lead for good" in phone.tap("show_story").text
    phone.tap("back")
    assert "Turn 1 of 3: the hands" in phone.tap("show_replay", "later").text
    while phone.offered("later"):
        phone.tap("later")
    assert "the standings" in phone.text


def test_leaving_in_the_last_reveal_neither_loses_it_nor_gives_the_winner_away():
    phone = in_the_last_reveal(card_table(ALONE, short=True))
    assert "Won by" not in phone.tap("back", "show_records").text
    assert phone.tap("back").reload().tap("carry_on bulimia").scene == "cardtable-piles"


def test_a_reveal_that_has_been_watched_is_not_shown_again():
    phone = at_the_reveal().tap("reveal", "skip", "show_menu", "leave_seat", "hand_over 2")
    assert phone.scene == phone.reload().scene == "cardtable-standings"


def test_the_menu_in_a_reveal_does_not_tell_whether_the_game_is_over():
    phone = play_hand(card_table(ALONE, short=True))
    early = phone.tap("show_menu").offered()
    in_the_last_reveal(phone.tap("back", "skip", "deal"))
    assert phone.tap("show_menu").offered() == early


@pytest.mark.parametrize("path", [["show_log"], ["show_menu", "show_rules"]])
def test_back_from_a_public_page_leads_to_the_cover_and_not_to_the_hand(path):
    assert open_hand().tap(*path, "back").scene == "cardtable-cover-0"


def test_another_player_leaving_does_not_disturb_a_half_arranged_hand():
    phone = open_hand().tap("give 3", "show_menu", "leave_seat", "hand_over 4")
    assert "given to Ada" in phone.wait().tap("show_hand").text


def test_after_a_skip_any_pile_can_be_opened_from_the_standings():
    phone = at_the_reveal().tap("reveal", "skip")
    pile = phone.ui.top.progress.reveal.piles[4]
    dialog = phone.tap("show_pile 4").html.partition('class="dialog"')[2]
    assert all(FACES[effect.card].name in dialog for effect in pile.effects)


def test_the_last_reveal_leads_straight_to_the_result():
    assert in_the_last_reveal(card_table(ALONE, short=True)).wait().scene == "cardresult"


def test_every_player_is_taught_in_the_first_turn_and_nobody_after_it():
    phone = card_table(names=NAMES).wait()
    assert "The start. Finish nearest 120." in phone.text
    for _ in NAMES:
        assert "Five more will land on you" in phone.wait().tap("show_hand").text
        assert "Done sends your cards, in secret. Letter puts" in fill_hand(phone).text
        phone.tap("seal")
    assert "Hint" not in phone.wait().tap("reveal", "skip", "deal").wait().tap("show_hand").text


def test_a_card_left_over_is_marked_as_the_discard():
    phone = until(card_table(ALONE[:5]), lambda phone: "rival out" in phone.html)
    assert "Left over" not in phone.text
    assert fill_hand(phone).text.count("Left over") == 1
