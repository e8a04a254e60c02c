import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.bulimia.state import Lady
from game.bulimia.stock_lines import suggestions
from game.bulimia.view import spectator_view, view_of
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.news.awards import awards, citations
from game.ui.bulimia.news.bot_talk import offer_quotes
from game.ui.bulimia.news.turn_news import latest_news
from game.ui.bulimia.settings import EDITIONS
from tests.bulimia.talk.tables import bereaved, dealt, revealed, whole_game
from tests.ui.bulimia.news.editions import every_turns_news, phrasebook, unmarked

SEEDS = range(40)


def wording_of(line, edition):
    """So that one joke about two different people counts as a repeat."""
    cards = "|".join(face.name for face in edition_named(edition).faces.values())
    return re.sub(rf"\u2068.*?\u2069|\d+|{cards}", "_", line)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_line_repeats_within_a_game(edition):
    """Except that two people may pick the same line in one turn."""
    tied = [*islice((seed for seed in range(200) if len(whole_game(seed).state.reveals) > 6), 5)]
    assert len(tied) == 5
    for match in map(whole_game, {*SEEDS, *tied}):
        book = phrasebook(edition)
        lines = [it.joke for it in awards(book, match.state.reveals)]
        lines += offer_quotes(book, view_of(match.state, 0)).values()
        for news in every_turns_news(match, book):
            lines += [news.joke, *{wording_of(letter.text, edition) for letter in news.letters}]
        counts = Counter(wording_of(line, edition) for line in lines if line)
        assert [line for line, count in counts.items() if count > 1] == []


def test_a_tie_that_never_ends_still_has_its_headline():
    match = revealed()
    level = replace(match.state.reveals[0], after=(Lady(120),) * 5)
    state = replace(match.state, reveals=tuple(replace(level, turn=turn) for turn in range(1, 61)))
    news = latest_news(phrasebook(), spectator_view(state, match.record))
    assert "are tied" in news.headline


def test_going_out_makes_the_headline():
    headline = unmarked(every_turns_news(bereaved())[-1].headline)
    assert headline == "Bea and Edie are both out."


def test_a_broken_promise_is_told_once_and_the_right_way_round():
    (news,) = every_turns_news(revealed(("truce", 0, 2), ("accept", 2, 0)))
    told = [unmarked(it) for it in (news.headline, *news.broken_promises)]
    assert told.count("Cleo broke a promise of peace with Ada.") == 1


def test_every_broken_promise_is_told_exactly_once():
    for match in map(whole_game, SEEDS):
        for reveal, news in zip(match.state.reveals, every_turns_news(match), strict=True):
            told = sum("broke" in it for it in (news.headline, *news.broken_promises))
            assert told == sum(bool(promise.breakers) for promise in reveal.promises)


def letters(match, book=None):
    return every_turns_news(match, book)[0].letters


def test_a_suggestion_is_printed_as_she_saw_it():
    for line in suggestions(view_of(dealt().state, 0)):
        text = phrasebook().quote(line)
        stored = {"line": line.key} | ({} if line.about is None else {"about": line.about})
        (letter,) = letters(revealed(("leak", 0, stored)))
        assert (letter.author, letter.text) == (None, text)


def test_names_and_own_words_stay_text():
    names = ("{who}", "<b>{0}</b>", "שרה", "a\u2069\u202eb", "%s")
    state = revealed(
        ("press", 1, "{card}\n\u202e<i>"), ("press", 2, {"line": "rumour.6", "about": 0})
    )
    own, stock = letters(state, phrasebook(names=names))
    assert own[:3] == (1, "\u2068<b>{0}</b>\u2069", "{card} <i>")
    assert stock[:3] == (
        2,
        "\u2068שרה\u2069",
        "\u2068{who}\u2069 sends herself flowers, and then complains about the card.",
    )


@pytest.mark.parametrize(
    "key", ["from-a-later-release.0", "rumour.99", "rumour.-1", "", "leader.0"]
)
def test_a_line_that_cannot_be_worded_is_printed_as_illegible(key):
    (letter,) = letters(revealed(("press", 0, {"line": key})))
    assert letter.text.startswith("[")


def test_what_a_bot_said_does_not_change_as_the_game_goes_on():
    match, book = whole_game(4), phrasebook()
    final = offer_quotes(book, view_of(match.state, 0))
    said = {(it.turn, it.parties): quote for it, quote in final.items()}
    quotes = (offer_quotes(book, view_of(step.state, 0)) for step in match.steps)
    pairs = [(then, said[it.turn, it.parties]) for so_far in quotes for it, then in so_far.items()]
    assert any(then for then, _ in pairs)
    assert all(then in ("", now) for then, now in pairs)


def test_the_turncoat_broke_the_most_promises_and_there_is_none_if_nobody_did():
    for state in (whole_game(seed).state for seed in SEEDS):
        broken = Counter(
            s for turn in state.reveals for promise in turn.promises for s in promise.breakers
        )
        earned = {it.stem.partition(".")[0]: it.seat for it in citations(state.reveals)}
        assert "nemesis" in earned
        assert ("turncoat" in earned) == bool(broken)
        assert broken[earned.get("turncoat")] == max(broken.values(), default=0)
