import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.bulimia.cards import Card
from game.bulimia.state import Lady
from game.bulimia.stock_lines import suggestions
from game.bulimia.view import view_of
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.press.news import news
from game.ui.bulimia.press.sheet import front_page
from game.ui.bulimia.settings import EDITIONS
from tests.bulimia.talk.tables import NAMES, bereaved, dealt, revealed, whole_game
from tests.ui.bulimia.press.editions import gazette, private_lines, public_lines, unmarked

SEEDS = range(40)


def wording_of(line, edition):
    """So that one joke about two different people counts as a repeat."""
    cards = "|".join(
        face.name.removeprefix("The ") for face in edition_named(edition).faces.values()
    )
    return re.sub(rf"\u2068.*?\u2069|\d+|{cards}", "_", line)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_line_repeats_within_a_game(edition):
    """Except that two people may pick the same line in one turn."""
    tied = [*islice((seed for seed in range(200) if len(whole_game(seed).state.reveals) > 6), 5)]
    assert len(tied) == 5
    for match in map(whole_game, {*SEEDS, *tied}):
        paper, state = gazette(edition), match.state
        public = [wording_of(line, edition) for line in public_lines(paper, state)]
        for sheet in paper.sheets(state) if match.bots.count(None) > 1 else ():
            picked = Counter(wording_of(letter.text, edition) for letter in sheet.letters)
            for line in (picked - Counter(set(picked))).elements():
                public.remove(line)
        for seat in (seat for seat, bot in enumerate(match.bots) if seat == 0 or not bot):
            heard = [wording_of(line, edition) for line in private_lines(paper, state, seat)]
            counts = Counter(public + heard)
            assert [line for line, count in counts.items() if count > 1 or not line] == []


def test_a_tie_that_never_ends_still_gets_a_new_headline_every_turn():
    state = revealed().state
    level = replace(state.reveals[0], after=(Lady(120),) * 5)
    state = replace(state, reveals=tuple(replace(level, turn=turn) for turn in range(1, 61)))
    assert len({sheet.lead for sheet in gazette().sheets(state)}) == 60


@pytest.mark.parametrize("seed", range(4))
def test_a_sheet_never_changes_once_the_next_turn_is_dealt(seed):
    match, paper = whole_game(seed), gazette()
    final = paper.sheets(match.state)
    for step in match.steps:
        sheets = paper.sheets(step.state)
        if sheets and not step.state.hands:
            *sheets, newest = sheets
            assert newest[:-1] == final[len(sheets)][:-1]
            assert newest.heckles == final[len(sheets)].heckles[: len(newest.heckles)]
        assert tuple(sheets) == final[: len(sheets)]


def test_the_last_headline_is_about_the_winner():
    for seed in SEEDS:
        state = whole_game(seed).state
        lead = gazette().sheets(state)[-1].lead
        assert all(NAMES[seat] in lead.headline for seat in state.outcome.winners)


def test_going_out_makes_the_front_page_and_names_the_last_card():
    state = bereaved().state
    first = news(state.reveals[-1], state.turns, None)
    (story,) = [item for item in first if item.slots.get("who") == 4]
    assert (story.slots["other"], story.slots["card"]) == (0, Card.EMETIC)
    sheet = gazette().sheets(state)[-1]
    assert {"Bea", "Edie"} & set(re.findall(r"\w+", " ".join(sheet.lead)))
    assert [obituary.seat for obituary in sheet.obituaries] == [1, 4]


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_story_opens_with_its_fact_and_the_front_page_is_short(edition):
    lengths = []
    for match in (it for it in map(whole_game, SEEDS) if it.bots.count(None) == 2):
        for sheet in gazette(edition).sheets(match.state):
            assert all(it.fact.endswith(".") for it in (sheet.lead, *sheet.briefs))
            front = front_page(sheet, match.bots)
            assert all(pact.breakers for pact, _ in front.pacts)
            own = [it for it in sheet.letters if it.author is None or it.author < 2]
            assert list(front.letters) == own
            texts = [*front.lead, *(it.text for it in (*front.pacts, *front.letters))]
            lengths.append(len(" ".join(texts).split()))
    assert sum(lengths) / len(lengths) < 95


