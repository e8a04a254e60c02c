"""How long the card expert thinks over a hand, unthrottled, starting with empty caches."""

from collections.abc import Iterator

from tools.bench.bench import Bench, Row, percentile
from tools.browser import run_python

HANDS = 300
# Whole games between six experts.
SELF_PLAY = """
from random import Random
from time import perf_counter

from game.bulimia import rules
from game.bulimia.bots import think
from game.bulimia.view import view_of

rng, hands, slices = Random(0), [], []
while len(hands) < wanted:
    state = rules.start({}, 6)
    while not state.outcome:
        move = rules.chance(state, rng)
        if move is None:
            work, times = think(view_of(state, state.actors[0]), "expert", rng), [perf_counter()]
            while move is None:
                try:
                    next(work)
                except StopIteration as done:
                    move = done.value
                times.append(perf_counter())
                slices.append(times[-1] - times[-2])
            hands.append(times[-1] - times[0])
        state, _ = rules.apply(state, move)
[hands, slices]
"""


def measure(bench: Bench) -> Iterator[Row]:
    with bench.open_app() as page:
        hands, slices = run_python(page, SELF_PLAY, wanted=HANDS)
    yield Row("card expert's hand, p95", f"{percentile(hands, 95) * 1000:.0f} ms", target="150 ms")
    yield Row(
        "card expert's longest between pauses",
        f"{max(slices) * 1000:.0f} ms",
        f"p99: {percentile(slices, 99) * 1000:.1f} ms",
    )
