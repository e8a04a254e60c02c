"""Times a game's expert in the app's own Python, over whole games between experts."""

from collections.abc import Iterable, Mapping

from game.core import data
from tools.bench.bench import Bench, Row, percentile
from tools.browser import run_python

SELF_PLAY = """
from random import Random
from time import perf_counter

from game.catalog import bots_of, rules_of
from game.core import data

for name, content in files.items():
    data.supply(name, bytes.fromhex(content))
rules, think = rules_of(game), bots_of(game).think
rng, decisions, slices = Random(0), [], []
while len(decisions) < wanted:
    state = rules.start(options, seats)
    while not state.outcome:
        move = rules.chance(state, rng)
        if move is None:
            work, times = think(rules.view(state, state.actors[0]), "expert", rng), [perf_counter()]
            while move is None:
                try:
                    next(work)
                except StopIteration as done:
                    move = done.value
                times.append(perf_counter())
                slices.append(times[-1] - times[-2])
            decisions.append(times[-1] - times[0])
        state, _ = rules.apply(state, move)
[decisions, slices]
"""
DECISIONS = 400


def time_expert(
    bench: Bench,
    row: Row,
    game: str,
    options: Mapping[str, bool],
    seats: int,
    needs: Iterable[str] = (),
) -> Row:
    """Fills in `row`. Caches start empty, and unpacking a table counts towards a decision."""
    table = {"game": game, "options": options, "seats": seats}
    files = {name: data.read(name).hex() for name in needs}
    with bench.open_app() as page:
        decisions, slices = run_python(page, SELF_PLAY, files=files, wanted=DECISIONS, **table)
    return row._replace(
        app=f"{percentile(decisions, 95) * 1000:.0f} ms",
        baseline=f"longest between pauses: {max(slices) * 1000:.0f} ms",
    )
