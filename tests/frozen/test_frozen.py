"""What any release stored, exported or linked opens in this one. Never edit those files."""

import json
from pathlib import Path
from random import Random

import pytest

from game import read_record, replay
from game.core.bots import finish
from tests.frozen.freeze import freeze
from tests.phone.air import Air
from tests.phone.keeping import home, import_file, open_person, set_aside
from tests.phone.parties import play_out
from tests.phone.phone import Phone, Storage
from tests.phone.playing import choose_edition, play_to_the_end
from tests.remote.sodium import Sodium

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/storage.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


@pytest.fixture(params=["stored", "imported"])
def phone(request, release):
    if request.param == "imported":
        return import_file(Phone(), (release / "everything.json").read_bytes())
    return Phone(storage=Storage(json.loads((release / "storage.json").read_bytes())))


def each(name):
    """For what only later releases store."""
    paths = sorted(Path(__file__).parent.glob(f"*/{name}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)


def test_the_first_release_is_among_them():
    assert RELEASES[0].name == "1.0.0"


def test_the_next_release_can_be_frozen(tmp_path):
    freeze(folder := tmp_path / "next")
    assert {it.name for it in RELEASES[-1].iterdir()} <= {it.name for it in folder.iterdir()}


def test_every_game_and_setting_is_as_it_was(phone, expected):
    saves = phone.app.saves
    games = {
        entry.id: saves.open(entry.id).match.summary() for entry in finish(saves.survey()).listings
    }
    assert games == expected["games"]
    expected["settings"].pop("note_due", None)  # no file can say that the note was read here
    assert expected["settings"].items() <= phone.settings.items()
    assert len(set_aside(phone.storage.items)) == 1


def test_records_lists_every_game_and_each_opens(phone, expected):
    if home(phone).tap("set_up bulimia").offered("choose_edition"):  # as it is after an import
        choose_edition(phone, "original")
    games = home(phone).tap("show_records").wait().offered("open_game")
    assert "Most bites" in open_person(phone, "Ada").wait().text
    results = [home(phone).tap("show_records", game).scene.endswith("result") for game in games]
    assert sorted(results) == sorted(game["over"] for game in expected["games"].values())


def test_the_app_reopens_at_its_cover_and_both_games_are_played_to_the_end(release):
    phone = Phone(storage=Storage(json.loads((release / "storage.json").read_bytes())))
    assert phone.scene.startswith("cardtable-cover")
    phone.choose(coach=False)
    assert play_to_the_end(phone).scene == "cardresult"
    assert play_to_the_end(phone.tap("back", "carry_on gut-buster")).scene == "diceresult"


def test_a_reveal_that_was_not_watched_is_still_to_come(release):
    phone = Phone(storage=Storage(json.loads((release / "storage-in-a-reveal.json").read_bytes())))
    assert phone.scene in ("cardtable-gate", "cardtable-reveal")


def test_an_exported_game_ends_as_it_did(release, expected):
    record = read_record((release / "game.json").read_bytes())
    assert replay(record).summary() == expected["games"][record.id]


def test_links_open_their_replays(release, expected):
    for link in (release / "links.txt").read_text().split():
        phone = Phone(fragment=link)
        if phone.scene == "editionchoice":
            phone.tap("choose_edition hot-air")
        assert phone.offered("keep")
        assert replay(phone.record).summary() == expected["games"][phone.record.id]


@each("challenge.txt")
def test_a_challenge_still_gives_the_score_that_was_sent(path):
    games = json.loads(path.with_name("everything.json").read_bytes())["games"]
    (answer,) = (game for game in games if "rival" in game)
    (sent,) = (game for game in games if game.get("seed") == answer["seed"] and game != answer)
    (score,) = replay(read_record(json.dumps(sent))).summary()["scores"]
    assert f"Can you beat {score} bites?" in Phone(fragment=path.read_text().strip()).text


@each("reply.txt")
def test_a_challenge_that_was_sent_back_still_compares_both_games(path):
    storage = Storage(json.loads(path.with_name("storage.json").read_bytes()))
    phone = Phone(storage=storage, fragment=path.read_text().strip()).wait()
    assert "Both games" in phone.tap("compare", "show_replay").wait().text


@each("storage-with-summaries.json")
def test_summaries_keep_every_win_and_best(path):
    def figures(file):
        phone = Phone(storage=Storage(json.loads(file.read_bytes())))
        players = home(phone).tap("show_records").wait().offered("open_player")
        pages = [home(phone).tap("show_records", it).wait().text for it in players]
        assert any("Most bites" in it for it in pages)
        return [it[: it.rindex("Games ")] for it in pages]

    assert figures(path) == figures(path.with_name("storage.json"))


@each("storage-with-merges.json")
def test_what_was_said_about_people_holds_and_a_merge_can_be_undone(path):
    phone = Phone(storage=Storage(json.loads(path.read_bytes())))
    assert sorted(it.name for it in phone.app.people.all) == ["Ada", "Ada", "Cy", "Gran", "Mum"]
    assert phone.app.people.named("Cy").hidden
    assert not home(phone).tap("show_records").wait().offered("keep_apart")
    open_person(phone, "Mum").tap("edit")
    phone.tap(phone.message_for("split_off", "Mum with Cy")).wait()
    assert [it.name for it in phone.app.people.all].count("Mum") == 2


@each("table-of-phones.json")
def test_a_table_of_phones_comes_back_and_is_played_to_the_end(path):
    air = Air(Sodium())
    phones = [air.phone(Storage(items)) for items in json.loads(path.read_bytes())]
    play_out(phones, Random(0))
    assert len({json.dumps(phone.record.moves) for phone in phones}) == 1
