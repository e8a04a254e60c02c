"""Every figure and claim in print, against the piles, over many seeded games."""

from dataclasses import replace

import pytest

from game.bulimia.cards import Card
from game.bulimia.pile import resolve
from game.bulimia.state import leaders
from game.bulimia.talk.moves import Line, SendLetter
from game.bulimia.view import spectator_view
from game.ui.bulimia.news.awards import citations
from game.ui.bulimia.news.bot_talk import reactions
from game.ui.bulimia.news.stories import stories
from game.ui.bulimia.settings import EDITIONS
from tests.bulimia.talk.tables import NAMES, revealed, whole_game
from tests.ui.bulimia.news.editions import every_turns_news, phrasebook, unmarked

SEEDS = range(40)


def reveals():
    return [reveal for seed in SEEDS for reveal in whole_game(seed).state.reveals]


def test_every_figure_in_a_story_is_the_one_that_its_words_name():
    kinds = set()
    for reveal in reveals():
        for kind, slots in stories(reveal, 6):
            seat = slots["who"]
            if "at" not in slots:
                continue
            before, after = reveal.before[seat].weight, reveal.after[seat].weight
            assert slots["at"] == after
            if kind in ("surge", "plunge"):
                assert slots["by"] == (after - before if kind == "surge" else before - after) > 0
            if kind == "doctors":
                assert abs(slots["was"] - after) == 20
            if kind == "ripe":
                assert resolve(after, [Card.MINT]).fate
            if kind == "near-miss":
                assert not resolve(after, [Card.MINT]).fate
            if kind in ("refused", "exploded", "wasted_away"):  # the sender is interviewed
                assert reveal.after[slots["other"]].alive
            kinds.add(kind)
    assert kinds >= {
        "ripe",
        "refused",
        "surge",
        "plunge",
        "comeback",
        "doctors",
    }


@pytest.mark.parametrize("edition", EDITIONS)
def test_what_each_player_chose_is_what_is_printed_over_her_name(edition):
    for match in map(whole_game, SEEDS):
        book = phrasebook(edition)
        news = every_turns_news(match, book)
        for step in match.steps:
            if isinstance(sent := step.move, SendLetter):
                printed = {(it.author, it.text) for it in news[step.state.turn - 1].letters}
                assert (sent.seat if sent.signed else None, book.quote(sent.words)) in printed


def test_nobody_is_called_the_leader_uncorrected_on_a_page_where_another_leads():
    corrected = 0
    for match in map(whole_game, SEEDS):
        for reveal, news in zip(match.state.reveals, every_turns_news(match), strict=True):
            for (author, words), quote in zip(reveal.letters, news.letters, strict=False):
                if isinstance(words, Line) and words.stem.endswith(
                    ("boast", "leader", "favourite")
                ):
                    seat = author if words.stem.endswith("boast") else words.about
                    assert (NAMES[seat] in quote.postscript) == (seat not in leaders(reveal.after))
                    corrected += bool(quote.postscript)
    assert corrected > 10


def test_a_boast_that_the_reveal_has_overtaken_gets_a_postscript():
    match = revealed(("press", 0, {"line": "bitter.boast.0"}))
    assert 0 not in leaders(match.state.ladies)
    assert "Ada has lost the lead" in unmarked(every_turns_news(match)[0].letters[0].postscript)


def test_the_narrowest_escape_was_within_one_card_of_the_end():
    given = 0
    for state in (whole_game(seed).state for seed in SEEDS):
        for award in (it for it in citations(state.reveals) if "escape" in it.stem):
            piles = [pile for it in state.reveals for pile in it.piles if pile.seat == award.seat]
            effects = [effect for pile in piles for effect in pile.effects]
            close = {it.weight for it in effects if it.weight <= 70}
            close |= {it.after.weight for it in piles if it.before >= 200 <= it.after.weight}
            close |= {it.weight for it in effects if it.card is Card.MINT and it.weight >= 180}
            assert award.slots["at"] in close
            given += 1
    assert given > 10


def test_nobody_escapes_narrowly_from_a_game_in_which_nobody_was_in_danger():
    state = revealed().state
    reveal = replace(state.reveals[0], piles=state.reveals[0].piles[:1])
    assert 70 < state.ladies[0].weight < 180
    assert not [it for it in citations([reveal]) if "escape" in it.stem]


def test_no_bot_speaks_in_a_reveal_after_going_out():
    spoken = 0
    for match in map(whole_game, SEEDS):
        public, bots = spectator_view(match.state, match.record), ("easy",) * match.state.seats
        for reveal in (it for it in public.reveals if any(pile.after.fate for pile in it.piles)):
            so_far = replace(public, reveals=public.reveals[: reveal.turn])
            for reaction in filter(None, reactions(phrasebook(), so_far, bots).values()):
                assert reveal.after[reaction.seat].alive
                spoken += 1
    assert spoken > 30
