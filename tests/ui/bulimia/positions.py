import re
from dataclasses import replace
from pathlib import Path

from game import read_record, replay
from game.core.record import Player
from tests.phone.phone import Phone

EXAMPLE = Path(__file__).parents[2] / "records/cards-sole-survivor.json"
NOT_IN_ADVICE = re.compile(
    r"\b(should|ought|must|eat\w*|purg\w*|weigh\w*|lb|diet\w*|health\w*|good|ideal|slim\w*)\b", re.I
)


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
