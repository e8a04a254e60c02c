"""Each level beats the one below: its 95% interval lies wholly above an equal share."""

import pytest

from game.catalog import bots_of, rules_of
from game.core import arena

pytestmark = pytest.mark.soak


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("expert", "normal")])
@pytest.mark.parametrize(
    ("game", "options", "seats", "games"),
    [
        ("gut-buster", {"big_bite": True}, 2, 600),
        ("gut-buster", {"big_bite": True, "spicy": True}, 4, 400),
        ("bulimia", {}, 6, 360),
    ],
    ids=str,
)
def test_level_beats_the_one_below(game, options, seats, games, stronger, weaker):
    line_up = [stronger, *[weaker] * (seats - 1)]
    results = arena.play_games(rules_of(game), bots_of(game), options, line_up, games, seed=0)
    assert results.win_rates[stronger].low > 1 / seats