def test_a_betrayal_is_reported_the_right_way_round():
    state = revealed(("truce", 0, 2), ("accept", 2, 0)).state
    (story,) = [item for item in news(state.reveals[0], 6, None) if item.kind == "betrayal"]
    assert (story.slots["who"], story.slots["other"]) == (2, 0)
    (report,) = gazette().sheets(state)[0].pacts
    assert unmarked(report.text) == "Ada and Cleo promised peace: broken by Cleo."


def test_a_suggestion_is_printed_as_she_saw_it():
    for line in suggestions(view_of(dealt().state, 0)):
        text = gazette().quote(line)
        stored = {"line": line.key} | ({} if line.about is None else {"about": line.about})
        (letter,) = gazette().sheets(revealed(("leak", 0, stored)).state)[0].letters
        assert (letter.author, letter.text) == (None, text)


def test_names_and_own_words_stay_text():
    names = ("{who}", "<b>{0}</b>", "שרה", "a\u2069\u202eb", "%s")
    state = revealed(
        ("press", 1, "{card}\n\u202e<i>"), ("press", 2, {"line": "rumour.6", "about": 0})
    )
    own, stock = gazette(names=names).sheets(state.state)[0].letters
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
    (letter,) = gazette().sheets(revealed(("press", 0, {"line": key})).state)[0].letters
    assert letter.text.startswith("[")


def test_what_a_bot_said_does_not_change_as_the_game_goes_on():
    match, paper = whole_game(4), gazette()
    final = view_of(match.state, 0)
    views = [view_of(step.state, 0) for step in match.steps]
    pairs = [
        (paper.said(view, it), paper.said(final, it)) for view in views for it in view.proposals
    ]
    assert any(then for then, _ in pairs)
    assert all(then in ("", now) for then, now in pairs)


def test_the_replay_can_tell_of_offers_that_came_to_nothing():
    state = revealed(("truce", 0, 1), ("refuse", 1, 0), ("plot", 2, 3, 0)).state
    assert [unmarked(gazette().minute(it)) for it in state.past_proposals] == [
        "Ada offered Bea peace: refused.",
        "Cleo asked Dot to team up against Ada: never answered.",
    ]


def test_each_bot_at_a_table_has_her_own_label():
    view = view_of(whole_game(1).state, 0)
    assert len({gazette("hot-air").persona(view, seat).label for seat in range(6)}) == 6


def test_the_last_edition_waits_for_the_end():
    with pytest.raises(ValueError, match="over"):
        gazette().last_edition(revealed().state)


def test_the_culprit_is_whoever_moved_her_most_the_way_she_went():
    checked = 0
    for state in (whole_game(seed).state for seed in SEEDS):
        for seat, culprit, *_ in gazette().last_edition(state).inquests:
            if culprit is not None and seat in set(state.living) - set(state.outcome.winners):
                moved = Counter()
                for pile in (it for turn in state.reveals for it in turn.piles if it.seat == seat):
                    for sender, effect in zip(pile.senders, pile.effects, strict=True):
                        moved[sender] += effect.change
                furthest = max if state.ladies[seat].weight > 120 else min
                assert moved[culprit] == furthest(moved.values())
                checked += 1
    assert checked > 50


def test_the_turncoat_broke_the_most_pacts_and_there_is_none_if_nobody_did():
    for state in (whole_game(seed).state for seed in SEEDS):
        broken = Counter(s for turn in state.reveals for pact in turn.pacts for s in pact.breakers)
        awards = {award.kind: award.seat for award in gazette().last_edition(state).awards}
        assert "nemesis" in awards
        assert ("turncoat" in awards) == bool(broken)
        assert broken[awards.get("turncoat")] == max(broken.values(), default=0)
