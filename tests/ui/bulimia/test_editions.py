"""The choice of an edition, the content note and the family setting."""

import json
import re
from pathlib import Path

import pytest

from game.ui.prerender import pages
from tests.phone.keeping import SETTINGS, export_all, home, import_file
from tests.phone.phone import Phone, Storage, words_of
from tests.phone.playing import card_table, play_to_the_end
from tests.phone.walks import explore
from tests.ui.bulimia.news.editions import NOT_IN_HOT_AIR
from tools.site.licenses import preface

FIRST_RELEASE = Path(__file__).parents[2] / "frozen" / "1.0.0"
SEATS = ("human",) + ("easy",) * 4
NOTE = (
    "black comedy",
    "The cards are fiction",
    "Purging is dangerous, and does not work as they say",
    "recovery is possible",
    "None of them endorses",
    'href="https://www.beateatingdisorders.org.uk/"',
    'href="https://anad.org/"',
    'href="https://butterfly.org.au/"',
)


@pytest.fixture(scope="module")
def player():
    """Of the original, with one game shared and another under way."""
    phone = play_to_the_end(card_table(SEATS, short=True)).tap("share").wait()
    return card_table(SEATS, phone=home(phone))


def shows_the_note(phone):
    return all(words in phone.html for words in NOTE)


def with_settings(player, **settings):
    return Storage(player.storage.items | {SETTINGS: json.dumps({"format": 1, **settings})})


def test_a_child_reaches_hot_air_with_no_word_of_the_subject_but_the_title():
    phone, frames = Phone(), []
    phone.platform.watchers.append(frames.append)
    phone.tap("set_up bulimia")
    assert phone.offered("choose_edition") == ["choose_edition hot-air", "choose_edition original"]
    assert phone.tap("choose_edition hot-air").scene == "lineupscreen-cards"
    read = " ".join(words_of(frame.html) for frame in frames)
    assert {found[0] for found in NOT_IN_HOT_AIR.finditer(read)} == {"Bulimia"}


ROUTES = {
    "set-up": lambda phone, _: home(phone).tap("set_up bulimia"),
    "rules": lambda phone, _: home(phone).tap("show_rules bulimia"),
    "resume": lambda phone, _: home(phone).tap("carry_on bulimia"),
    "records 0": lambda phone, _: home(phone).tap("show_records", "open_game 0"),
    "records 1": lambda phone, _: home(phone).tap("show_records", "open_game 1"),
    "link": lambda phone, link: Phone(storage=phone.storage, fragment=link),
    "settings": lambda phone, _: home(phone).tap("show_settings", "show_page bulimia"),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("imported", [False, True])
def test_the_note_comes_before_the_original_by_every_route(player, route, imported):
    if imported:
        phone = import_file(Phone(), export_all(Phone(storage=Storage(player.storage.items))))
    else:
        phone = Phone(storage=with_settings(player))
    frames = []
    phone = ROUTES[route](phone, *player.platform.links)
    phone.platform.watchers.append(frames.append)
    assert shows_the_note(phone.tap("choose_edition original"))
    assert not any("skin-glossy" in frame.html for frame in frames)
    assert ("skin-glossy" in phone.tap("accept_note").html) == (route != "settings")
    assert home(phone.reload()).tap("set_up bulimia").scene == "lineupscreen-cards"


def test_leaving_the_note_chooses_nothing_and_it_also_leads_to_hot_air():
    phone = Phone().tap("set_up bulimia", "choose_edition original", "back", "back")
    assert "edition" not in phone.settings
    phone.tap("set_up bulimia", "choose_edition original", "choose_edition hot-air")
    assert phone.scene == "lineupscreen-cards"
    assert "skin-sky" in phone.html


def test_a_player_of_the_first_release_keeps_the_original():
    items = json.loads((FIRST_RELEASE / "storage.json").read_bytes())
    items[SETTINGS] = json.dumps(json.loads(items[SETTINGS]) | {"edition": "original"})
    assert "skin-glossy" in Phone(storage=Storage(items)).html


def test_the_note_is_one_tap_from_the_menu_of_the_original_only():
    assert shows_the_note(card_table(SEATS).tap("show_menu", "use_own_row"))
    assert not card_table(SEATS, "hot-air").tap("show_menu").offered("use_own_row")


def test_no_screen_in_reach_of_a_family_link_names_or_offers_the_original(player, monkeypatch):
    monkeypatch.setattr("tests.phone.walks.SEEN", set())
    frames = []

    def watch(phone):
        frames.append(phone.platform.frame)
        phone.platform.watchers.append(frames.append)
        return phone

    for fragment in ("", *player.platform.links):
        phone = Phone(storage=Storage(player.storage.items), fragment=fragment, query="?a=1&family")
        explore(phone.storage, prepare=watch)
    explore(home(phone).storage, prepare=watch)
    scenes = {frame.scene for frame in frames}
    assert {
        "home",
        "credits",
        "preferences",
        "records",
        "cardrules",
        "lineupscreen-cards",
    } <= scenes
    for frame in frames:
        words = words_of(frame.html).lower()
        assert not any(it in words for it in ("bulimia", "original", "satire", "change the")), words
        assert "skin-glossy" not in frame.html


def test_nor_do_the_licences_or_the_pages_shown_while_python_loads():
    shown = [words_of(html) for name, html in pages().items() if name.endswith(":hot-air")]
    assert len(shown) == 2
    assert "bulimia" not in " ".join([preface(), *shown]).lower()


def test_leaving_the_family_setting_is_asked_about():
    phone = Phone().tap("show_settings", "toggle family", "toggle family", "back")
    assert not phone.offered("show_page")
    assert phone.tap("toggle family", "confirm").offered("show_page")


def test_neither_an_import_nor_a_reset_undoes_it():
    file = {"format": 1, "games": []}
    file["settings"] = {"format": 1, "family": False, "edition": "original"}
    phone = import_file(Phone(query="?family"), file)
    assert "Bulimia" not in home(phone).text
    phone.platform.errors_expected = True
    phone.loop.run(lambda: 1 / 0)
    assert phone.tap("reset_settings").reload().settings == {"format": 1, "family": True}


def test_the_link_holds_for_the_visit_where_nothing_can_be_stored():
    storage = Storage()
    storage.denied = True
    phone = Phone(storage=storage, query="?family")
    assert not phone.loop.lock("?family")  # so the address keeps it
    assert "skin-sky" in phone.tap("set_up bulimia").html


def test_switching_it_on_in_another_tab_takes_the_note_away():
    phone = Phone().tap("set_up bulimia", "choose_edition original")
    Phone(storage=phone.storage, query="?family")
    phone.loop.run(phone.loop.refresh)
    assert phone.scene == "lineupscreen-cards"
    assert "skin-sky" in phone.html


def test_the_winner_is_not_announced_with_her_weight(player):
    phone = home(Phone(storage=Storage(player.storage.items))).tap("show_records", "open_game 1")
    assert re.fullmatch(r"\D+ wins!", phone.ui.top.headline())


@pytest.mark.parametrize(
    ("edition", "last_card"), [("original", "Stomach Staple"), ("hot-air", "Ice Storm")]
)
def test_the_rules_work_through_the_printed_example(edition, last_card):
    text = Phone().choose(edition=edition).tap("show_rules bulimia").text
    example = text.partition("An example")[2].partition("The 36 cards")[0]
    figures = list(map(int, re.findall(r"\b\d{3}\b", example)))
    assert figures == [130, 135, 155, 175, 165, 165, 140, 140]
    assert last_card in example
