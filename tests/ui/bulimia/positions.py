import re
from dataclasses import replace
from pathlib import Path

from game import read_record, replay
from game.core.record import Player
from tests.phone.phone import Phone, words_of

EXAMPLE = Path(__file__).parents[2] / "records/cards-sole-survivor.json"


def with_the_only_human_dead():
    """At the standings after her death. Returns the phone and her seat."""
    match = replay(read_record(EXAMPLE.read_bytes()))
    moves = next(n for n, step in enumerate(match.steps) if 0 < len(step.state.living) < 6)
    match = match.after(moves)
    seat = next(seat for seat in range(6) if seat not in match.state.living)
    players = tuple(Player("Ada") if n == seat else Player("Bot", "easy") for n in range(6))
    phone = Phone()
    phone.choose(edition="original")
    phone.app.saves.add(replay(replace(match.record, players=players, id="dead")))
    return phone.tap("show_records", "open_game 0"), seat


def lanes(phone):
    """The words of each lane of the board."""
    board = phone.html.partition('aria-label="The board">')[2].partition("</ol>")[0]
    return [words_of(f"<{lane}") for lane in board.split("<li")[1:]]


def visible_words(html):
    """The words, names and numbers that are drawn: no labels, and none for screen readers."""
    html = re.sub(r'<span class="sr-only">.*?</span>', " ", html)
    return words_of(re.sub(r"<(\w+) [^>]*>", r"<\1>", html)).split()
