"""Every figure and claim in print, against the piles, over many seeded games."""

import re
from dataclasses import replace
from functools import partial

import pytest

from game.bulimia.cards import Card
from game.bulimia.history import gifts
from game.bulimia.pile import resolve
from game.bulimia.state import leaders
from game.bulimia.talk.moves import Line, Press
from game.bulimia.view import board_of
from game.core.rules import Outcome
from game.play.seat import Players
from game.ui.bulimia.editions.chosen import edition_named
from game.ui.bulimia.press.news import news
from game.ui.bulimia.press.printer import Phrasebook
from game.ui.bulimia.settings import EDITIONS
from game.ui.bulimia.table.cover import Cover, cover_view
from game.ui.bulimia.table.script import script
from game.ui.toolkit.messages import draw
from tests.bulimia.talk.tables import NAMES, revealed, whole_game
from tests.phone.phone import words_of
from tests.ui.bulimia.press.editions import gazette, unmarked

SEEDS = range(40)


def reveals():
    return [reveal for seed in SEEDS for reveal in whole_game(seed).state.reveals]


def test_every_figure_in_a_story_is_the_one_that_its_words_name():
    kinds = set()
    for reveal in reveals():
        for kind, slots in news(reveal, 6, None):
            seat = slots.get("target" if kind == "ambush" else "who")
            if "at" not in slots:
                continue
            before, after = reveal.before[seat].weight, reveal.after[seat].weight
            assert slots["at"] == after
            by = {
                "surge": after - before,
                "plunge": before - after,
                "comeback": abs(before - 120) - abs(after - 120),
            }
            for edition in EDITIONS:
                if "{by}" in " ".join(edition_named(edition).wordings[f"news.{kind}"]):
                    assert slots["by"] == by[kind] > 0
            if kind == "doctors":
                assert abs(slots["was"] - after) == 20
            if kind == "leader":
                assert leaders(reveal.after) == (seat,)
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
        "leader",
        "ambush",
    }


def test_a_comeback_across_the_target_counts_only_how_much_nearer_she_is():
    crossings = [
        (reveal.before[slots["who"]].weight, slots["at"], slots["by"])
        for reveal in reveals()
        for kind, slots in news(reveal, 6, None)
        if kind == "comeback"
        and (reveal.before[slots["who"]].weight - 120) * (slots["at"] - 120) < 0
    ]
    assert crossings
    assert all(by < abs(after - before) for before, after, by in crossings)


@pytest.mark.parametrize("edition", EDITIONS)
def test_what_each_player_chose_is_what_is_printed_over_her_name(edition):
    for match in map(whole_game, SEEDS):
        paper = gazette(edition)
        sheets = paper.sheets(match.state)
        for step in match.steps:
            if isinstance(press := step.move, Press) and step.state.turn <= len(sheets):
                printed = {(it.author, it.text) for it in sheets[step.state.turn - 1].letters}
                assert (press.seat if press.signed else None, paper.quote(press.words)) in printed


def test_nobody_is_called_the_leader_uncorrected_on_a_page_where_another_leads():
    corrected = 0
    for state in (whole_game(seed).state for seed in SEEDS):
        for reveal, sheet in zip(state.reveals, gazette().sheets(state), strict=True):
            for (author, words), quote in zip(reveal.letters, sheet.letters, strict=True):
                if isinstance(words, Line) and words.stem.endswith(
                    ("boast", "leader", "favourite")
                ):
                    seat = author if words.stem.endswith("boast") else words.about
                    assert (NAMES[seat] in quote.postscript) == (seat not in leaders(reveal.after))
                    corrected += bool(quote.postscript)
    assert corrected > 10


def test_a_boast_that_the_reveal_has_overtaken_gets_a_postscript():
    state = revealed(("press", 0, {"line": "bitter.boast.0"})).state
    assert 0 not in leaders(state.ladies)
    assert "Ada has lost the lead" in unmarked(gazette().sheets(state)[0].letters[0].postscript)


def test_the_narrowest_escape_was_within_one_card_of_the_end():
    given = 0
    for state in (whole_game(seed).state for seed in SEEDS):
        for award in (it for it in gazette().last_edition(state).awards if it.kind == "escape"):
            piles = [pile for it in state.reveals for pile in it.piles if pile.seat == award.seat]
            effects = [effect for pile in piles for effect in pile.effects]
            close = {it.weight for it in effects if it.weight <= 70}
            close |= {it.after.weight for it in piles if it.before >= 200 <= it.after.weight}
            close |= {it.weight for it in effects if it.card is Card.MINT and it.weight >= 180}
            (figure,) = map(int, re.findall(r"\d+", award.text)[:1])
            assert {figure, 50 + figure, 200 - figure} & close
            given += 1
    assert given > 10


def test_nobody_escapes_narrowly_from_a_game_in_which_nobody_was_in_danger():
    state = revealed().state
    ended = replace(state, reveals=(replace(state.reveals[0], piles=state.reveals[0].piles[:1]),))
    assert 70 < state.ladies[0].weight < 180
    ended = replace(ended, ladies=state.ladies[:1], seats=1, outcome=Outcome((0,), "nearest"))
    assert "escape" not in [award.kind for award in gazette().last_edition(ended).awards]


def test_whoever_tried_hardest_to_stop_the_winner_sent_the_most_harm():
    for state in (whole_game(seed).state for seed in SEEDS):
        for winner in state.outcome.winners:
            harm = [0] * state.seats
            for gift in (it for it in gifts(state.reveals) if it.to == winner != it.sender):
                harm[gift.sender] += max(gift.harm, 0)
            assert harm[gazette().last_edition(state).inquests[winner].culprit] == max(harm) > 0


def test_no_bot_speaks_in_a_reveal_after_going_out():
    book, spoken = Phrasebook(edition_named("original").wordings, NAMES, {}), 0
    for match in map(whole_game, SEEDS):
        board = board_of(match.state, match.record)
        for reveal in (it for it in board.reveals if any(pile.after.fate for pile in it.piles)):
            so_far = replace(board, reveals=board.reveals[: reveal.turn])
            for beat, reaction in script(so_far, ("easy",) * match.state.seats, book):
                if reaction:
                    assert beat.moment.ladies[reaction.seat].alive
                    spoken += 1
    assert spoken > 50


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_cover_doubles_no_punctuation_and_runs_no_figures_together(edition):
    for match in map(whole_game, range(6)):
        board = board_of(match.state, match.record)
        players = Players(match.record.names, match.record.avatars, match.bots)
        for sheet in gazette(edition).sheets(board):
            for story in (sheet.lead, *sheet.briefs):
                alone = sheet._replace(lead=story, briefs=(), pacts=(), letters=())
                cover = Cover(edition_named(edition), players, board, (), True, False, alone)
                html = draw(partial(cover_view, cover)).html
                assert not re.search(r"[!?.]”?[:.]", words_of(html))
                assert not re.search(r"\d \d+ away", words_of(html))
