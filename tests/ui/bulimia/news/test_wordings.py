import json
import re
from difflib import get_close_matches
from pathlib import Path
from string import Formatter

import pytest

from game.bulimia.bots.temperament import TEMPERAMENTS
from game.bulimia.cards import Card
from game.bulimia.stock_lines import VOICED_WORDINGS, WORDINGS
from game.bulimia.talk.moves import Line
from game.core import data
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.editions.edition import FOLDER, load_edition
from game.ui.bulimia.news.stories import WORTH
from tests.ui.bulimia.news.editions import NOT_IN_HOT_AIR, phrasebook, unmarked

EDITIONS = {name: edition_named(name).wordings for name in ("original", "hot-air")}


def subject_words(wordings):
    return {hit[0] for pool in wordings.values() for hit in NOT_IN_HOT_AIR.finditer(" ".join(pool))}


def slots(pool):
    return {slot for text in pool for _, slot, _, _ in Formatter().parse(text) if slot}


def test_hot_air_has_no_word_of_the_originals_subject():
    assert subject_words(EDITIONS["hot-air"]) == set()
    assert len(subject_words(EDITIONS["original"])) > 20


def test_the_editions_have_as_much_to_say_about_the_same_things():
    first, second = ({stem: len(pool) for stem, pool in it.items()} for it in EDITIONS.values())
    assert first == second


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_key_that_a_record_can_hold_has_a_wording_of_its_own(edition):
    stems = WORDINGS | {
        f"{nature.voice}.{topic}": count
        for nature in TEMPERAMENTS
        for topic, count in VOICED_WORDINGS.items()
    }
    keys = [f"{stem}.{number}" for stem, count in stems.items() for number in range(count)]
    texts = {phrasebook(edition).quote(Line(key, 0, Card.SALAD)) for key in keys}
    assert len(texts - set(EDITIONS[edition]["illegible"])) == len(keys)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_joke_repeats_a_figure_or_the_wording_of_its_fact(edition):
    def phrases(text):
        words = re.findall(r"[\w{}]+", text.lower())
        return set(zip(words, words[1:], words[2:], strict=False))

    wordings = EDITIONS[edition]
    for kind in WORTH:
        (fact,), jokes = wordings[f"fact.{kind}"], wordings[f"news.{kind}"]
        assert slots(jokes) <= slots([fact]) & {"who", "other", "target"}, kind
        assert [joke for joke in jokes if phrases(joke) & phrases(fact)] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_stock_line_keeps_the_number_that_records_know_it_by(edition):
    """A line may be reworded, but stays the closest in its list to what was released."""
    released = json.loads(Path(__file__).with_name("released-stock-lines.json").read_bytes())
    for stem, lines in released[edition].items():
        pool = EDITIONS[edition][stem]
        closest = [pool.index(get_close_matches(line, pool, 1, 0)[0]) for line in lines]
        assert closest == list(range(len(lines))), stem


def test_the_editions_agree_in_their_keys_and_placeholders():
    def outline(value):
        if isinstance(value, dict):
            return {key: outline(item) for key, item in value.items()}
        return slots([value]) if isinstance(value, str) else type(value)

    first, second = (outline(data.read_json(f"{FOLDER}/{name}/cards.json")) for name in EDITIONS)
    for edition in (first, second):  # only one edition gives the height at which ice melts
        assert edition["explanations"].pop("refused") <= {"before"}
    assert first == second


@pytest.mark.parametrize(
    ("stems", "given"),
    [
        (r"(\w+\.)?hello|\w+\.(boast|woe|haunt|truce|yes|no)", ""),
        (r"(\w+\.)?(leader|traitor)|favourite|outsider|straggler|mourning|rumour|jeer", "who"),
        (r"(\w+\.)?sender|helper|own-goal|haunt", "who card"),
        (r"\w+\.plot", "target"),
        (r"\w+\.(betrayed|caught|hit|helped)|say\.never-again|byline\.anonymous|illegible", ""),
        (r"postscript\..*|byline\..*", "who"),
        (r"award\.nemesis", "who other card"),
        (r"award\.(?!nemesis).*", "who"),
    ],
)
def test_no_wording_asks_for_more_than_its_occasion_gives(stems, given):
    pools = [
        pool
        for wordings in EDITIONS.values()
        for stem, pool in wordings.items()
        if re.fullmatch(stems, stem) and not stem.startswith(("fact.", "news."))
    ]
    assert pools
    assert set().union(*map(slots, pools)) <= set(given.split())


def test_no_story_of_doing_well_in_the_original_gives_a_weight():
    for kind in ("leader", "bullseye", "comeback"):
        text = " ".join(EDITIONS["original"][f"news.{kind}"])
        assert not re.search(r"\blb\b|\d{3}|\{at\}|\{by\}", text), kind


def test_the_original_has_none_of_the_talk_that_surrounds_real_weights():
    talk = r"secret\?|her secret|qualif|congratulat|recover|perfect\b|healthy|ideal\b|willpower"
    talk += r"|\bdiet|calori|skinny|\bthinner|\bslim\b|\bfat\b|\bsick\b|\bbody\b|needed it"
    text = " ".join(line for pool in EDITIONS["original"].values() for line in pool)
    assert re.findall(talk, text, re.IGNORECASE) == []


def test_a_stored_key_keeps_its_meaning():
    line = Line("rumour.2", 1)
    assert unmarked(phrasebook().quote(line)) == "Bea’s car phone isn’t connected to anything."
    assert "laundry" in phrasebook("hot-air").quote(line)


def test_only_the_edition_in_use_is_read(monkeypatch):
    read, names = data.read, []
    monkeypatch.setattr(data, "read", lambda name: names.append(name) or read(name))
    load_edition.__wrapped__("hot-air")
    assert f"{FOLDER}/hot-air/letters.json" in names
    assert [name for name in names if "original" in name] == []
