"""How long the card game's advice takes, unthrottled, starting with empty caches."""

from collections.abc import Iterator
from statistics import median

from tools.bench.bench import Bench, Row
from tools.browser import run_python

GAMES = 8
ADVISE = """
from random import Random
from time import perf_counter

from game.bulimia import RULES
from game.bulimia.advice.coach import coach
from game.bulimia.advice.needs import needs
from game.bulimia.advice.review import review
from game.bulimia.bots import think
from game.core.bots import finish
from game.core.match import Match
from game.core.record import Player, Record

def slices(work):
    times = [perf_counter(), *(perf_counter() for _ in work), perf_counter()]
    return [end - start for start, end in zip(times, times[1:])]

rng, found = Random(0), {"review": [], "coach": [], "needs": []}
for _ in range(games):
    match = Match.replay(RULES, Record("bulimia", {}, tuple(map(Player, "ABCDEF")), ()))
    views = []
    while not (match := match.with_chance(rng)).over:
        views.append(RULES.view(match.state, match.state.actors[0]))
        match = match.play(finish(think(views[-1], "easy", rng)))
    found["review"].append(slices(review(match)))
    found["coach"] += [slices(coach(view)) for view in views[::6]]
    found["needs"] += [slices(needs(view)) for view in views[::6]]
found
"""
TITLES = {
    "review": ("review of a card game for six, slowest", "5,000 ms"),
    "coach": ("card coach's study of a hand, slowest", ""),
    "needs": ("what a hand's cards need, slowest", ""),
}


def measure(bench: Bench) -> Iterator[Row]:
    with bench.open_app() as page:
        found = run_python(page, ADVISE, games=GAMES)
    for name, (title, target) in TITLES.items():
        totals = [1000 * sum(slices) for slices in found[name]]
        yield Row(
            title,
            f"{max(totals):,.0f} ms (median {median(totals):,.0f})",
            f"longest between pauses: {1000 * max(map(max, found[name])):.0f} ms",
            target=target,
        )
