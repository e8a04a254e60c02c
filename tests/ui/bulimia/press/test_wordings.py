import re
import subprocess
import sys
from string import Formatter

import pytest

from game.bulimia.bots.temperament import TEMPERAMENTS
from game.bulimia.cards import Card
from game.bulimia.stock_lines import VOICED_WORDINGS, WORDINGS
from game.bulimia.talk.moves import Line
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.press.news import WORTH
from tests.ui.bulimia.press.editions import NOT_IN_HOT_AIR, gazette, unmarked

EDITIONS = {name: edition_named(name).wordings for name in ("original", "hot-air")}


def subject_words(wordings):
    return {hit[0] for pool in wordings.values() for hit in NOT_IN_HOT_AIR.finditer(" ".join(pool))}


def slots(pool):
    return {slot for text in pool for _, slot, _, _ in Formatter().parse(text) if slot}


def test_hot_air_has_no_word_of_the_originals_subject():
    assert subject_words(EDITIONS["hot-air"]) == set()
    assert len(subject_words(EDITIONS["original"])) > 30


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
    texts = {gazette(edition).quote(Line(key, 0, Card.SALAD)) for key in keys}
    assert len(texts - set(EDITIONS[edition]["illegible"])) == len(keys)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_story_has_a_headline_and_a_standfirst(edition):
    pools = [EDITIONS[edition][f"news.{kind}"] for kind in WORTH]
    assert {text.count("\n") for pool in pools for text in pool} == {1}


@pytest.mark.parametrize(
    ("stems", "given"),
    [
        (r"(\w+\.)?hello|\w+\.(boast|woe|haunt|truce|yes|no)|news\.(quiet|no-survivor)", ""),
        (r"(\w+\.)?(leader|traitor)|favourite|outsider|straggler|mourning|rumour|jeer", "who"),
        (r"(\w+\.)?sender|helper|own-goal|haunt", "who card"),
        (r"\w+\.plot", "target"),
        (r"obituary\..*|news\.tie", "who"),
        (r"news\.(winner|sole-survivor|leader)|inquest\.(open|self)", "who at"),
        (r"news\.(exploded|wasted_away|own-exit|parting-shot)|inquest\.out", "who at other card"),
        (r"news\.(double-cross|betrayal)", "who other card"),
        (r"news\.no-show", "who other target"),
    ],
)
def test_no_wording_asks_for_more_than_its_occasion_gives(stems, given):
    facts = ("pact.", "minute.", "curt.", "news.leader")
    pools = [
        pool
        for wordings in EDITIONS.values()
        for stem, pool in wordings.items()
        if re.fullmatch(stems, stem) and ("at" in given.split() or not stem.startswith(facts))
    ]
    assert pools
    assert set().union(*map(slots, pools)) <= set(given.split())


def test_no_story_of_doing_well_in_the_original_gives_a_weight():
    for kind in ("winner", "sole-survivor", "leader", "bullseye", "comeback"):
        text = " ".join(EDITIONS["original"][f"news.{kind}"])
        assert not re.search(r"\blb\b|\d{3}|\{at\}|\{by\}", text), kind


def test_the_original_has_none_of_the_talk_that_surrounds_real_weights():
    talk = r"secret\?|her secret|qualif|congratulat|recover|perfect\b|healthy|ideal\b|willpower"
    talk += r"|\bdiet|calori|skinny|\bthinner|\bslim\b|\bfat\b|\bsick\b|\bbody\b|needed it"
    text = " ".join(line for pool in EDITIONS["original"].values() for line in pool)
    assert re.findall(talk, text, re.IGNORECASE) == []


def test_a_stored_key_keeps_its_meaning():
    line = Line("rumour.2", 1)
    assert unmarked(gazette().quote(line)) == "Bea’s carphone isn’t connected to anything."
    assert "laundry" in gazette("hot-air").quote(line)


def test_only_the_edition_in_use_is_imported():
    script = "import sys, game.ui.bulimia.editions.chosen as e; e.edition_named('hot-air')"
    script += "; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.ui.bulimia.editions.hot_air" in modules
    assert "game.ui.bulimia.editions.original" not in modules
