"""How long the dice expert thinks, unthrottled, on the commonest tables and the hardest."""

from collections.abc import Iterator

from game.core import data
from game.gutbuster import rules
from game.gutbuster.tables import tables_for
from tools.bench.bench import Bench, Row, percentile
from tools.browser import run_python

DECISIONS = 400
TABLES = {
    "two players": (2, "big_bite"),
    "four players, Spicy and Speed Eater": (4, "big_bite spicy speed_eater"),
    "teams, Spicy": (4, "big_bite spicy team_feast"),
    "solo Ambassador, Spicy": (1, "big_bite spicy ambassador"),
    "Ambassador for four, Spicy": (4, "big_bite spicy ambassador"),
}
# Whole games between experts. Unpacking the tables counts towards the decisions that need them.
SELF_PLAY = """
from random import Random
from time import perf_counter

from game.core import data
from game.gutbuster import rules
from game.gutbuster.bots import think

for name, content in files.items():
    data.supply(name, bytes.fromhex(content))
rng, decisions, slices = Random(0), [], []
while len(decisions) < wanted:
    state = rules.start(options, seats)
    while not state.outcome:
        move = rules.chance(state, rng)
        if move is None:
            work, times = think(state, "expert", rng), [perf_counter()]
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


def measure(bench: Bench) -> Iterator[Row]:
    for title, (seats, chosen) in TABLES.items():
        options = dict.fromkeys(chosen.split(), True)
        names = tables_for(rules.start(options, seats))
        files = {name: data.read(name).hex() for name in names}
        with bench.open_app() as page:
            decisions, slices = run_python(
                page, SELF_PLAY, files=files, options=options, seats=seats, wanted=DECISIONS
            )
        p95 = percentile(decisions, 95)
        yield Row(
            f"dice expert's decision, p95: {title}",
            f"{p95 * 1000:.0f} ms",
            f"longest between pauses: {max(slices) * 1000:.0f} ms",
            target="50 ms",
        )
