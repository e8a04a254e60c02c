import pytest

from game.bulimia.cards import Card
from game.ui.bulimia.editions.chosen import edition_named
from tests.phone.phone import Phone, words_of
from tests.phone.playing import card_table, choose_edition, play_to_the_end
from tests.ui.bulimia.news.editions import NOT_IN_HOT_AIR

SEATS = ("human",) * 3 + ("easy",) * 3


def everything_shown_or_spoken(edition, seed):
    phone = choose_edition(Phone(seed).tap("set_up bulimia"), edition).tap("back")
    frames = []
    phone.platform.watchers.append(frames.append)
    phone.tap(
        "show_rules bulimia",
        "back",
        "show_settings",
        "toggle sound",
        "back",
    )
    card_table(SEATS, phone=phone).wait().tap("show_hand", "show_menu", "leave_seat", "back")
    phone.loop.run(phone.loop.show_keys)
    play_to_the_end(phone.tap("back"), seed, chatty=True).tap(
        "show_menu", "show_log", "show_more", "back", "show_replay"
    )
    while phone.offered("later"):
        phone.tap("later")
    phone.tap("back", "back", "show_records")
    return " ".join({f"{words_of(frame.html)} {frame.speech}" for frame in frames})


def subject_words(text):
    return {found[0].lower() for found in NOT_IN_HOT_AIR.finditer(text)}


@pytest.mark.parametrize("seed", range(2))
def test_whole_games_of_hot_air_have_no_word_of_the_originals_subject(seed):
    assert subject_words(everything_shown_or_spoken("hot-air", seed)) == set()


def test_the_same_walk_finds_those_words_in_the_original():
    assert {"lb", "lady", "laxative"} <= subject_words(everything_shown_or_spoken("original", 0))


def test_nor_is_there_any_in_words_that_a_game_might_not_reach():
    edition = edition_named("hot-air")
    texts = [
        *edition.explanations.values(),
        *edition.names,
        edition.no_survivor,
        edition.sole_survivor,
    ]
    texts += [text for ending in edition.endings.values() for text in ending]
    assert subject_words(" ".join(texts)) == set()


def test_each_edition_has_its_own_name_and_picture_for_every_card():
    faces = [edition_named(name).faces[card] for name in ("original", "hot-air") for card in Card]
    assert len({face.name for face in faces}) == len({face.picture for face in faces}) == 30


def test_the_choice_is_remembered_and_renames_the_tile():
    text = Phone().tap("set_up bulimia", "choose_edition hot-air").reload().text
    assert "Hot Air" in text
    assert "Bulimia" not in text


def test_the_edition_can_be_changed_in_mid_game_without_touching_the_record():
    phone = card_table(("human",) + ("easy",) * 5)
    record = phone.record
    phone.tap("show_menu", "show_settings", "show_page bulimia", "choose_edition hot-air", "back")
    assert "skin-sky" in phone.html
    assert " lb" not in phone.text
    assert phone.record == record


def test_names_invented_for_one_edition_do_not_follow_into_the_other():
    phone = (
        Phone()
        .tap("set_up bulimia", "choose_edition original", "accept_note")
        .enter("type_name", "Ada")
    )
    first, *others = phone.tap(
        "show_options", "show_page", "choose_edition hot-air", "start"
    ).record.names
    assert first == "Ada"
    assert set(others) <= set(edition_named("hot-air").cast)


@pytest.mark.parametrize("name", ["original", "hot-air"])
def test_each_word_of_an_offered_name_is_short_enough_for_a_lane_of_the_board(name):
    assert [word for word in " ".join(edition_named(name).names).split() if len(word) > 7] == []
